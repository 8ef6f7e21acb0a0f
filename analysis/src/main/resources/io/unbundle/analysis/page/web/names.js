// Names and paths in little room, with the words of a search marked.

import { h } from "preact";
import { matchesIn } from "./words.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Finder, Stretch } from "./words.js" */

const NAME_PARTS = /^(.+?)(_[\da-f]{32})?(\.[a-z]\w{1,9})?$/s;
const LONGEST_NAME = 500;
const KEPT_END = 6;
const SHORTEST_FOLDER = 3;

/** Fewer letters before a match take no more room than an ellipsis and its gap. */
const SHORTEST_LEAD = 6;

/**
 * @param {string} text
 * @param {Stretch[]} matches
 * @param {number} from
 * @param {number} to
 */
function marked(text, matches, from, to) {
  /** @type {ComponentChildren[]} */
  const pieces = [];
  let done = from;
  for (const match of matches) {
    const [start, end] = [Math.max(done, match.from), Math.min(to, match.to)];
    if (start < end) {
      pieces.push(text.slice(done, start), h("mark", null, text.slice(start, end)));
      done = end;
    }
  }
  return [...pieces, text.slice(done, to)];
}

/**
 * Returns a function that shows the next part of a text. What precedes a match in a part gives way before the match.
 * @param {string} text
 * @param {Finder} [finder]
 */
function partsOf(text, finder) {
  const matches = matchesIn(text, finder);
  let done = 0;
  return (/** @type {number} */ length, /** @type {string} */ style) => {
    const [from, to] = [done, done + length];
    done = to;
    const first = matches.find((match) => match.from < to && match.to > from)?.from ?? from;
    const split = first - from < SHORTEST_LEAD ? from : first;
    return [
      split > from && h("span", { class: `${style} lead` }, text.slice(from, split)),
      to > split && h("span", { class: style }, marked(text, matches, split, to)),
    ];
  };
}

/**
 * Shows a text that loses its end where room is short.
 * @param {string} text
 * @param {Finder} [finder]
 */
export function clipped(text, finder) {
  return h("span", { class: "name", title: text }, partsOf(text, finder)(text.length, "major"));
}

/**
 * Shows a name or path. Where room is short it loses its folder, its hash and its extension first, and then its middle.
 * @param {string} text
 * @param {Finder} [finder]
 */
export function markedName(text, finder) {
  const start = text.lastIndexOf("/", text.length - 2) + 1;
  const [, stem = "", hash = "", extension = ""] = NAME_PARTS.exec(text.slice(start, start + LONGEST_NAME)) ?? [];
  const letters = [...stem];
  const end = letters.length > 2 * KEPT_END ? letters.slice(-KEPT_END).join("") : "";
  const part = partsOf(text, finder);
  return h(
    "span",
    { class: "name", title: text },
    start > 0 && [part(start - 1, start > SHORTEST_FOLDER ? "minor" : "soft"), part(1, "soft")],
    part(stem.length - end.length, "major"),
    part(end.length, "end"),
    part(hash.length, "minor"),
    part(extension.length, "extension"),
  );
}
