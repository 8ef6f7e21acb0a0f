// The contents that several bundles store.

import { h } from "preact";
import { bytes, count, sum } from "./format.js";
import { copiesOf, duplicateAt } from "./inspector.js";
import { bundleLink, objectName } from "./links.js";
import { numberColumn, sizeColumn, textColumn, useList } from "./list.js";
import { changed, go, param } from "./route.js";
import { bundleAt, findings } from "./store.js";
import { table } from "./table.js";
import { facts, panel, pending, searchBox, section } from "./widgets.js";

/** @import { ListColumn } from "./list.js" */
/** @import { Duplicate, Step } from "./store.js" */

const BUNDLES_IN_A_ROW = 2;
const NO_STEP =
  "It has no step of its own: a font's texture moves with the font, and in a player Unity places its own assets.";

/** @param {Duplicate} duplicate */
function nameOf(duplicate) {
  return objectName({ ...duplicate, place: duplicate.copies[0] });
}

/** @param {Duplicate} duplicate */
function bundlesOf(duplicate) {
  return [...new Set(duplicate.copies.map(bundleAt))];
}

/** @param {Duplicate} duplicate */
function bundleLinks(duplicate) {
  const all = bundlesOf(duplicate);
  const more = all.length - BUNDLES_IN_A_ROW;
  return [
    all.slice(0, BUNDLES_IN_A_ROW).map(bundleLink),
    more > 0 && h("a", { class: "chip", href: changed({ d: duplicate.copies[0] }) }, `${more} more`),
  ];
}

/** @param {number} step */
function stepAt(step) {
  return /** @type {Step[]} */ (findings.plan)[step];
}

/** @param {Duplicate} duplicate */
function adviceOf({ steps }) {
  return steps.map(({ step }) => stepAt(step).advice).join(". ") || NO_STEP;
}

/** @param {Duplicate} duplicate */
function stepsOf({ steps }) {
  const told = steps.map(({ step, saved }) => {
    const whole = stepAt(step);
    const together = ` The step is for ${whole.duplicates} duplicates, and saves about ${bytes(whole.saved)} in all.`;
    return h(
      "div",
      { class: "step" },
      h("p", null, `${whole.advice}.`),
      h("p", { class: "soft" }, `That saves about ${bytes(saved)} of the download.`, whole.duplicates > 1 && together),
    );
  });
  return section("What to do", told.length > 0 ? told : h("p", { class: "step" }, NO_STEP));
}

/** @type {ListColumn<Duplicate>[]} */
const COLUMNS = [
  textColumn("Name", (duplicate) => duplicate.name, { width: 200, grow: 2, cell: nameOf }),
  textColumn("Type", (duplicate) => duplicate.type, { width: 110, drop: 3, style: "soft" }),
  sizeColumn("Wasted", (duplicate) => duplicate.wasted),
  numberColumn("Copies", (duplicate) => duplicate.copies.length, { width: 80, drop: 1 }),
  sizeColumn("Each", (duplicate) => duplicate.size, { drop: 4 }),
  textColumn(
    "Bundles",
    (duplicate) =>
      bundlesOf(duplicate)
        .map((bundle) => bundle.name)
        .join(" "),
    {
      width: 300,
      grow: 4,
      drop: 5,
      cell: bundleLinks,
    },
  ),
  textColumn("What to do", adviceOf, {
    width: 260,
    grow: 4,
    drop: 2,
    style: "soft",
    cell: (duplicate) => h("span", { class: "major", title: adviceOf(duplicate) }, adviceOf(duplicate)),
  }),
];

/** @param {Duplicate} duplicate */
function duplicatePanel(duplicate) {
  return panel(
    { title: nameOf(duplicate), name: "d" },
    h(
      "div",
      { key: duplicate.copies[0], class: "scrolls" },
      facts([
        ["Names", duplicate.name],
        ["Type", duplicate.type],
        ["Each, decoded", bytes(duplicate.size)],
      ]),
      stepsOf(duplicate),
      copiesOf(duplicate),
    ),
  );
}

/** @param {{ all: Duplicate[] }} props */
function DuplicateList({ all }) {
  const list = useList(all, COLUMNS, { sortedBy: "-wasted", empty: "No duplicates." });
  const chosen = duplicateAt(param("d"));
  const wasted = bytes(sum(list.items, (duplicate) => duplicate.wasted));
  const hint = `${count(list.items.length, "duplicate")} · ${wasted} wasted, decoded`;
  return h(
    "div",
    { class: "split" },
    h(
      "div",
      { class: "main" },
      h("div", { class: "bar" }, searchBox("Search duplicates"), h("span", { class: "hint", role: "status" }, hint)),
      table({
        ...list,
        label: "Duplicates",
        chosen: chosen && list.items.indexOf(chosen),
        follows: true,
        onChoose: (duplicate, isPassing) => go(changed({ d: duplicate.copies[0] }), isPassing),
      }),
    ),
    chosen && duplicatePanel(chosen),
  );
}

export function Duplicates() {
  return findings.duplicates ? h(DuplicateList, { all: findings.duplicates }) : pending();
}
