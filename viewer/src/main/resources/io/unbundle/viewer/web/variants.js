// A shader's variants, narrowed by platform, pass, stage and keywords, or to those of a material.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { count, number } from "shared/format.js";
import { KeywordList } from "shared/keywords.js";
import { changed, go, param, withObject } from "shared/route.js";
import { table } from "shared/table.js";
import { removable } from "shared/widgets.js";
import { answered, urlOf, useAnswer } from "./api.js";
import { menu } from "./controls.js";
import { mostTypicalOf, nearestTo } from "./nearest.js";
import { Program } from "./program.js";

/** @import { Answer } from "./api.js" */
/** @import { Column } from "shared/table.js" */
/** @typedef {{ pass: string, platform: string, stage: string, tier?: number, keywords: string[] }} Variant */
/** @typedef {{ name: string, keywords: string[], variants: number[], isExact: boolean }} Material */

/** @type {["platform" | "pass" | "stage", string][]} */
const TRAITS = [
  ["platform", "All platforms"],
  ["pass", "All passes"],
  ["stage", "All stages"],
];

/** @param {Variant} variant */
function keywordsOf({ keywords }) {
  return keywords.join(" ") || "no keywords";
}

/** @param {string} text */
function plain(text) {
  return h("span", { class: "major", title: text }, text);
}

/** @type {Column<Variant>[]} */
const COLUMNS = [
  { title: "Keywords", width: 160, grow: 3, cell: (variant) => plain(keywordsOf(variant)) },
  { title: "Pass", width: 120, grow: 1, drop: 1, style: "soft", cell: (variant) => plain(variant.pass) },
  { title: "Platform", width: 84, drop: 2, style: "soft", cell: (variant) => plain(variant.platform) },
  { title: "Stage", width: 84, style: "soft", cell: (variant) => variant.stage },
  { title: "Tier", width: 50, drop: 3, style: "soft", cell: (variant) => variant.tier ?? "all" },
];

/** Keywords that a variant must have, or after "!" must lack. */
function conditions() {
  return param("o.keywords").split(" ").filter(Boolean);
}

/** @param {string[]} all */
function withConditions(all) {
  return changed({ "o.keywords": all.join(" ") });
}

/**
 * Offers the keywords that tell the listed variants apart, each with how many it leaves.
 * @param {Variant[]} listed
 * @returns {[string, string][]}
 */
function narrowings(listed) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const keyword of listed.flatMap((variant) => variant.keywords)) {
    uses.set(keyword, (uses.get(keyword) ?? 0) + 1);
  }
  const telling = [...uses].filter(([, used]) => used < listed.length).sort();
  return ["", "!"].flatMap((not) =>
    telling.map(
      ([keyword, used]) =>
        /** @type {[string, string]} */ ([
          not + keyword,
          `${not ? "Without" : "With"} ${keyword} (${number(not ? listed.length - used : used)})`,
        ]),
    ),
  );
}

/**
 * Returns the position of the variant to show.
 * @param {Variant[]} listed
 * @param {Variant | undefined} picked
 * @param {Material | undefined} material
 */
function positionOf(listed, picked, material) {
  if (picked) {
    return listed.includes(picked) ? listed.indexOf(picked) : nearestTo(listed, picked);
  }
  return material ? mostTypicalOf(listed, material.keywords) : 0;
}

/** @param {Material} material */
function materialChip({ name }) {
  const label = h("span", { class: "major" }, `Of the material ${name}`);
  return removable(label, changed({ "o.material": null }), name);
}

/**
 * Says where a material's variants are not quite what it asks for.
 * @param {Material} material
 * @param {Variant[]} all
 */
function remarkOn({ keywords, isExact }, all) {
  const unused = keywords.filter((keyword) => !all.some((variant) => variant.keywords.includes(keyword)));
  const sentences = [
    unused.length > 0 && `No variant has ${unused.join(" or ")}. `,
    !isExact && "Where a pass lacks the material's variant, the nearest is listed.",
  ];
  return sentences.some(Boolean) && h("p", { class: "remark" }, sentences);
}

