// The whole of the string that the address names, scrolled to the words that were searched for.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { number } from "shared/format.js";
import { changed, go, param } from "shared/route.js";
import { answered, urlOf, useAnswer } from "./api.js";
import { button } from "./controls.js";

/**
 * @typedef {{ position: number, run?: number }} Step To a field, within the run of a long array that starts at `run`.
 * @typedef {{ text: string, page: number, pages: number, match?: number, steps: Step[] }} StringPage
 */

/**
 * Returns the choices of an address that name a string, and perhaps some words in one of its lines.
 * @param {string} field such as items[1].name
 * @param {{ line: number, words: string }} [match]
 */
export function stringChoices(field, match) {
  return { "o.field": field, "o.line": match?.line, "o.find": match?.words, "o.page": null };
}

/**
 * @param {string} place
 * @returns {import("./api.js").Answer<StringPage>}
 */
export function useChosenString(place) {
  const query = Object.fromEntries(["field", "line", "find", "page"].map((name) => [name, param(`o.${name}`)]));
  return useAnswer(query.field && urlOf("string", { o: place, ...query }));
}

/** @param {StringPage} string */
function pager({ page, pages }) {
  /** @type {(label: string, to: number) => import("preact").ComponentChildren} */
  const turn = (label, to) =>
    button(label, () => go(changed({ "o.page": to }), true), { disabled: to < 0 || to >= pages });
  return h(
    "div",
    { class: "bar foot" },
    h("span", { class: "hint", role: "status" }, `Part ${number(page + 1)} of ${number(pages)}`),
    turn("Previous", page - 1),
    turn("Next", page + 1),
  );
}

/** @param {{ string: StringPage }} props */
function Reader({ string }) {
  const { text, match } = string;
  const ref = useRef(/** @type {HTMLPreElement | null} */ (null));
  useLayoutEffect(() => ref.current?.querySelector("mark")?.scrollIntoView({ block: "center" }), [string]);
  const end = (match ?? 0) + param("o.find").length;
  return h(
    "div",
    { class: "reader" },
    h(
      "pre",
      { ref, class: "scrolls code", tabIndex: 0, "aria-label": param("o.field") },
      match === undefined ? text : [text.slice(0, match), h("mark", null, text.slice(match, end)), text.slice(end)],
    ),
    string.pages > 1 && pager(string),
  );
}

/** @param {import("./api.js").Answer<StringPage>} answer */
export function reader(answer) {
  return answered(answer, (string) => h(Reader, { string }));
}

/** @param {{ place: string }} props */
export function ChosenString({ place }) {
  return reader(useChosenString(place));
}
