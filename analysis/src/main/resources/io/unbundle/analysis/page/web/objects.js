// The list of all objects.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { chips, Facets } from "./facets.js";
import { bytes, count } from "./format.js";
import { host } from "./host.js";
import { inspector } from "./inspector.js";
import { foundBundle, foundObject } from "./links.js";
import { emptyText } from "./list.js";
import { clipped, markedName } from "./names.js";
import { select, sortRows } from "./query.js";
import { changed, go, param, withObject } from "./route.js";
import { bundleAt, findings, objectAt, objects, rowOf } from "./store.js";
import { table } from "./table.js";
import { searchBox } from "./widgets.js";
import { findersOf } from "./words.js";

/** @import { ColumnName } from "./store.js" */
/** @import { Column } from "./table.js" */

/**
 * @param {string} search its words are marked
 * @returns {(Column<number> & { key: ColumnName })[]}
 */
function columnsOf(search) {
  const { text, path, bundle } = findersOf(search);
  return [
    { key: "name", title: "Name", width: 200, grow: 4, cell: (row) => foundObject(objectAt(row), text) },
    {
      key: "type",
      title: "Type",
      width: 130,
      grow: 2,
      drop: 1,
      style: "soft",
      cell: (row) => clipped(objectAt(row).type, text),
    },
    {
      key: "details",
      title: "Details",
      width: 170,
      grow: 3.5,
      drop: 3,
      style: "soft",
      cell: (row) =>
        objectAt(row).script ? markedName(objectAt(row).script, text) : clipped(objectAt(row).details, text),
    },
    { key: "size", title: "Decoded", width: 92, style: "number", cell: (row) => bytes(objectAt(row).size) },
    {
      key: "path",
      title: "Path",
      width: 170,
      grow: 3,
      drop: 4,
      style: "soft",
      cell: (row) => markedName(objectAt(row).path, path),
    },
    {
      key: "bundle",
      title: "Bundle",
      width: 150,
      grow: 3,
      drop: 2,
      cell: (row) => foundBundle(bundleAt(objectAt(row).place), bundle),
    },
  ];
}

export function Objects() {
  const sort = param("sort") || "-size";
  const filters = {
    search: param("q"),
    type: param("type"),
    bundle: param("bundle"),
    folder: param("folder"),
    script: param("script"),
  };
  const subject = JSON.stringify(filters);
  const columns = columnsOf(filters.search);
  const namesFirst = filters.search.trim() !== "" && !param("sort");
  const order = useMemo(
    () => sortRows(columns.find(({ key }) => sort.endsWith(key))?.key ?? "size", sort.startsWith("-")),
    [sort, objects.version],
  );
  const { rows, size } = useMemo(() => select(order, filters, namesFirst), [order, subject, namesFirst]);
  const chosen = useMemo(() => (param("o") ? rows.indexOf(rowOf(param("o"))) : -1), [rows, param("o")]);
  const { marks } = host;
  const toggle = h(
    "a",
    { class: "button narrow", href: changed({ filters: param("filters") ? null : "on" }) },
    "Filters",
  );
  return h(
    "div",
    { class: param("filters") ? "split filtering" : "split" },
    h(Facets, null),
    h(
      "div",
      { class: "main" },
      h("div", { class: "bar" }, searchBox("Search objects"), toggle, chips()),
      table({
        label: "Objects",
        items: rows,
        columns: marks ? [{ title: "", width: 26, cell: marks.box }, ...columns] : columns,
        empty: findings.task && objects.count === 0 ? "Listing objects…" : emptyText(filters.search, "No objects."),
        sort: { param: "sort", value: namesFirst ? "" : sort },
        subject,
        chosen,
        follows: true,
        onChoose: (row, isPassing) => go(withObject(objectAt(row).place), isPassing),
        onRange:
          marks && ((from, to) => marks.toggle(rows[to], rows.subarray(Math.min(from, to), Math.max(from, to) + 1))),
        onKey: (key, row) => {
          if (key === " ") {
            marks?.toggle(row);
          }
          return key === " ";
        },
      }),
      h(
        "div",
        { class: "bar foot" },
        h("span", { class: "hint", role: "status" }, `${count(rows.length, "object")} · ${bytes(size)}`),
        findings.lacksThumbnails && h("span", { class: "soft" }, "Only the largest textures have thumbnails."),
        marks?.actions(rows),
      ),
    ),
    inspector(),
  );
}
