// Where the keyboard's focus goes when what had it is gone.

const LIST = ":is(main, .split) > .main .table";
const PANEL = ".panel";

/** Whether the focus was lost while there was neither a list nor a panel to take it. */
let isOwed = false;

/** @param {Element | null} element */
function isShown(element) {
  return element instanceof HTMLElement && element !== document.body && element.getClientRects().length > 0;
}

/** @param {string[]} selectors */
function focusFirstShown(...selectors) {
  const shown = selectors.map((selector) => document.querySelector(selector)).find(isShown);
  /** @type {HTMLElement | undefined} */ (shown)?.focus({ preventScroll: true });
  isOwed = !shown;
}

/** Gives the focus to the view's list, whose cursor is still on its row. */
export function focusList() {
  focusFirstShown(LIST);
}

/** A list that had to be waited for takes the focus, unless that has gone elsewhere since. */
export function focusLateList() {
  if (isOwed && document.activeElement === document.body) {
    focusList();
  }
}

/**
 * Changes the page. If that removes or hides what has the focus, the panel or the list gets it.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const order = document.activeElement?.closest(PANEL) ? [PANEL, LIST] : [LIST, PANEL];
  const hadFocus = document.activeElement !== document.body;
  change();
  if (hadFocus && !isShown(document.activeElement)) {
    focusFirstShown(...order);
  }
}
