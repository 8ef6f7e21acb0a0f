// Small pieces that all views use.

import { Fragment, h } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { focusList } from "./focus.js";
import { number } from "./format.js";
import { PanelSubject } from "./kept.js";
import { markedName } from "./names.js";
import { changed, go, param } from "./route.js";
import { findings } from "./store.js";

/** @import { ComponentChildren } from "preact" */

const FIRST_SHOWN = 30;
const MORE_SHOWN = 1000;

/**
 * Shows a name or path that keeps its ends where room is short.
 * @param {string} text
 */
export function shortened(text) {
  return markedName(text);
}

/**
 * @param {string} label
 * @param {string} name its name in the address
 * @param {import("./route.js").Choices} also
 */
export function searchBox(label, name = "q", also = {}) {
  return h("input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    value: param(name),
    onInput: (event) => go(changed({ ...also, [name]: event.currentTarget.value }), param(name) !== ""),
  });
}

/**
 * Returns the option that the address has, or else the first.
 * @param {string} name
 * @param {Record<string, unknown>} options
 */
export function choiceOf(name, options) {
  return Object.hasOwn(options, param(name)) ? param(name) : Object.keys(options)[0];
}

/**
 * Shows a row of links, of which one is chosen.
 * @param {string} name its name in the address
 * @param {Record<string, string>} options labels by value
 * @param {{ style?: string, also?: import("./route.js").Choices }} more
 */
export function choices(name, options, { style = "segments", also = {} } = {}) {
  return h(
    "div",
    { class: style },
    Object.entries(options).map(([value, label]) =>
      h("a", { href: changed({ ...also, [name]: value }), "aria-current": value === choiceOf(name, options) }, label),
    ),
  );
}

/**
 * Shows a choice that narrows a list, as a link that takes it away.
 * @param {ComponentChildren} label
 * @param {string} href
 */
export function removable(label, href, title = "Click to remove") {
  return h("a", { class: "chip on removes", href, title }, label);
}

/** @param {[string, ComponentChildren][]} pairs those with no value are left out */
export function facts(pairs) {
  return h(
    "dl",
    { class: "facts" },
    pairs.filter(([, value]) => value).map(([name, value]) => [h("dt", null, name), h("dd", null, value)]),
  );
}

/**
 * @param {ComponentChildren} title
 * @param {ComponentChildren[]} content
 */
export function section(title, ...content) {
  return h("section", { class: "part" }, h("h3", null, title), ...content);
}

/** @param {string} text */
export function notice(text) {
  return h("p", { class: "notice" }, text);
}

/** Stands for something that is still being worked out. */
export function pending() {
  return notice(findings.failure ?? `${findings.task ?? "Loading"}… This appears when it is ready.`);
}

/** @typedef {{ title: ComponentChildren, name: string, actions?: ComponentChildren }} PanelHead */

/** @param {PanelHead & { children?: ComponentChildren }} props */
function Panel({ title, name, actions, children }) {
  const closed = () => changed({ [name]: null });
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKeyDown = ({ key, target, defaultPrevented, isComposing }) => {
      const clearsSearch = target instanceof HTMLInputElement && target.type === "search" && target.value !== "";
      if (key === "Escape" && !defaultPrevented && !isComposing && !clearsSearch) {
        go(closed());
        focusList();
      }
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [name]);
  const close = h("a", { class: "tool", href: closed(), "aria-label": "Close", title: "Close (Esc)" }, "✕");
  return h(
    "aside",
    { class: "panel", tabIndex: -1 },
    h("header", null, h("h2", null, title), actions, close),
    h(PanelSubject.Provider, { value: `${name}=${param(name)}` }, children),
  );
}

/**
 * Shows a side panel, which takes the whole of a narrow window. Escape closes it.
 * @param {PanelHead} head the name is its choice's
 * @param {ComponentChildren[]} content
 */
export function panel(head, ...content) {
  return h(Panel, head, ...content);
}

/** @param {{ length: number, item: (position: number) => ComponentChildren }} props */
function Some({ length, item }) {
  const [most, setMost] = useState(FIRST_SHOWN);
  const more = h(
    "button",
    { type: "button", onClick: () => setMost(most + MORE_SHOWN) },
    `${number(length - most)} more`,
  );
  return h(
    Fragment,
    null,
    h(
      "ul",
      { class: "items" },
      Array.from({ length: Math.min(length, most) }, (_, position) => h("li", null, item(position))),
    ),
    length > most && more,
  );
}

/**
 * Shows the first of some items, and the others on request.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => ComponentChildren} show
 */
export function some(items, show) {
  return h(Some, { length: items.length, item: (position) => show(items[position]) });
}

/**
 * Shows a figure over a bar.
 * @param {string} text
 * @param {number} share from 0 to 1
 */
export function meter(text, share) {
  return h("span", { class: "meter", style: { "--share": `${100 * (share || 0)}%` } }, text);
}
