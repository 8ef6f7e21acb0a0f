// How objects and bundles look wherever they are named.

import { h } from "preact";
import { useState } from "preact/hooks";
import { host } from "./host.js";
import { markedName } from "./names.js";
import { addressOf, currentView, param, withObject } from "./route.js";
import { useSettled } from "./table.js";

/** @import { Bundle, Link } from "./store.js" */
/** @import { Finder } from "./words.js" */

/** @param {string} text */
export function hueOf(text) {
  return [...text].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0) * 7) % 360, 190);
}

/** @param {{ object: Link }} props */
function Icon({ object }) {
  const source = host.thumbnailOf(object);
  const isDue = useSettled() || source?.startsWith("data:");
  const [isLoaded, setLoaded] = useState(false);
  const capitals = object.type.replace(/[^A-Z]|(?<=\d)D/g, "");
  return h(
    "span",
    {
      class: isLoaded ? "icon checks" : "icon",
      style: { "--hue": hueOf(object.type) },
      "data-letters": (capitals.length > 1 ? capitals : object.type).slice(0, 2),
      "aria-hidden": true,
    },
    source && isDue && h("img", { src: source, alt: "", hidden: !isLoaded, onLoad: () => setLoaded(true) }),
  );
}

/** @param {Link} object */
export function objectName(object) {
  return foundObject(object);
}

/**
 * @param {Link} object
 * @param {Finder} [finder] marks its words
 */
export function foundObject(object, finder) {
  const name = object.name ? markedName(object.name, finder) : h("span", { class: "soft major" }, object.type);
  return h("span", { class: "named" }, h(Icon, { key: object.place, object }), name);
}

/**
 * Returns an address that shows an object in Hierarchy, with the tree opened to it.
 * @param {string} place
 */
export function hierarchyAddress(place) {
  return addressOf("hierarchy", { o: place });
}

/**
 * Returns an address that shows an object, beside the present list if that has an inspector.
 * @param {string} place
 */
export function objectAddress(place) {
  if (currentView() === "hierarchy") {
    return hierarchyAddress(place);
  }
  return param("o") ? withObject(place, { tab: null }) : addressOf("objects", { o: place });
}

/** @param {Link} object */
export function objectLink(object) {
  return h("a", { class: "link", href: objectAddress(object.place) }, objectName(object));
}

/** @param {Bundle} bundle */
export function bundleLink(bundle) {
  return foundBundle(bundle);
}

/**
 * @param {Bundle} bundle
 * @param {Finder} [finder] marks its words
 */
export function foundBundle(bundle, finder) {
  const href = addressOf("dependencies", { b: bundle.number });
  return h("a", { class: "link", href }, markedName(bundle.name, finder));
}
