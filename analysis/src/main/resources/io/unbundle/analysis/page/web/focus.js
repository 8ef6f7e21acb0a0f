// Where the keyboard's focus goes when what had it is gone.

const LIST = ":is(main, .split) > .main .table";
const PANEL = ".panel";

/** @param {Element | null} element */
function isShown(element) {
  return element instanceof HTMLElement && element !== document.body && element.getClientRects().length > 0;
}

/** @param {string[]} selectors */
function focusFirstShown(...selectors) {
  const shown = selectors.map((selector) => document.querySelector(selector)).find(isShown);
  /** @type {HTMLElement | undefined} */ (shown)?.focus({ preventScroll: true });
}

/** Gives the focus to the view's list, whose cursor is still on its row. */
export function focusList() {
  focusFirstShown(LIST);
}

/**
 * Changes the page. If that removes or hides what has the focus, the panel or the list gets it.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const order = document.activeElement?.closest(PANEL) ? [PANEL, LIST] : [LIST, PANEL];
  change();
  if (!isShown(document.activeElement)) {
    focusFirstShown(...order);
  }
}
