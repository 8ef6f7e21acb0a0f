// The list beside the objects that narrows them by type, bundle, folder or script.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { entriesIn, trail } from "./folders.js";
import { number } from "./format.js";
import { compareTexts } from "./query.js";
import { changed, go, param } from "./route.js";
import { bundles, objects, texts } from "./store.js";
import { table } from "./table.js";
import { choiceOf, choices, shortened } from "./widgets.js";

/** @typedef {{ key: string, name: string, objects: number }} Facet */

const FACETS = { type: "Type", bundle: "Bundle", folder: "Folder", script: "Script" };

/** Only Sizes leads to these. */
const GROUPS = { format: "Format", root: "Charged to the root", roots: "Charged to the roots in the folder" };

/** @param {"type" | "path" | "script"} name */
function countBy(name) {
  const column = objects.columns[name];
  const counts = new Uint32Array(texts.length);
  for (let row = 0; row < objects.count; row++) {
    counts[column[row]]++;
  }
  return texts.flatMap((key, text) =>
    text > 0 && counts[text] > 0 ? [{ key, name: key, objects: counts[text], decoded: 0, stored: 0, memory: 0 }] : [],
  );
}

/**
 * @param {string} facet
 * @returns {Facet[]}
 */
function facetsOf(facet) {
  if (facet === "bundle") {
    return bundles.map((bundle) => ({ key: String(bundle.number), name: bundle.name, objects: bundle.objects }));
  }
  const found =
    facet === "folder"
      ? entriesIn(countBy("path"), param("folder")).filter((entry) => entry.isFolder)
      : countBy(facet === "type" ? "type" : "script");
  return found.sort((a, b) => compareTexts(a.name, b.name));
}

export function Facets() {
  const facet = choiceOf("by", FACETS);
  const folder = param("folder");
  const items = useMemo(() => facetsOf(facet), [facet, folder, objects.version]);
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
      h(
        "a",
        { class: "chip on removes", href: changed({ [facet]: null }), title: `${label}: click to remove` },
        shortened((facet === "bundle" && bundles[Number(param(facet))]?.name) || param(facet)),
      ),
    );
}
