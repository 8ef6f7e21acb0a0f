// Shader keywords, written out in full.

import { h } from "preact";
import { keywordAddress } from "shared/keywords.js";
import { findings } from "shared/store.js";

/**
 * Each leads to its costs and shaders, if it has any: a material also keeps keywords that no variant has.
 * @param {string[]} keywords
 */
export function keywordChips(keywords) {
  /** @param {string} keyword */
  const chip = (keyword) =>
    findings.keywords?.some(({ name }) => name === keyword)
      ? h("a", { class: "chip on", href: keywordAddress(keyword) }, keyword)
      : h("span", { class: "chip" }, keyword);
  return h("span", { class: "chips keywords" }, keywords.map(chip));
}
