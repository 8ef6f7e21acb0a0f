// The preview of a TextAsset, which is never opened as a page.

import { h } from "preact";

const BYTES_IN_A_LINE = 16;

/**
 * @param {string} text
 * @param {boolean} isCut
 */
export function textPreview(text, isCut) {
  return [
    h("pre", { class: "scrolls code", tabIndex: 0 }, text),
    isCut && h("p", { class: "remark" }, "This is only the start. Download it for the rest."),
  ];
}

/**
 * Lays bytes out as offsets, digits and letters.
 * @param {string} hex
 */
export function hexDump(hex) {
  const lines = hex.match(new RegExp(`.{1,${2 * BYTES_IN_A_LINE}}`, "g")) ?? [];
  return lines
    .map((line, number) => {
      const pairs = line.match(/../g) ?? [];
      const letters = String.fromCharCode(...pairs.map((pair) => Number.parseInt(pair, 16))).replace(/[^ -~]/g, "·");
      return `${(number * BYTES_IN_A_LINE).toString(16).padStart(4, "0")}  ${pairs.join(" ").padEnd(3 * BYTES_IN_A_LINE)} ${letters}`;
    })
    .join("\n");
}
