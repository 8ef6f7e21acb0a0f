// The heading, the tabs, and the view that the address names.

import { h, render } from "preact";
import { Dependencies } from "./dependencies.js";
import { Duplicates } from "./duplicates.js";
import { bytes, count, number, sum } from "./format.js";
import { Keywords } from "./keywords.js";
import { Problems } from "./problems.js";
import { addressOf, currentView, followAddress } from "./route.js";
import { Sizes } from "./sizes.js";
import { bundles, findings, objects, problemGroups } from "./store.js";

/** @typedef {Record<string, [string, import("preact").FunctionComponent]>} Views by their name in the address */

/** @type {Views} */
export const ANALYSES = {
  sizes: ["Sizes", Sizes],
  dependencies: ["Dependencies", Dependencies],
  duplicates: ["Duplicates", Duplicates],
  keywords: ["Keywords", Keywords],
  problems: ["Problems", Problems],
};

/** @type {Views} */
let views = {};

/**
 * Where each view was left, so that its tab leads back there.
 * @type {Record<string, string>}
 */
const lastAddresses = {};

function logo() {
  const path = h("path", { d: "M2 2h9v9H2zM2 13h9v9H2zM13 13h9v9h-9zM18 0l6 6-6 6-6-6z" });
  return h("svg", { class: "logo", viewBox: "0 0 24 24", role: "img", "aria-label": "Unbundle" }, path);
}

function totals() {
  const stored = bytes(findings.stored ?? 0);
  const hasOthers = sum(bundles, (bundle) => bundle.stored) < (findings.stored ?? 0);
  const decoded = bytes(sum(bundles, (bundle) => bundle.decoded));
  return h(
    "p",
    { class: "totals" },
    h(
      "span",
      null,
      h("b", null, count(bundles.length, "bundle")),
      ` ${stored} stored`,
      hasOthers && " with other files",
    ),
    h("span", null, h("b", null, count(objects.count, "object")), ` ${decoded} decoded`),
  );
}

/** While objects are listed, the bundle that they have reached tells how far that is. Later tasks do not say. */
function progress() {
  const reached = objects.count > 0 ? objects.columns.bundle[objects.count - 1] : 0;
  const share = findings.cycles || bundles.length < 2 ? {} : { value: reached, max: bundles.length };
  return h("label", { class: "task" }, `${findings.task}…`, h("progress", { key: findings.task, ...share }));
}

/** @param {string} filter */
function filterNote(filter) {
  return h(
    "p",
    { class: "filtered", role: "note" },
    h("b", null, filter ? ["Filtered by ", h("code", null, filter), ". "] : "Filtered. "),
    "Other objects are neither listed nor counted. Bundles, what they need and problems are of the whole build.",
  );
}

function Shell() {
  const current = Object.hasOwn(views, currentView()) ? currentView() : Object.keys(views)[0];
  const problems = sum(problemGroups(), ({ places }) => places.length);
  lastAddresses[current] = location.hash;
  document.title = `${views[current][0]} · ${findings.title ?? "Unbundle"}`;
  const tabs = Object.entries(views).map(([name, [label]]) =>
    h(
      "a",
      { href: lastAddresses[name] || addressOf(name), "aria-current": name === current && "page" },
      label,
      name === "problems" && problems > 0 && h("span", { class: "chip bad" }, number(problems)),
    ),
  );
  const verdict = findings.problems?.length ? "Not everything could be read" : "The build fails its check";
  return [
    h(
      "header",
      { class: "top" },
      logo(),
      h("h1", null, findings.title),
      problems > 0 && h("a", { class: "chip bad", href: addressOf("problems") }, verdict),
      findings.task && progress(),
      totals(),
    ),
    h("nav", { class: "tabs", "aria-label": "Views" }, tabs),
    findings.filter !== undefined && filterNote(findings.filter),
    findings.failure && h("p", { class: "failure", role: "alert" }, findings.failure),
    // The bundles arrive with the title. A view that asked sooner could get an answer that names one before it is known.
    h("main", { key: "main" }, findings.title !== undefined && h(views[current][1], null)),
  ];
}

/** Draws the page from the store and the address. */
export function redraw() {
  render(h(Shell, null), /** @type {HTMLElement} */ (document.getElementById("app")));
}

/** @param {Views} all the first is shown unless the address names another */
export function start(all) {
  views = all;
  document.getElementById("app")?.replaceChildren();
  followAddress(redraw);
}
