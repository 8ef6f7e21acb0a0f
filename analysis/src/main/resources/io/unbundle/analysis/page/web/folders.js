// Shows groups whose keys are paths, one folder at a time.

import { h } from "preact";
import { changed } from "./route.js";

/** @import { Group } from "./store.js" */
/** @typedef {Group & { name: string, isFolder: boolean }} Entry */

/**
 * Returns what lies directly in a folder, with each folder in it added up.
 * @param {Group[]} groups
 * @param {string} folder empty, or ending in a slash
 * @param {boolean} overlap whether the groups share memory, so that a folder has that of its largest
 */
export function entriesIn(groups, folder, overlap = false) {
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (const group of groups.filter(({ key }) => key.startsWith(folder))) {
    const slash = group.key.indexOf("/", folder.length + 1);
    const key = slash < 0 ? group.key : group.key.slice(0, slash + 1);
    const entry = entries.get(key);
    if (entry) {
      entry.objects += group.objects;
      entry.decoded += group.decoded;
      entry.stored += group.stored;
      entry.memory = overlap ? Math.max(entry.memory, group.memory) : entry.memory + group.memory;
    } else {
      entries.set(key, { ...group, key, name: key.slice(folder.length) || "(in this folder)", isFolder: slash >= 0 });
    }
  }
  return [...entries.values()];
}

/**
 * Shows the way to a folder, with a link to each above it.
 * @param {string} name its name in the address
 * @param {string} folder
 */
export function trail(name, folder) {
  const names = folder.split("/").slice(0, -1);
  return h(
    "nav",
    { class: "trail", "aria-label": "Folders" },
    h("a", { href: changed({ [name]: null }) }, "All"),
    names.map((each, depth) => h("a", { href: changed({ [name]: `${names.slice(0, depth + 1).join("/")}/` }) }, each)),
  );
}
