// The code and parameters of one variant, or how they differ from another's.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { bytes } from "shared/format.js";
import { changed } from "shared/route.js";
import { choiceOf, choices, notice, removable } from "shared/widgets.js";
import { answered, urlOf, useAnswer } from "./api.js";
import { keywordChips } from "./chips.js";
import { difference } from "./diff.js";

/** @import { Answer } from "./api.js" */
/** @typedef {{ code: string, note: string, size: number, parameters: string[] }} Compiled */

const PARTS = { code: "Code", parameters: "Parameters" };
const SIGNS = { same: "  ", gap: "  ", removed: "− ", added: "+ " };

/** @param {Compiled} program */
function linesOf({ code, note, parameters }) {
  if (choiceOf("part", PARTS) === "parameters") {
    return parameters.length > 0 ? parameters : ["The file names no parameters."];
  }
  return code ? code.split(/\r?\n/) : [note];
}

/** @param {{ before: Compiled, after: Compiled }} props */
function Difference({ before, after }) {
  const lines = useMemo(() => difference(linesOf(before), linesOf(after)), [before, after, choiceOf("part", PARTS)]);
  if (choiceOf("part", PARTS) === "code" && !(before.code && after.code)) {
    return notice(`The code cannot be compared: ${before.note || after.note}`);
  }
  return lines.some(({ change }) => change !== "gap")
    ? h(
        "pre",
        { class: "scrolls code diff", tabIndex: 0 },
        lines.map(({ text, change }) => h("div", { class: change }, SIGNS[change] + text)),
      )
    : notice("They are the same.");
}

/** @param {{ place: string, variant: number, keywords: string[], versus?: { number: number, name: string } }} props */
export function Program({ place, variant, keywords, versus }) {
  /** @type {Answer<Compiled>} */
  const own = useAnswer(urlOf("program", { o: place, variant }));
  /** @type {Answer<Compiled>} */
  const other = useAnswer(versus ? urlOf("program", { o: place, variant: versus.number }) : "");
  const comparison = versus
    ? removable(h("span", { class: "major" }, `Against ${versus.name}`), changed({ "o.versus": null }), versus.name)
    : h("a", { class: "button", href: changed({ "o.versus": variant }) }, "Compare others with this");
  return h(
    "div",
    { class: "main program" },
    keywords.length > 0 ? keywordChips(keywords) : h("span", { class: "keywords soft" }, "No keywords"),
    h(
      "div",
      { class: "bar" },
      choices("part", PARTS),
      comparison,
      h("span", { class: "hint" }, own.value && bytes(own.value.size)),
    ),
    answered(own, (after) => {
      if (!versus) {
        return h("pre", { class: "scrolls code", tabIndex: 0 }, linesOf(after).join("\n"));
      }
      return versus.number === variant
        ? notice("Choose another variant to see how it differs.")
        : answered(other, (before) => h(Difference, { before, after }));
    }),
  );
}
