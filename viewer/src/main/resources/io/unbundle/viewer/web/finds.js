// What the search of Hierarchy finds. It looks through the list of objects, so it asks the server for no tree.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { foundBundle, foundObject } from "shared/links.js";
import { markedName } from "shared/names.js";
import { bestFirst, RANKS, rankRows } from "shared/query.js";
import { go, param, withObject } from "shared/route.js";
import { bundleAt, findings, objectAt, objects, rowOf, texts } from "shared/store.js";
import { table, useSettled } from "shared/table.js";
import { shortened } from "shared/widgets.js";
import { bitsOf, findersOf } from "shared/words.js";
import { sceneKey, useLineage } from "./lineage.js";

/** @import { Column } from "shared/table.js" */
/** @typedef {number} Find the row of a game object, or the complement of a scene's number */

/**
 * A game object needs a word in its own name, or the name of a scene would find all that is in it.
 * @param {string} search
 */
function gameObjectsMatching(search) {
  const ranks = rankRows(search);
  const gameObject = texts.indexOf("GameObject");
  const prefabs = new Set(findings.prefabs);
  const { type } = objects.columns;
  const order = new Uint32Array(ranks.length);
  for (let row = 0; row < ranks.length; row++) {
    order[row] = row;
    if (type[row] !== gameObject || (ranks[row] === RANKS.outsideName && !prefabs.has(row))) {
      ranks[row] = RANKS.none;
    }
  }
  return bestFirst(order, ranks);
}

/**
 * @param {string[]} scenes
 * @param {string} search
 */
function find(scenes, search) {
  const { text, all } = findersOf(search);
  const first = scenes.flatMap((path, scene) => (bitsOf(path, text) === all ? ~scene : []));
  const rows = gameObjectsMatching(search);
  const finds = new Int32Array(first.length + rows.length);
  finds.set(first);
  finds.set(rows, first.length);
  return finds;
}

/**
 * Returns what the search in the address finds, or nothing if there is none.
 * @param {string[]} scenes
 */
export function useFinds(scenes) {
  const search = param("q").trim();
  return useMemo(() => (search ? find(scenes, search) : undefined), [scenes.length, search, objects.version]);
}

/**
 * Tells apart the many that have one name.
 * @param {{ place: string }} props
 */
function Parents({ place }) {
  const { value, failure } = useLineage(useSettled() ? place : "");
  const names = value?.steps.slice(0, -1).map(({ name }) => name) ?? [];
  return failure ? h("span", { class: "major failed", title: failure }, failure) : shortened(names.join("/"));
}

/**
 * @param {string[]} scenes
 * @returns {Column<Find>[]}
 */
function columnsOf(scenes) {
  const { text, path, bundle } = findersOf(param("q"));
  return [
    {
      title: "Name",
      width: 200,
      grow: 4,
      cell: (row) => foundObject(row < 0 ? { place: "", name: scenes[~row], type: "Scene" } : objectAt(row), text),
    },
    {
      title: "Under",
      width: 150,
      grow: 3,
      drop: 1,
      style: "soft",
      cell: (row) => row >= 0 && h(Parents, { key: row, place: objectAt(row).place }),
    },
    {
      title: "Scene or prefab",
      width: 170,
      grow: 3,
      drop: 2,
      style: "soft",
      cell: (row) => row >= 0 && markedName(objectAt(row).path, path),
    },
    {
      title: "Bundle",
      width: 230,
      grow: 3,
      drop: 3,
      cell: (row) => row >= 0 && foundBundle(bundleAt(objectAt(row).place), bundle),
    },
  ];
}

/**
 * @param {Int32Array} finds
 * @param {string[]} scenes
 * @param {string} empty
 */
export function findsTable(finds, scenes, empty) {
  const row = param("o") ? rowOf(param("o")) : -1;
  const scene = param("o") ? -1 : scenes.findIndex((_, number) => param("at") === sceneKey(number));
  return table({
    label: "Found in scenes and prefabs",
    items: finds,
    columns: columnsOf(scenes),
    empty,
    rowHeight: 32,
    subject: param("q"),
    chosen: row >= 0 ? finds.indexOf(row) : scene >= 0 ? finds.indexOf(~scene) : -1,
    follows: true,
    onChoose: (found, isPassing) =>
      go(
        found < 0 ? withObject("", { at: sceneKey(~found) }) : withObject(objectAt(found).place, { at: null }),
        isPassing,
      ),
  });
}
