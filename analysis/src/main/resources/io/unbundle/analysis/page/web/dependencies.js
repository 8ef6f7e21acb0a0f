// The bundles, and what each needs and is needed by.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { bytes, count, sum } from "./format.js";
import { numberColumn, sizeColumn, textColumn, useList } from "./list.js";
import { problemCard } from "./problems.js";
import { addressOf, changed, go, param } from "./route.js";
import { bundles, fileAt, findings, objects, problemGroups, unopened } from "./store.js";
import { table } from "./table.js";
import { facts, panel, pending, searchBox, section, shortened, some } from "./widgets.js";

/** @import { ListColumn } from "./list.js" */
/** @import { Bundle, Missing, Problem, ProblemGroup } from "./store.js" */
/** @typedef {Bundle & { problems: ProblemGroup[], faults: string[] }} Judged The faults are those of the file itself. */

/**
 * Returns the bundles and the files that could not be opened, each with its part of the problems.
 * @returns {Judged[]}
 */
function judgeAll() {
  /** @type {Judged[]} */
  const all = [...bundles, ...unopened].map((file) => ({ ...file, problems: [], faults: [] }));
  for (const group of problemGroups()) {
    if (!group.fault) {
      continue;
    }
    /** @type {Map<Judged, Problem[]>} */
    const byFile = new Map();
    for (const problem of group.places) {
      const file = all[problem.file ?? -1];
      if (file) {
        const places = byFile.get(file) ?? [];
        byFile.set(file, places);
        places.push(problem);
      }
    }
    for (const [file, places] of byFile) {
      file.problems.push({ ...group, places });
      if (!file.faults.includes(group.fault)) {
        file.faults.push(group.fault);
      }
    }
  }
  return all;
}

/** @param {number} number */
function isOpen(number) {
  return number < bundles.length;
}

/** @param {Missing[]} missing */
function absenceOf(missing) {
  return missing.some(({ mayBeDamaged }) => mayBeDamaged) ? "missing or damaged" : "missing";
}

/** @param {Judged} bundle */
function faultsOf({ faults, needs, missing, inCycle }) {
  const unusable = needs.filter((needed) => !isOpen(needed)).length;
  return [
    ...faults,
    missing.length > 0 && `${missing.length} ${absenceOf(missing)}`,
    unusable > 0 && `needs ${count(unusable, "bad file")}`,
    inCycle && "cycle",
  ]
    .filter(Boolean)
    .join(", ");
}

/** @type {ListColumn<Judged>[]} */
const COLUMNS = [
  textColumn("Bundle", (bundle) => bundle.name, { width: 200 }),
  textColumn("Faults", faultsOf, {
    width: 140,
    grow: 0,
    cell: (bundle) =>
      faultsOf(bundle) &&
      h("span", { class: "chip bad", title: faultsOf(bundle) }, h("span", { class: "major" }, faultsOf(bundle))),
  }),
  textColumn("Compression", (bundle) => bundle.compression, { width: 116, grow: 0, drop: 6, style: "soft" }),
  sizeColumn("Stored", (bundle) => bundle.stored, { drop: 1 }),
  sizeColumn("Decoded", (bundle) => bundle.decoded, { drop: 3 }),
  numberColumn("Objects", (bundle) => bundle.objects, { drop: 5 }),
  numberColumn("Needs", (bundle) => bundle.needs.length, { width: 76, drop: 2 }),
  numberColumn("Needed by", (bundle) => bundle.neededBy.length, { width: 104, drop: 4 }),
];

/** @param {Bundle} bundle */
function withAllItNeeds(bundle) {
  const reached = new Set([fileAt(bundle.number)]);
  for (const each of reached) {
    for (const needed of each.needs) {
      reached.add(fileAt(needed));
    }
  }
  return [...reached];
}

/** @param {Judged} bundle */
function label({ name, stored, faults }) {
  return [shortened(name), h("small", null, faults.join(", ") || bytes(stored))];
}

/** @param {Judged} bundle */
function node(bundle) {
  const style = bundle.faults.length > 0 ? "node bad" : "node";
  return h("a", { class: style, href: changed({ b: bundle.number }) }, label(bundle));
}

/** @param {Missing} missing */
function missingNode(missing) {
  return h("span", { class: "node bad" }, shortened(missing.name), h("small", null, absenceOf([missing])));
}

/**
 * @param {Judged} bundle
 * @param {Judged[]} all
 */
function neighbours(bundle, all) {
  const faultyFirst = bundle.needs.toSorted((a, b) => all[b].faults.length - all[a].faults.length);
  const needs = [...bundle.missing, ...faultyFirst];
  return h(
    "div",
    { class: "graph" },
    section(
      `Needed by ${count(bundle.neededBy.length, "bundle")}`,
      some(bundle.neededBy, (number) => node(all[number])),
    ),
    h("div", { class: "node self" }, label(bundle)),
    section(
      isOpen(bundle.number) ? `Needs ${count(needs.length, "bundle")}` : "What it needs is not known",
      some(needs, (needed) => (typeof needed === "object" ? missingNode(needed) : node(all[needed]))),
    ),
  );
}

/**
 * @param {Judged} bundle
 * @param {Judged[]} all
 */
function bundlePanel(bundle, all) {
  const loaded = withAllItNeeds(bundle);
  const contents = addressOf("objects", { by: "bundle", bundle: bundle.number });
  return panel(
    { title: shortened(bundle.name), name: "b" },
    h(
      "div",
      { key: bundle.number, class: "scrolls" },
      bundle.problems.map(problemCard),
      facts([
        ["Holds", isOpen(bundle.number) && h("a", { href: contents }, count(bundle.objects, "object"))],
        ["Compression", bundle.compression],
        ["Stored size", bytes(bundle.stored)],
        ["Decoded size", isOpen(bundle.number) && bytes(bundle.decoded)],
        [
          "With all it needs",
          loaded.length > 1 && `${bytes(sum(loaded, (each) => each.stored))} stored, in ${loaded.length} bundles`,
        ],
        ["Faults", faultsOf(bundle)],
      ]),
      findings.cycles ? neighbours(bundle, all) : pending(),
    ),
  );
}

export function Dependencies() {
  const all = useMemo(judgeAll, [
    objects.version,
    bundles.length,
    findings.cycles,
    findings.problems,
    findings.breaches,
  ]);
  const columns = useMemo(() => COLUMNS.filter(({ key }) => key !== "faults" || all.some(faultsOf)), [all]);
  const list = useList(all, columns, { sortedBy: "-stored", empty: "No bundles." });
  const chosen = param("b") ? all[Number(param("b"))] : undefined;
  const failed = list.items.filter((bundle) => !isOpen(bundle.number)).length;
  const hint = [
    count(list.items.length - failed, "bundle"),
    failed > 0 && count(failed, "bad file"),
    `${bytes(sum(list.items, (bundle) => bundle.stored))} stored`,
  ]
    .filter(Boolean)
    .join(" · ");
  return h(
    "div",
    { class: "split" },
    h(
      "div",
      { class: "main" },
      h("div", { class: "bar" }, searchBox("Search bundles"), h("span", { class: "hint", role: "status" }, hint)),
      table({
        ...list,
        label: "Bundles",
        chosen: chosen && list.items.indexOf(chosen),
        follows: true,
        onChoose: (bundle, isPassing) => go(changed({ b: bundle.number }), isPassing),
      }),
    ),
    chosen && bundlePanel(chosen, all),
  );
}
