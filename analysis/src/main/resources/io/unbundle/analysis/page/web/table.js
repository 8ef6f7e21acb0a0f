// A table of any length, of which only the rows in sight exist. It is one stop of the Tab key, and arrows move in it.

import { h } from "preact";
import { useEffect, useId, useLayoutEffect, useState } from "preact/hooks";
import { focusLateList } from "./focus.js";
import { usePosition } from "./position.js";
import { changed } from "./route.js";

/** @import { ComponentChildren } from "preact" */

/**
 * @template T
 * @typedef {object} Column
 * @property {string} title
 * @property {number} width the least, in pixels
 * @property {(item: T) => ComponentChildren} cell
 * @property {string} [key] its name in the address, if the table can be sorted by it
 * @property {number} [grow] its share of any spare width
 * @property {number} [drop] where room is short, the column with the highest goes first
 * @property {"number" | "soft"} [style]
 */

/**
 * @template T
 * @typedef {object} TableProps
 * @property {string} label unique in its view or panel
 * @property {ArrayLike<T>} items
 * @property {Column<T>[]} columns
 * @property {string} empty what to say when there is no row
 * @property {{ param: string, value: string }} [sort] the key of a column, after a minus if it is descending
 * @property {number} [chosen] a position
 * @property {string} [choice] names the chosen row, where rows come and go above it
 * @property {boolean} [isFilling] whether rows are still to come between these
 * @property {(item: T, isPassing: boolean) => void} [onChoose]
 * @property {boolean} [follows] whether the arrow keys choose too, unless a panel would then hide the table
 * @property {(from: number, to: number) => void} [onRange] takes a click with Shift, from the cursor to the row
 * @property {(key: string, item: T, moveTo: (position: number) => void) => boolean} [onKey] true if it took the key
 * @property {(item: T) => object} [attributesOf] makes it a tree, with these attributes on a row
 * @property {string} [subject] when this changes, the table starts from the top
 * @property {number} [rowHeight]
 */

const HEAD = 32;
const SETTLE_MILLIS = 120;

/** Tells whether a cell has been there for a moment. One that scrolls past sooner need ask the server for nothing. */
export function useSettled() {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSettled, SETTLE_MILLIS, true);
    return () => clearTimeout(timer);
  }, []);
  return isSettled;
}

/**
 * @template T
 * @param {Column<T>[]} columns
 * @param {number} width
 */
function fitting(columns, width) {
  const shown = [...columns];
  while (shown.reduce((total, column) => total + column.width, 0) > width && shown.some((column) => column.drop)) {
    const highest = Math.max(...shown.map((column) => column.drop ?? 0));
    shown.splice(
      shown.findIndex((column) => column.drop === highest),
      1,
    );
  }
  return shown;
}

/**
 * @template T
 * @param {Column<T>} column
 * @param {TableProps<T>["sort"]} sort
 */
function heading({ key, title, style }, sort) {
  if (!key || !sort) {
    return h("div", { role: "columnheader", class: style }, title);
  }
  const order = sort.value === key ? "ascending" : sort.value === `-${key}` ? "descending" : undefined;
  const descends = order ? order === "ascending" : style === "number";
  const link = h("a", { href: changed({ [sort.param]: descends ? `-${key}` : key }) }, title);
  return h("div", { role: "columnheader", class: style, "aria-sort": order }, link);
}

/**
 * The style sheet knows in which windows a panel takes the place of a list.
 * @param {Element | null} list
 */
