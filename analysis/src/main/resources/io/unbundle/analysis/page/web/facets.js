// The list beside the objects that narrows them by type, bundle, folder or script.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { entriesIn, trail } from "./folders.js";
import { number } from "./format.js";
import { compareTexts, select } from "./query.js";
import { changed, go, param } from "./route.js";
import { bundles, objects, texts } from "./store.js";
import { table } from "./table.js";
import { choiceOf, choices, removable, shortened } from "./widgets.js";

/** @import { Filters } from "./query.js" */
/** @typedef {{ key: string, name: string, objects: number }} Facet */

const FACETS = { type: "Type", bundle: "Bundle", folder: "Folder", script: "Script" };

/** Only Sizes leads to these. */
const GROUPS = { format: "Format", root: "Charged to the root", roots: "Charged to the roots in the folder" };

/**
 * @param {Uint32Array} rows
 * @param {"type" | "path" | "script" | "bundle"} name
 * @param {string[]} names what the column's numbers stand for
 */
function countBy(rows, name, names) {
  const column = objects.columns[name];
  const counts = new Uint32Array(names.length);
  for (let i = 0; i < rows.length; i++) {
    counts[column[rows[i]]]++;
  }
  return names.flatMap((text, value) =>
    text && counts[value] > 0
      ? [{ key: name === "bundle" ? String(value) : text, name: text, objects: counts[value] }]
      : [],
  );
}

/**
 * @param {string} facet
 * @param {Uint32Array} rows
 * @returns {Facet[]}
 */
function facetsOf(facet, rows) {
  if (facet === "bundle") {
    const names = bundles.map(({ name }) => name);
    return countBy(rows, "bundle", names);
  }
  const paths = () => countBy(rows, "path", texts).map((path) => ({ ...path, decoded: 0, stored: 0, memory: 0 }));
  const found =
    facet === "folder"
      ? entriesIn(paths(), param("folder")).filter((entry) => entry.isFolder)
      : countBy(rows, facet === "type" ? "type" : "script", texts);
  return found.sort((a, b) => compareTexts(a.name, b.name));
}

/**
 * Offers only what the other filters leave, so that no row leads to an empty list. Typing does not count again.
 * @param {{ order: Uint32Array, filters: Filters }} props
 */
export function Facets({ order, filters }) {
  const facet = choiceOf("by", FACETS);
  const folder = param("folder");
  const others = { ...filters, search: "", [facet]: "" };
  const items = useMemo(
    () => facetsOf(facet, select(order, others).rows),
    [facet, folder, objects.version, JSON.stringify(others), filters.charges],
  );
  return h(
    "aside",
    { class: "facets" },
    h("div", { class: "bar" }, choices("by", FACETS)),
    facet === "folder" && folder && trail("folder", folder),
    table({
      label: `Objects by ${facet}`,
      items,
      columns: [
        { title: "", width: 100, grow: 1, cell: (item) => shortened(item.name) },
        { title: "", width: 76, style: "number", cell: (item) => h("span", { class: "soft" }, number(item.objects)) },
      ],
      empty: `No ${facet}s.`,
      rowHeight: 30,
      subject: facet + folder,
      chosen: items.findIndex((item) => item.key === param(facet)),
      onChoose: ({ key }) => go(changed({ [facet]: key === param(facet) ? null : key })),
    }),
  );
}

/** Shows the facets in force, each as a link that takes it away. */
export function chips() {
  return Object.entries({ ...FACETS, ...GROUPS })
    .filter(([facet]) => param(facet))
    .map(([facet, label]) =>
      removable(
        shortened((facet === "bundle" && bundles[Number(param(facet))]?.name) || param(facet)),
        changed({ [facet]: null }),
        `${label}: click to remove`,
      ),
    );
}
