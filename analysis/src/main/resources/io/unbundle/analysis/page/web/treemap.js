// Tiles whose areas are their amounts. Each is a link, so the keyboard reaches it.

import { h } from "preact";
import { useSize } from "./measure.js";
import { shortened } from "./widgets.js";

/**
 * @typedef {{ name: string, amount: number, caption: string, href?: string }} Tile
 * @typedef {{ left: number, top: number, width: number, height: number }} Area
 */

/** A narrower tile has no room for the folders of its name. */
const WIDE_TILE = 260;

const HUES = [185, 250, 40, 330, 140, 285, 75, 215, 10, 165];

/**
 * Lays amounts out in strips along the shorter side, and ends a strip when one more would make it less square.
 * @param {number[]} amounts largest first, and none of them 0
 * @param {Area} whole
 */
function squarify(amounts, whole) {
  /** @type {Area[]} */
  const areas = [];
  let { left, top, width, height } = whole;
  const scale = (width * height) / amounts.reduce((total, amount) => total + amount, 0);
  while (areas.length < amounts.length) {
    const side = Math.min(width, height);
    const rest = amounts.slice(areas.length).map((amount) => amount * scale);
    /** @param {number} length */
    const depthOf = (length) => rest.slice(0, length).reduce((total, area) => total + area, 0) / side;
    /** @param {number} length */
    const skew = (length) => Math.max(rest[0] / depthOf(length) ** 2, depthOf(length) ** 2 / rest[length - 1]);
    let length = 1;
    while (length < rest.length && skew(length + 1) <= skew(length)) {
      length++;
    }
    const depth = depthOf(length);
    const isColumn = width >= height;
    let along = 0;
    for (const area of rest.slice(0, length)) {
      areas.push(
        isColumn
          ? { left, top: top + along, width: depth, height: area / depth }
          : { left: left + along, top, width: area / depth, height: depth },
      );
      along += area / depth;
    }
    [left, width, top, height] = isColumn
      ? [left + depth, width - depth, top, height]
      : [left, width, top + depth, height - depth];
  }
  return areas;
}

/** @param {{ tiles: Tile[] }} props */
export function Treemap({ tiles }) {
  const { ref, width, height } = useSize();
  const areas =
    width * height > 0
      ? squarify(
          tiles.map((tile) => tile.amount),
          { left: 0, top: 0, width, height },
        )
      : [];
  return h(
    "div",
    { ref, class: "treemap" },
    areas.map((area, position) => {
      const { name, caption, href } = tiles[position];
      const style = Object.fromEntries(Object.entries(area).map(([side, pixels]) => [side, `${pixels}px`]));
      const label = `${name}, ${caption}`;
      const shown = area.width < WIDE_TILE ? name.slice(name.lastIndexOf("/", name.length - 2) + 1) : name;
      return h(
        "a",
        { href, title: label, "aria-label": label, style: { ...style, "--hue": HUES[position % HUES.length] } },
        area.width > 56 && area.height > 44 && h("div", null, shortened(shown), h("small", null, caption)),
      );
    }),
  );
}
