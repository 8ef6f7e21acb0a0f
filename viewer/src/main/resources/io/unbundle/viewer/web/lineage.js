// Where a game object or a component lies: its scene or prefab, and the game objects down to it.

import { h } from "preact";
import { hierarchyAddress, objectAddress } from "shared/links.js";
import { addressOf, currentView, param } from "shared/route.js";
import { shortened } from "shared/widgets.js";
import { urlOf, useAnswer } from "./api.js";

/** @typedef {{ scene?: { number: number, path: string }, steps: import("shared/store.js").Link[] }} Lineage */

/**
 * @param {string} place nothing is asked while it is empty
 * @returns {import("./api.js").Answer<Lineage>} with no steps for an object of another kind
 */
export function useLineage(place) {
  return useAnswer(place && urlOf("lineage", { o: place }));
}

/**
 * Returns a scene's key in the tree of Hierarchy. A game object's is its place.
 * @param {number} scene
 */
export function sceneKey(scene) {
  return `scene${scene}`;
}

/** @param {Lineage} lineage */
export function treePathOf({ scene, steps }) {
  return [...(scene ? [sceneKey(scene.number)] : []), ...steps.map(({ place }) => place)].join("/");
}

/**
 * @param {string} style
 * @param {string} href
 */
function link(style, href) {
  return h("a", { class: `chip on ${style}`, href }, "Show in Hierarchy");
}

/** @param {{ place: string, path: string }} props the path is that of its prefab's file, if that is known */
export function Whereabouts({ place, path }) {
  const { value, failure } = useLineage(place);
  if (failure) {
    return h("p", { class: "remark" }, `Its place in the hierarchy cannot be read: ${failure}`);
  }
  if (!value?.steps.length) {
    return null;
  }
  const { scene, steps } = value;
  const isInTree = currentView() === "hierarchy" && !param("q");
  const top = scene ? addressOf("hierarchy", { at: sceneKey(scene.number) }) : hierarchyAddress(steps[0].place);
  return h(
    "div",
    { class: "whereabouts" },
    h(
      "nav",
      { class: "trail", "aria-label": "Path" },
      (scene || path) && h("a", { href: top }, shortened(scene?.path ?? path)),
      steps.map((step) => h("a", { href: objectAddress(step.place) }, step.name || step.type)),
    ),
    !isInTree && link("with-panel", hierarchyAddress(place)),
    // In a narrow window the panel would hide the tree.
    link("without-panel", addressOf("hierarchy", { at: treePathOf(value) })),
  );
}
