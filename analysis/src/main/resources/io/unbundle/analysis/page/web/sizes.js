// What the bytes are spent on.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { entriesIn, trail } from "./folders.js";
import { bytes, count, number, sum } from "./format.js";
import { numberColumn, sizeColumn, textColumn, useList } from "./list.js";
import { NO_FORMAT } from "./query.js";
import { addressOf, changed, go, param } from "./route.js";
import { sizes } from "./store.js";
import { table } from "./table.js";
import { Treemap } from "./treemap.js";
import { choiceOf, choices, pending, removable, searchBox } from "./widgets.js";

/** @import { Entry } from "./folders.js" */
/** @import { ListColumn } from "./list.js" */
/** @import { Tile } from "./treemap.js" */

const GROUPINGS = { type: "Type", bundle: "Bundle", folder: "Folder", format: "Format", root: "Root" };
const MEASURES = { decoded: "Decoded", stored: "Stored", memory: "Memory" };
const HINTS = {
  decoded: "Before compression",
  stored: "As downloaded; an estimate below a bundle",
  memory: "When loaded; an estimate",
};
/**
 * The memory of these groupings does not add up.
 * @type {Record<string, string>}
 */
const OVERLAP_HINTS = {
  folder: "Each with all that it pulls in; a folder of several has its largest",
  root: "Each with all that it pulls in",
};
const MOST_TILES = 60;
/** Takes away all that narrows a grouping. */
const WHOLE = { at: null, kind: null, q: null, skip: null };

/**
 * Where room is short, the sizes that the tiles do not show go.
 * @param {keyof typeof MEASURES} measure
 * @returns {ListColumn<Entry>[]}
 */
function columnsOf(measure) {
  const measures = /** @type {(keyof typeof MEASURES)[]} */ (Object.keys(MEASURES));
  return [
    textColumn("Name", (entry) => entry.name),
    numberColumn("Objects", (entry) => entry.objects, { width: 76, drop: measures.length + 1 }),
    ...measures.map((each, position) =>
      sizeColumn(MEASURES[each], (entry) => entry[each], { width: 84, drop: each === measure ? 0 : position + 1 }),
    ),
  ];
}

/**
 * Returns the rows of a grouping. Only folders nest, so that the largest bundles and roots are in sight at once.
 * @param {string} grouping
 * @returns {Entry[]}
 */
function entriesOf(grouping) {
  const groups = sizes[grouping] ?? [];
  if (grouping !== "folder") {
    return groups
      .filter(({ kind }) => !param("kind") || kind === param("kind"))
      .map((group) => ({ ...group, name: group.key, isFolder: false, isNested: false }));
  }
  const folders = groups.map((group) => ({ ...group, key: `${group.key}/` }));
  return entriesIn(folders, param("at")).map((entry) => ({
    ...entry,
    // A key in parentheses is no path.
    name: entry.name.replace(/^(\(.*\))\/$/, "$1"),
  }));
}

/**
 * Returns where an entry leads: into its folder, or to the objects or files that it counts. A file leads no further.
 * @param {string} grouping
 * @param {Entry} entry
 */
function addressBelow(grouping, { key, bundle, isNested, objects }) {
  if (isNested) {
    return changed({ at: key, q: null, skip: null });
  }
  if (grouping === "bundle") {
    const view =
      objects > 0 ? addressOf("objects", { by: "bundle", bundle }) : addressOf("dependencies", { b: bundle });
    return bundle === undefined ? undefined : view;
  }
  const name = grouping === "folder" ? key.slice(0, -1) : key;
  if (objects === 0 && sizes.bundle.some(({ kind }) => kind === name)) {
    return changed({ ...WHOLE, by: "bundle", kind: name });
  }
  if (grouping === "format" && key.startsWith("(")) {
    // A class in parentheses stands for its objects without a format.
    return addressOf("objects", { type: key.slice(1, -1), format: NO_FORMAT });
  }
  return addressOf("objects", { [grouping === "folder" ? "roots" : grouping]: name });
}

/**
 * @param {string} grouping
 * @param {Entry[]} entries largest first
 * @param {keyof typeof MEASURES} measure
 * @param {number} skipped how many larger ones are left out
 * @returns {Tile[]}
 */
function tilesOf(grouping, entries, measure, skipped) {
  const total = sum(entries, (entry) => entry[measure]);
  const others = entries.slice(MOST_TILES);
  return [
    ...entries
      .slice(0, MOST_TILES)
      .map((entry) => ({ name: entry.name, amount: entry[measure], href: addressBelow(grouping, entry) })),
    {
      name: count(others.length, "other"),
      amount: sum(others, (entry) => entry[measure]),
      href: changed({ skip: skipped + MOST_TILES }),
    },
  ]
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => b.amount - a.amount)
    .map((tile) => ({ ...tile, caption: `${bytes(tile.amount)} · ${((100 * tile.amount) / total).toFixed(1)}%` }));
}

export function Sizes() {
  const grouping = choiceOf("by", GROUPINGS);
  const measure = /** @type {keyof typeof MEASURES} */ (choiceOf("size", MEASURES));
  const skipped = Math.max(0, Number.parseInt(param("skip"), 10) || 0);
  const subject = JSON.stringify([grouping, param("at"), param("kind"), param("q"), skipped]);
  const entries = useMemo(() => entriesOf(grouping), [sizes[grouping], grouping, param("at"), param("kind")]);
  const list = useList(entries, columnsOf(measure), { sortedBy: `-${measure}`, empty: "Nothing is here." });
  const [largest, items] = useMemo(() => {
    const rest = list.items.toSorted((a, b) => b[measure] - a[measure]).slice(skipped);
    const kept = new Set(rest);
    return [rest, list.items.filter((entry) => kept.has(entry))];
  }, [list.items, measure, skipped]);
  return h(
    "div",
    { class: "main" },
    h(
      "div",
      { class: "bar" },
      choices("by", GROUPINGS, { also: WHOLE }),
      choices("size", MEASURES, { also: { sort: null, skip: null } }),
      searchBox("Search sizes", "q", { skip: null }),
      param("at") && trail("at", param("at"), { q: null, skip: null }),
      param("kind") && removable(param("kind"), changed({ kind: null })),
      skipped > 0 && removable(`Without the ${number(skipped)} largest`, changed({ skip: null })),
      h("span", { class: "hint" }, (measure === "memory" && OVERLAP_HINTS[grouping]) || HINTS[measure]),
    ),
    sizes[grouping]
      ? h(
          "div",
          { class: "sizes" },
          h(Treemap, { tiles: tilesOf(grouping, largest, measure, skipped) }),
          table({
            ...list,
            items,
            label: "Sizes",
            subject,
            onChoose: (entry) => go(addressBelow(grouping, entry) ?? location.hash),
          }),
        )
      : pending(),
  );
}
