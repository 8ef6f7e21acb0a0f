// What could not be read and what the default rules find, with each cause and its remedy said once and in full.

import { h } from "preact";
import { count, sum } from "./format.js";
import { bundleLink } from "./links.js";
import { emptyText } from "./list.js";
import { wordsOf } from "./query.js";
import { param } from "./route.js";
import { fileAt, findings, problemGroups } from "./store.js";
import { notice, pending, searchBox, some } from "./widgets.js";

/** @import { Problem, ProblemGroup } from "./store.js" */

const SOUND = "Everything could be read, and there is no missing bundle, dangling reference or wrong CRC.";

/** @param {Problem} problem */
function fileOf({ file }) {
  // The answer to a request of the viewer's may name a file that is still on its way.
  return file === undefined ? undefined : fileAt(file);
}

/**
 * @param {Problem} problem
 * @param {boolean} withReason
 */
function placeOf(problem, withReason) {
  const file = fileOf(problem);
  const place = [file && bundleLink(file), h("span", null, problem.where)];
  return withReason ? [h("p", null, problem.reason), h("span", { class: "soft" }, "Found in"), place] : place;
}

/** @param {ProblemGroup} group */
export function problemCard({ remedy, places, cause = places[0].reason }) {
  const reasonsDiffer = places.some(({ reason }) => reason !== cause);
  return h(
    "article",
    { key: cause, class: "problem" },
    h("h2", null, cause),
    h("p", { class: "remedy" }, h("b", null, "What to do: "), remedy),
    h(
      "details",
      { open: places.length <= 3 },
      h("summary", null, count(places.length, "place")),
      some(places, (problem) => placeOf(problem, reasonsDiffer)),
    ),
  );
}

export function Problems() {
  if (!findings.problems) {
    return pending();
  }
  const words = wordsOf(param("q"));
  /**
   * @param {ProblemGroup} group
   * @param {Problem} problem
   */
  const matches = ({ cause }, problem) => {
    const text = [cause, fileOf(problem)?.name, problem.where, problem.reason].join("\n").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const groups = problemGroups()
    .map((group) => ({ ...group, places: group.places.filter((problem) => matches(group, problem)) }))
    .filter(({ places }) => places.length > 0);
  const problems = sum(groups, ({ places }) => places.length);
  const hint = `${count(problems, "problem")} · ${count(groups.length, "cause")}`;
  const isFinal = !findings.task && !findings.failure;
  return h(
    "div",
    { class: "main" },
    h("div", { class: "bar" }, searchBox("Search problems"), h("span", { class: "hint", role: "status" }, hint)),
    h(
      "div",
      { class: "scrolls" },
      groups.map(problemCard),
      groups.length === 0 && notice(emptyText(param("q"), isFinal ? SOUND : "No problems so far.")),
    ),
  );
}
