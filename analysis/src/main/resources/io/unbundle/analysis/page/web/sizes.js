// What the bytes are spent on.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { entriesIn, trail } from "./folders.js";
import { bytes, count, sum } from "./format.js";
import { numberColumn, sizeColumn, textColumn, useList } from "./list.js";
import { addressOf, changed, go, param } from "./route.js";
import { sizes } from "./store.js";
import { table } from "./table.js";
import { Treemap } from "./treemap.js";
import { choiceOf, choices, pending } from "./widgets.js";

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
/** Each of their entries has the memory of all that it pulls in. */
const OVERLAPPING = ["folder", "root"];
const MOST_TILES = 60;

/** @type {ListColumn<Entry>[]} */
const COLUMNS = [
  textColumn("Name", (entry) => entry.name),
  numberColumn("Objects", (entry) => entry.objects, { drop: 1 }),
  sizeColumn("Decoded", (entry) => entry.decoded),
  sizeColumn("Stored", (entry) => entry.stored),
  sizeColumn("Memory", (entry) => entry.memory),
];

/**
 * Returns where an entry leads: into its folder, or to its objects. A key in parentheses is no name.
 * @param {string} grouping
 * @param {Entry} entry
 */
function addressBelow(grouping, { key, bundle, isFolder, objects }) {
  if (isFolder) {
    return changed({ at: key });
  }
  if (objects === 0 && bundle === undefined && (grouping === "bundle" || key.startsWith("("))) {
    return undefined;
  }
  if (key.startsWith("(") && grouping !== "bundle") {
    return grouping === "format" ? addressOf("objects", { type: key.slice(1, -1) }) : undefined;
  }
  const filter = { type: { type: key }, bundle: { bundle }, folder: { folder: key } }[grouping];
  return addressOf("objects", filter ? { by: grouping, ...filter } : { q: key });
}

/**
 * @param {string} grouping
 * @param {Entry[]} entries
 * @param {keyof typeof MEASURES} measure
 * @returns {Tile[]}
 */
function tilesOf(grouping, entries, measure) {
  const total = sum(entries, (entry) => entry[measure]);
  const largest = entries.filter((entry) => entry[measure] > 0).sort((a, b) => b[measure] - a[measure]);
  const others = largest.splice(MOST_TILES);
  const tiles = largest.map((entry) => ({
    name: entry.name,
    amount: entry[measure],
    href: addressBelow(grouping, entry),
  }));
  if (others.length > 0) {
    tiles.push({
      name: count(others.length, "other"),
      amount: sum(others, (entry) => entry[measure]),
      href: undefined,
    });
  }
  return tiles
    .sort((a, b) => b.amount - a.amount)
    .map((tile) => ({ ...tile, caption: `${bytes(tile.amount)} · ${((100 * tile.amount) / total).toFixed(1)}%` }));
}

export function Sizes() {
  const grouping = choiceOf("by", GROUPINGS);
  const measure = /** @type {keyof typeof MEASURES} */ (choiceOf("size", MEASURES));
  const overlap = OVERLAPPING.includes(grouping);
  const groups = sizes[grouping];
  const entries = useMemo(() => {
    const all = (groups ?? []).map((group) =>
      grouping === "folder" && !group.key.startsWith("(") ? { ...group, key: `${group.key}/` } : group,
    );
    return entriesIn(all, param("at"), overlap);
  }, [groups, param("at")]);
  const list = useList(entries, COLUMNS, { sortedBy: `-${measure}`, empty: "Nothing is here." });
  return h(
    "div",
    { class: "main" },
    h(
      "div",
      { class: "bar" },
      choices("by", GROUPINGS, { also: { at: null } }),
      choices("size", MEASURES, { also: { sort: null } }),
      param("at") && trail("at", param("at")),
      h(
        "span",
        { class: "hint" },
        measure === "memory" && overlap
          ? "Each with all that it pulls in; a folder of several has its largest"
          : HINTS[measure],
      ),
    ),
    groups
      ? h(
          "div",
          { class: "sizes" },
          h(Treemap, { tiles: tilesOf(grouping, entries, measure) }),
          table({
            ...list,
            label: "Sizes",
            subject: grouping + param("at"),
            onChoose: (entry) => go(addressBelow(grouping, entry) ?? changed({}), !addressBelow(grouping, entry)),
          }),
        )
      : pending(),
  );
}
