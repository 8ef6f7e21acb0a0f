// What has changed since the previous build, and why players must fetch what they do.

import { h } from "preact";
import { bytes, count, growth } from "./format.js";
import { objectLink } from "./links.js";
import { numberColumn, sizeColumn, textColumn, useList } from "./list.js";
import { findings } from "./store.js";
import { table } from "./table.js";
import { choiceOf, choices, notice, searchBox, shortened } from "./widgets.js";

/** @import { ListColumn } from "./list.js" */
/** @import { Cause, FileChange, ObjectChange } from "./store.js" */

const LISTS = { causes: "Causes", objects: "Objects", files: "Files" };

/** @type {ListColumn<Cause>[]} */
const CAUSES = [
  textColumn(
    "Cause",
    (cause) => cause.description + (cause.others ? `, and ${count(cause.others, "other change")}` : ""),
    {
      grow: 3,
    },
  ),
  sizeColumn("Download", (cause) => cause.size),
  numberColumn("Files", (cause) => cause.files.length, { drop: 2 }),
  textColumn("Fetched again", (cause) => cause.files.join(", "), { grow: 3, drop: 1, style: "soft" }),
];

/** @type {ListColumn<ObjectChange>[]} */
const OBJECTS = [
  textColumn("Name", (object) => object.name, {
    grow: 2,
    cell: ({ place, name, type }) => (place ? objectLink({ place, name, type }) : shortened(name)),
  }),
  textColumn("Change", (object) => object.change, { width: 84, grow: 0 }),
  textColumn("Type", (object) => object.type, { drop: 3, style: "soft" }),
  numberColumn("Growth", (object) => object.growth, { cell: (object) => growth(object.growth) }),
  textColumn("File", (object) => object.file, { grow: 2, drop: 2, style: "soft" }),
  textColumn("Fields", (object) => object.fields.join(", "), { grow: 3, drop: 1, style: "soft" }),
];

/** @type {ListColumn<FileChange>[]} */
const FILES = [
  textColumn("Name", (file) => file.name, { grow: 3 }),
  textColumn("Change", (file) => file.change, { width: 84, grow: 0 }),
  sizeColumn("Stored", (file) => file.size),
  numberColumn("Growth", (file) => file.growth, { cell: (file) => growth(file.growth) }),
];

/**
 * @template T
 * @param {{ all: T[], columns: ListColumn<T>[], sortedBy: string }} props
 */
function ChangeList({ all, columns, sortedBy }) {
  return table({ ...useList(all, columns, { sortedBy, empty: "Nothing here has changed." }), label: "Changes" });
}

/**
 * @template T
 * @param {T[]} all
 * @param {ListColumn<T>[]} columns
 * @param {string} sortedBy
 */
function listOf(all, columns, sortedBy) {
  return h(/** @type {typeof ChangeList<T>} */ (ChangeList), { key: choiceOf("list", LISTS), all, columns, sortedBy });
}

export function Changes() {
  const { changes } = findings;
  if (!changes) {
    return null;
  }
  const list = choiceOf("list", LISTS);
  return h(
    "div",
    { class: "main" },
    h(
      "div",
      { class: "bar" },
      choices("list", LISTS, { also: { sort: null } }),
      searchBox("Search changes"),
      h(
        "span",
        { class: "hint", role: "status" },
        `${bytes(changes.patch)} to download · ${growth(changes.growth)} on disk`,
      ),
    ),
    changes.notes.map(notice),
    list === "causes" && listOf(changes.causes, CAUSES, "-download"),
    list === "objects" && listOf(changes.objects, OBJECTS, "-growth"),
    list === "files" && listOf(changes.files, FILES, "-growth"),
  );
}
