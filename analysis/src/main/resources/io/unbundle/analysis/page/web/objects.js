// The list of all objects.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { chargesOf } from "./charges.js";
import { chips, Facets } from "./facets.js";
import { bytes, count, number } from "./format.js";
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

/** @import { Charges } from "./charges.js" */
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

/**
 * @param {Charges} charges
 * @returns {Column<number>}
 */
function shareColumn({ shareOf }) {
  /** @param {number} share */
  const text = (share) => (share < 0.01 ? "<1%" : `${Math.round(100 * share)}%`);
  return { title: "Share", width: 56, style: "number", cell: (row) => text(shareOf(row)) };
}

/** @param {ReturnType<typeof select>} selected */
function summaryOf({ rows, counted, size }) {
  const others = rows.length > counted ? ` and a share of ${number(rows.length - counted)} more` : "";
  return `${count(counted, "object")}${others} · ${bytes(size)}`;
}

/** Returns what the root or the folder of roots in the address is charged with. */
function useCharges() {
  const [root, roots] = [param("root"), param("roots")];
  return useMemo(
    () => (root || roots ? chargesOf(root ? "root" : "folder", root || roots) : undefined),
    [root, roots, findings.accounts],
  );
}

export function Objects() {
  const sort = param("sort") || "-size";
  const charges = useCharges();
  const filters = {
    search: param("q"),
    type: param("type"),
    bundle: param("bundle"),
    folder: param("folder"),
    script: param("script"),
    format: param("format"),
    charges,
  };
  const subject = JSON.stringify([filters, param("root"), param("roots")]);
  const columns = columnsOf(filters.search);
  const namesFirst = filters.search.trim() !== "" && !param("sort");
  const order = useMemo(
    () => sortRows(columns.find(({ key }) => sort.endsWith(key))?.key ?? "size", sort.startsWith("-")),
    [sort, objects.version],
  );
  const selected = useMemo(() => select(order, filters, namesFirst), [order, subject, namesFirst]);
  const { rows } = selected;
  const isShared = useMemo(() => charges && rows.some((row) => charges.shareOf(row) < 1), [rows]);
  const isAwaited = objects.count === 0 || ((charges || filters.format) && !findings.accounts);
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
    h(Facets, { order, filters }),
    h(
      "div",
      { class: "main" },
      h("div", { class: "bar" }, searchBox("Search objects"), toggle, chips()),
      table({
        label: "Objects",
        items: rows,
        columns: [
          ...(marks ? [{ title: "", width: 26, cell: marks.box }] : []),
          ...columns.flatMap((column) =>
            charges && isShared && column.key === "size" ? [column, shareColumn(charges)] : column,
          ),
        ],
        empty: findings.task && isAwaited ? `${findings.task}…` : emptyText(filters.search, "No objects."),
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
        h("span", { class: "hint", role: "status" }, summaryOf(selected)),
        findings.lacksThumbnails && h("span", { class: "soft" }, "Only the largest textures have thumbnails."),
        marks?.actions(rows),
      ),
    ),
    inspector(),
  );
}
