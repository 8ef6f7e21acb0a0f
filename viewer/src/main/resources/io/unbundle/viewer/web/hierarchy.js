// Scenes and prefabs as trees.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { count, number } from "shared/format.js";
import { inspector } from "shared/inspector.js";
import { bundleLink, objectName } from "shared/links.js";
import { emptyText } from "shared/list.js";
import { compareTexts } from "shared/query.js";
import { go, param, withObject } from "shared/route.js";
import { bundleAt, findings, objectAt } from "shared/store.js";
import { panel, searchBox, shortened } from "shared/widgets.js";
import { answered, ask, failure, urlOf, useAnswer } from "./api.js";
import { downloadButton } from "./download.js";
import { Drawing } from "./drawing.js";
import { findsTable, useFinds } from "./finds.js";
import { sceneKey, treePathOf, useLineage } from "./lineage.js";
import { Tree } from "./tree.js";

/** @import { Link } from "shared/store.js" */
/** @import { Query } from "./api.js" */
/** @import { Branch } from "./tree.js" */

/** @param {Query} parent */
async function childrenOf(parent) {
  /** @type {{ children: (Link & { isActive: boolean, isLeaf: boolean })[] }} */
  const { children } = await (await ask(urlOf("children", parent))).json();
  return children.map(gameObjectBranch);
}

/**
 * @param {Link & { isActive?: boolean, isLeaf?: boolean }} object
 * @returns {Branch}
 */
function gameObjectBranch(object) {
  const { place, isActive = true, isLeaf } = object;
  return {
    key: place,
    label: () => [objectName(object), !isActive && h("span", { class: "chip" }, "inactive")],
    load: isLeaf ? undefined : () => childrenOf({ o: place }),
    choose: (path, isPassing) => go(withObject(place, { at: path }), isPassing),
  };
}

/**
 * @param {string} name
 * @param {number} scene
 * @returns {Branch}
 */
function sceneBranch(name, scene) {
  return {
    key: sceneKey(scene),
    label: () => objectName({ place: "", name, type: "Scene" }),
    load: () => childrenOf({ scene }),
    choose: (path, isPassing) => go(withObject("", { at: path }), isPassing),
  };
}

/** @param {number} row */
function prefabBranch(row) {
  const object = objectAt(row);
  const bundle = bundleAt(object.place);
  return {
    ...gameObjectBranch(object),
    text: `${object.name} ${object.path} ${bundle.name}`,
    label: () => [objectName(object), h("span", { class: "aside" }, bundleLink(bundle))],
  };
}

/** @param {string[]} scenes */
function scenePanel(scenes) {
  const scene = scenes.findIndex((_, position) => param("at") === sceneKey(position));
  const download = downloadButton({ scene });
  return (
    scene >= 0 &&
    panel({ title: shortened(scenes[scene]), name: "at", actions: download }, h(Drawing, { key: scene, of: { scene } }))
  );
}

/** A row that is chosen in the tree puts its path in the address. A link knows only its object. */
function useChosenPath() {
  const isKnown = !param("o") || param("at").split("/").at(-1) === param("o");
  const lineage = useLineage(isKnown ? "" : param("o"));
  return isKnown ? param("at") : lineage.failure ? "" : lineage.value && treePathOf(lineage.value);
}

export function Hierarchy() {
  /** @type {import("./api.js").Answer<{ scenes: string[] }>} */
  const answer = useAnswer("scenes");
  const scenes = answer.value?.scenes ?? [];
  const { prefabs } = findings;
  const roots = useMemo(
    () => [
      ...scenes.map(sceneBranch),
      ...(prefabs ?? []).map(prefabBranch).sort((a, b) => compareTexts(a.text, b.text)),
    ],
    [answer.value, prefabs],
  );
  const finds = useFinds(scenes);
  const chosen = useChosenPath();
  const empty = prefabs ? emptyText(param("q"), "No scenes or prefabs.") : "Looking for prefabs…";
  const list = () =>
    finds ? findsTable(finds, scenes, empty) : h(Tree, { label: "Scenes and prefabs", roots, chosen, empty });
  const totals = `${count(scenes.length, "scene")} · ${prefabs ? count(prefabs.length, "prefab") : "prefabs follow"}`;
  return h(
    "div",
    { class: "split" },
    h(
      "div",
      { class: "main" },
      h(
        "div",
        { class: "bar" },
        searchBox("Search the hierarchy"),
        h("span", { class: "hint", role: "status" }, finds ? `${number(finds.length)} found` : totals),
      ),
      answer.failure ? [failure(answer.failure), list()] : answered(answer, list),
    ),
    inspector() || scenePanel(scenes),
  );
}
