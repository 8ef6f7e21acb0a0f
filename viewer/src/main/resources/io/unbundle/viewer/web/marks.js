// The objects that are ticked in the list, and what is done with a selection.

import { h } from "preact";
import { number } from "shared/format.js";
import { addressOf, param } from "shared/route.js";
import { redraw } from "shared/shell.js";
import { button } from "./controls.js";
import { zipButton } from "./download.js";

/** @type {Set<number>} */
const ticked = new Set();

/**
 * @param {number} row
 * @param {Iterable<number>} range the rows that take its new state
 */
export function toggle(row, range = [row]) {
  const change = ticked.has(row) ? "delete" : "add";
  for (const each of range) {
    ticked[change](each);
  }
  redraw();
}

/** @param {number} row */
export function box(row) {
  return h("input", {
    type: "checkbox",
    "aria-label": "Select",
    checked: ticked.has(row),
    // With Shift, the table makes it a range.
    onClick: (event) => event.shiftKey || toggle(row),
  });
}

function clear() {
  ticked.clear();
  redraw();
}

/**
 * Downloads the ticked objects, or else all that are listed.
 * @param {Uint32Array} listed
 */
export function actions(listed) {
  const rows = ticked.size > 0 ? Uint32Array.from(ticked) : listed;
  return [
    param("q") && h("a", { href: addressOf("text", { q: param("q") }) }, "Search inside objects"),
    ticked.size > 0 && button("Clear", clear),
    zipButton(ticked.size > 0 ? `Download ${number(ticked.size)}` : "Download all", rows),
  ];
}
