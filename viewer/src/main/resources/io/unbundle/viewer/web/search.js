// The search for text inside objects.

import { h } from "preact";
import { count } from "shared/format.js";
import { inspector } from "shared/inspector.js";
import { bundleLink, objectName } from "shared/links.js";
import { emptyText } from "shared/list.js";
import { addressOf, go, param, withObject } from "shared/route.js";
import { bundleAt } from "shared/store.js";
import { table } from "shared/table.js";
import { notice, shortened } from "shared/widgets.js";
import { answered, urlOf, useAnswer } from "./api.js";
import { stringChoices } from "./reader.js";

/** @import { Column } from "shared/table.js" */
/** @typedef {import("shared/store.js").Link & { field: string, line: number, text: string, start: number }} Match */

/**
 * The text on both sides gives way to the words, at the ends that are away from them.
 * @param {Match} match
 */
function excerpt({ text, start }) {
  const end = start + param("q").length;
  return h(
    "span",
    { class: "excerpt mono", title: text },
    h("span", { class: "major before" }, h("span", null, text.slice(0, start).trimStart())),
    h("mark", { class: "major" }, text.slice(start, end)),
    end < text.length && h("span", { class: "major after" }, text.slice(end)),
  );
}

/**
 * @param {Match} match
 * @param {number} position
 */
function addressOfMatch({ place, type, field, line }, position) {
  const tab = type === "TextAsset" && field === "m_Script" ? null : "fields";
  return withObject(place, { match: position, tab, ...stringChoices(field, { line, words: param("q") }) });
}

/** @type {Column<Match>[]} */
const COLUMNS = [
  { title: "Object", width: 150, grow: 2, cell: objectName },
  { title: "Text", width: 220, grow: 4, cell: excerpt },
  {
    title: "Field",
    width: 150,
    grow: 2,
    drop: 1,
    style: "soft",
    cell: (match) => shortened(match.field || "(its bytes)"),
  },
  { title: "Bundle", width: 200, grow: 2, drop: 2, cell: (match) => bundleLink(bundleAt(match.place)) },
];

/** A search reads the whole build, so it waits for Enter. */
function searchForm() {
  /** @param {SubmitEvent} event */
  const onSubmit = (event) => {
    event.preventDefault();
    go(addressOf("text", { q: String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("q")) }));
  };
  const label = "Text inside objects";
  return h(
    "form",
    { onSubmit },
    h("input", {
      key: param("q"),
      type: "search",
      name: "q",
      placeholder: label,
      "aria-label": label,
      defaultValue: param("q"),
    }),
    h("button", { type: "submit" }, "Search"),
  );
}

export function TextSearch() {
  const wanted = param("q");
  /** @type {import("./api.js").Answer<{ matches: Match[], isCut: boolean }>} */
  const answer = useAnswer(wanted && urlOf("search", { q: wanted }));
  const hint = answer.value && `${answer.value.isCut ? "The first " : ""}${count(answer.value.matches.length, "line")}`;
  const results = answered(answer, ({ matches }) =>
    table({
      label: "Matches",
      items: matches,
      columns: COLUMNS,
      empty: emptyText(wanted, ""),
      subject: wanted,
      chosen: param("match") ? Number(param("match")) : -1,
      follows: true,
      onChoose: (match, isPassing) => go(addressOfMatch(match, matches.indexOf(match)), isPassing),
    }),
  );
  return h(
    "div",
    { class: "split" },
    h(
      "div",
      { class: "main" },
      h("div", { class: "bar" }, searchForm(), h("span", { class: "hint", role: "status" }, hint)),
      wanted ? results : notice("Finds text, in any case, in every string field and TextAsset."),
    ),
    inspector(),
  );
}
