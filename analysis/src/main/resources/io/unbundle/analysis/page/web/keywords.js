// What each shader keyword costs, in the whole build or in one shader.

import { h } from "preact";
import { bytes, count, number } from "./format.js";
import { host } from "./host.js";
import { objectName } from "./links.js";
import { numberColumn, sizeColumn, textColumn, useList } from "./list.js";
import { addressOf, changed, go, param } from "./route.js";
import { bundleAt, findings, objectAt, rowOf } from "./store.js";
import { table } from "./table.js";
import { facts, meter, panel, pending, searchBox, section, shortened, some } from "./widgets.js";

/** @import { ListColumn } from "./list.js" */
/** @import { Keyword, KeywordUse } from "./store.js" */

/** @param {string} keyword */
export function keywordAddress(keyword) {
  return addressOf("keywords", { k: keyword });
}

/**
 * @typedef {object} KeywordListProps
 * @property {Keyword[]} all the costliest comes first
 * @property {(keyword: Keyword, isPassing: boolean) => void} onChoose
 * @property {Keyword} [chosen]
 * @property {string} [prefix] for a list inside a panel, in which the arrow keys do not choose
 */

/** @param {KeywordListProps} props */
export function KeywordList({ all, onChoose, chosen, prefix = "" }) {
  /** @type {ListColumn<Keyword>[]} */
  const columns = [
    textColumn("Keyword", (keyword) => keyword.name, { width: 160, grow: 3 }),
    sizeColumn("Decoded code", (keyword) => keyword.size, {
      width: 130,
      grow: 2,
      drop: 1,
      cell: (keyword) => meter(bytes(keyword.size), keyword.size / all[0].size),
    }),
    sizeColumn("Code saved", (keyword) => keyword.saved, { width: 104, drop: 3 }),
    sizeColumn("Download saved", (keyword) => keyword.downloadSaved, {
      width: 130,
      cell: (keyword) => `≈ ${bytes(keyword.downloadSaved)}`,
    }),
    numberColumn("Variants", (keyword) => keyword.variants, { drop: 2 }),
    numberColumn("Shaders", (keyword) => keyword.shaders.length, { drop: 6 }),
    textColumn("Set by", (keyword) => keyword.setBy, { width: 84, grow: 0, drop: 5, style: "soft" }),
    textColumn("Effect", (keyword) => keyword.effect, { width: 130, grow: 0, drop: 4, style: "soft" }),
  ];
  const list = useList(all, columns, { sortedBy: "-download-saved", empty: "No keywords.", prefix });
  return h(
    "div",
    { class: "main" },
    h(
      "div",
      { class: "bar" },
      searchBox("Search keywords", `${prefix}q`),
      h("span", { class: "hint", role: "status" }, count(list.items.length, "keyword")),
    ),
    table({ ...list, label: "Keywords", chosen: chosen && list.items.indexOf(chosen), follows: !prefix, onChoose }),
  );
}

/** @param {Keyword} keyword */
function adviceOf({ effect, setBy }) {
  if (setBy === "Unity") {
    return "Unity sets it. If the game does without the feature, turn that off in Graphics Settings or the pipeline's asset.";
  }
  return effect === "none"
    ? "It changes no code. Remove it from the shaders' pragmas."
    : "Use shader_feature in place of multi_compile, limit it to one stage, or make it a dynamic_branch.";
}

/**
 * Leads to a shader, and in the viewer to its variants that have a keyword.
 * @param {string} keyword
 * @param {KeywordUse} use
 */
function shaderLine(keyword, [place, variants, saved]) {
  const href = host.inspector
    ? addressOf("shaders", { o: place, "o.keywords": keyword })
    : addressOf("objects", { o: place });
  const shader = rowOf(place) < 0 ? { place, name: "", type: "Shader" } : objectAt(rowOf(place));
  return [
    h("a", { class: "link", href, title: bundleAt(place).name }, objectName(shader)),
    h("small", { class: "aside" }, `${count(variants, "variant")} · ≈ ${bytes(saved)}`),
  ];
}

/** @param {Keyword} keyword */
function keywordPanel(keyword) {
  const { name, shaders, variants, saved, downloadSaved } = keyword;
  return panel(
    { title: shortened(name), name: "k" },
    h(
      "div",
      { key: name, class: "scrolls" },
      facts([
        ["Keyword", name],
        ["Variants", number(variants)],
        ["Effect", keyword.effect],
        ["Stripping it saves", `about ${bytes(downloadSaved)} of the download, and ${bytes(saved)} of decoded code`],
      ]),
      section("What to do", h("p", { class: "step" }, adviceOf(keyword))),
      section(
        `In ${count(shaders.length, "shader")}`,
        some(shaders, (use) => shaderLine(name, use)),
      ),
    ),
  );
}

export function Keywords() {
  const all = findings.keywords;
  if (!all) {
    return pending();
  }
  const chosen = all.find(({ name }) => name === param("k"));
  return h(
    "div",
    { class: "split" },
    h(KeywordList, { all, chosen, onChoose: ({ name }, isPassing) => go(changed({ k: name }), isPassing) }),
    chosen && keywordPanel(chosen),
  );
}