/** @param {{ place: string, variants: Variant[], material?: Material }} props */
function VariantList({ place, variants: all, material }) {
  const wanted = conditions();
  const subject = [...TRAITS.map(([trait]) => param(`o.${trait}`)), ...wanted].join("\n");
  const listed = useMemo(() => {
    const traits = TRAITS.map(([trait]) => trait).filter((trait) => param(`o.${trait}`));
    return (material?.variants.map((number) => all[number]) ?? all).filter(
      (variant) =>
        traits.every((trait) => variant[trait] === param(`o.${trait}`)) &&
        wanted.every((word) => variant.keywords.includes(word.replace(/^!/, "")) !== word.startsWith("!")),
    );
  }, [all, material, subject]);
  const values = useMemo(() => TRAITS.map(([trait]) => [...new Set(all.map((variant) => variant[trait]))]), [all]);
  const offered = useMemo(() => narrowings(listed), [listed]);
  const picked = param("o.variant") ? all[Number(param("o.variant"))] : undefined;
  const chosen = useMemo(() => positionOf(listed, picked, material), [listed, picked]);
  const shown = listed[chosen];
  const remark = useMemo(() => material && remarkOn(material, all), [material]);
  /** @type {(trait: string, value: string) => void} */
  const narrow = (trait, value) =>
    go(changed({ [`o.${trait}`]: value, "o.variant": (picked ?? shown) && all.indexOf(picked ?? shown) }));
  const other = param("o.versus") ? all[Number(param("o.versus"))] : undefined;
  return h(
    "div",
    { class: "main variants" },
    h(
      "div",
      { class: "bar" },
      TRAITS.map(([trait, any], i) =>
        menu(
          trait,
          [["", any], ...values[i].map((value) => /** @type {[string, string]} */ ([value, value]))],
          param(`o.${trait}`),
          (value) => narrow(trait, value),
        ),
      ),
      menu("keyword", [["", "Keyword…"], ...offered], "", (word) => go(withConditions([...wanted, word]))),
      material && materialChip(material),
      wanted.map((word) =>
        removable(word.replace(/^!/, "not "), withConditions(wanted.filter((kept) => kept !== word))),
      ),
      h("span", { class: "hint", role: "status" }, count(listed.length, "variant")),
    ),
    remark,
    table({
      label: "Variants",
      items: listed,
      columns: COLUMNS,
      empty: all.length > 0 ? "No variant matches." : "All its variants were stripped.",
      rowHeight: 28,
      subject,
      chosen,
      follows: true,
      onChoose: (variant, isPassing) => go(changed({ "o.variant": all.indexOf(variant) }), isPassing),
    }),
    shown &&
      h(Program, {
        place,
        variant: all.indexOf(shown),
        keywords: shown.keywords,
        versus: other && { number: all.indexOf(other), name: `${keywordsOf(other)}, ${other.platform} ${other.stage}` },
      }),
  );
}

/** @param {{ place: string }} props */
export function Variants({ place }) {
  /** @type {Answer<{ variants: Variant[], material?: Material }>} */
  const answer = useAnswer(urlOf("variants", { o: place, material: param("o.material") }));
  return answered(answer, (known) => h(VariantList, { place, ...known }));
}

/** @param {{ place: string }} props */
export function KeywordCosts({ place }) {
  /** @type {Answer<{ keywords: import("shared/store.js").Keyword[] }>} */
  const answer = useAnswer(urlOf("keywords", { o: place }));
  /** @param {{ name: string }} keyword */
  const onChoose = ({ name }) => go(withObject(place, { tab: "variants", "o.keywords": name }));
  return answered(answer, ({ keywords }) => h(KeywordList, { all: keywords, prefix: "o.", onChoose }));
}
