// A searched and sorted table of anything but objects, which query.js serves.

import { useMemo } from "preact/hooks";
import { bytes, number } from "./format.js";
import { compareTexts } from "./query.js";
import { param } from "./route.js";
import { objects } from "./store.js";
import { shortened } from "./widgets.js";
import { bitsOf, findersOf } from "./words.js";

/** @import { Column } from "./table.js" */
/**
 * @template T
 * @typedef {Column<T> & { value: (item: T) => string | number }} ListColumn
 */

/** @param {string} title */
function keyOf(title) {
  return title.toLowerCase().replaceAll(" ", "-");
}

/**
 * @template T
 * @param {string} title
 * @param {(item: T) => string} value
 * @param {Partial<Column<T>>} more
 * @returns {ListColumn<T>}
 */
export function textColumn(title, value, more = {}) {
  return { title, key: keyOf(title), value, cell: (item) => shortened(value(item)), width: 150, grow: 1, ...more };
}

/**
 * @template T
 * @param {string} title
 * @param {(item: T) => number} value
 * @param {Partial<Column<T>>} more
 * @returns {ListColumn<T>}
 */
export function numberColumn(title, value, more = {}) {
  return { title, key: keyOf(title), value, cell: (item) => number(value(item)), width: 92, style: "number", ...more };
}

/**
 * @template T
 * @param {string} title
 * @param {(item: T) => number} value
 * @param {Partial<Column<T>>} more
 */
export function sizeColumn(title, value, more = {}) {
  return numberColumn(title, value, { cell: (item) => bytes(value(item)), ...more });
}

/**
 * Says why a table has no row.
 * @param {string} search
 * @param {string} ifNone
 */
export function emptyText(search, ifNone) {
  return search ? `Nothing matches “${search}”.` : ifNone;
}

/**
 * Returns the properties of a table that follows the search and the sort in the address.
 * @template T
 * @param {T[]} all
 * @param {ListColumn<T>[]} columns
 * @param {{ sortedBy: string, empty: string, prefix?: string }} options the prefix is for a second list in a view
 */
export function useList(all, columns, { sortedBy, empty, prefix = "" }) {
  const search = param(`${prefix}q`);
  const sort = { param: `${prefix}sort`, value: param(`${prefix}sort`) || sortedBy };
  const sorted = useMemo(() => {
    const { value } = columns.find(({ key }) => key === sort.value.replace(/^-/, "")) ?? columns[0];
    const sign = sort.value.startsWith("-") ? -1 : 1;
    const searched = columns.filter(({ style }) => style !== "number");
    return all
      .map((item) => ({
        item,
        key: value(item),
        texts: searched.map((each) => String(each.value(item))),
      }))
      .sort(({ key: a }, { key: b }) => sign * (typeof a === "number" ? a - Number(b) : compareTexts(a, String(b))));
  }, [all, sort.value, objects.version]);
  const items = useMemo(() => {
    // The first column has the names. The others are mostly paths that many rows share.
    const { text, path, all: wanted } = findersOf(search);
    return sorted
      .filter(({ texts }) => texts.reduce((bits, each, i) => bits | bitsOf(each, i === 0 ? text : path), 0) === wanted)
      .map(({ item }) => item);
  }, [sorted, search]);
  return { items, columns, sort, subject: search, empty: emptyText(search, empty) };
}
