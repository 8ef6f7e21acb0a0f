// Shows groups whose keys are paths, one folder at a time.

import { h } from "preact";
import { changed } from "./route.js";

/** @import { Group } from "./store.js" */
/** @typedef {Group & { name: string, isFolder: boolean, isNested: boolean }} Entry Nested if there is more below it. */

/**
 * Returns what lies directly in a folder, with each folder in it added up. Groups share memory, so a folder has that of
 * its largest.
 * @param {Group[]} groups
 * @param {string} folder empty, or ending in a slash
 */
export function entriesIn(groups, folder) {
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
      entry.memory = Math.max(entry.memory, group.memory);
      entry.isNested = true;
    } else {
      const name = key.slice(folder.length) || "(in this folder)";
      entries.set(key, { ...group, key, name, isFolder: slash >= 0, isNested: key !== group.key });
    }
  }
  return [...entries.values()];
}

/**
 * Shows the way to a folder, with a link to each above it.
 * @param {string} name its name in the address
 * @param {string} folder
 * @param {import("./route.js").Choices} also
 */
export function trail(name, folder, also = {}) {
  const names = folder.split("/").slice(0, -1);
  return h(
    "nav",
    { class: "trail", "aria-label": "Folders" },
    h("a", { href: changed({ ...also, [name]: null }) }, "All"),
    names.map((each, depth) =>
      h("a", { href: changed({ ...also, [name]: `${names.slice(0, depth + 1).join("/")}/` }) }, each),
    ),
  );
}