function yieldsToPanel(list) {
  return list !== null && getComputedStyle(list).getPropertyValue("--yields-to-panel") !== "";
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
function isWithin(target, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}

/**
 * @template T
 * @param {TableProps<T>} props
 */
function TableOf(props) {
  const { items, chosen = -1, rowHeight = 36, onChoose } = props;
  const id = useId();
  const head = props.columns.some((column) => column.title) ? HEAD : 0;
  const { ref, width, height, room, offset, cursor, extent, reveal, setCursor, onScroll } = usePosition(
    props,
    rowHeight,
    head,
  );

  /** @param {number} position */
  const moveTo = (position) => {
    const within = Math.max(0, Math.min(position, items.length - 1));
    reveal(within);
    if (props.follows && !yieldsToPanel(ref.current)) {
      onChoose?.(items[within], chosen >= 0);
    }
  };

  /**
   * @param {MouseEvent} event
   * @param {number} position
   */
  const onRowClick = ({ target, shiftKey, defaultPrevented }, position) => {
    setCursor(position);
    if (isWithin(target, "a, button")) {
      return;
    }
    ref.current?.focus({ preventScroll: true });
    if (shiftKey && props.onRange) {
      props.onRange(cursor < 0 ? position : cursor, position);
    } else if (!defaultPrevented && !isWithin(target, "input")) {
      onChoose?.(items[position], false);
    }
  };

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.target !== event.currentTarget || event.altKey || event.ctrlKey || event.metaKey || !items.length) {
      return;
    }
    const page = Math.max(1, Math.floor(room / rowHeight));
    /** @type {Record<string, number>} */
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity };
    if (event.key in steps) {
      moveTo(cursor + steps[event.key]);
    } else if (cursor >= 0 && event.key === "Enter") {
      onChoose?.(items[cursor], false);
    } else if (cursor < 0 || !props.onKey?.(event.key, items[cursor], moveTo)) {
      return;
    }
    event.preventDefault();
  };

  useLayoutEffect(focusLateList, []);

  // Tab visits the links of the row at the cursor, and then leaves the table.
  useLayoutEffect(() => {
    for (const control of ref.current?.querySelectorAll(".row :is(a, input, button)") ?? []) {
      control.setAttribute("tabindex", control.closest(".cursor") ? "0" : "-1");
    }
  });

  const columns = fitting(props.columns, width);
  const gridTemplateColumns = columns
    .map((column) => (column.grow ? `minmax(${Math.min(column.width, 120)}px, ${column.grow}fr)` : `${column.width}px`))
    .join(" ");
  const first = Math.floor(offset / rowHeight);
  const count = Math.min(items.length - first, Math.ceil(room / rowHeight) + 1);

  /** @param {number} position */
  const row = (position) =>
    h(
      "div",
      {
        key: position,
        id: `${id}-${position}`,
        role: "row",
        class: position === cursor ? "row cursor" : "row",
        style: { gridTemplateColumns, height: `${rowHeight}px` },
        "aria-rowindex": position + 2,
        "aria-selected": position === chosen,
        ...props.attributesOf?.(items[position]),
        onClick: (/** @type {MouseEvent} */ event) => onRowClick(event, position),
      },
      columns.map((column) => h("div", { role: "gridcell", class: column.style }, column.cell(items[position]))),
    );

  return h(
    "div",
    {
      ref,
      class: onChoose ? "table choosable" : "table",
      role: props.attributesOf ? "treegrid" : "grid",
      tabIndex: 0,
      "aria-label": props.label,
      "aria-rowcount": items.length + 1,
      "aria-activedescendant": cursor >= first && cursor < first + count ? `${id}-${cursor}` : undefined,
      "aria-busy": props.isFilling,
      onScroll,
      // With Shift, the browser would select the text of the range.
      onMouseDown: (event) => event.shiftKey && props.onRange && event.preventDefault(),
      onKeyDown,
    },
    h(
      "div",
      { style: { height: `${extent}px` } },
      h(
        "div",
        { class: "window", style: { height: `${height}px` } },
        head > 0 &&
          h(
            "div",
            { role: "row", class: "head", style: { gridTemplateColumns } },
            columns.map((column) => heading(column, props.sort)),
          ),
        h(
          "div",
          { style: { transform: `translateY(${first * rowHeight - offset}px)` } },
          Array.from({ length: count }, (_, i) => row(first + i)),
        ),
        items.length === 0 && h("p", { class: "notice" }, props.empty),
      ),
    ),
  );
}

/**
 * Makes a table. Unlike `h`, this keeps the type of the items.
 * @template T
 * @param {TableProps<T>} props
 */
export function table(props) {
  return h(/** @type {typeof TableOf<T>} */ (TableOf), props);
}
