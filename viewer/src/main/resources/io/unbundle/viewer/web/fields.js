// Any object's fields, in which references are links.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { number } from "shared/format.js";
import { objectLink } from "shared/links.js";
import { changed, go, param } from "shared/route.js";
import { answered, ask, urlOf, useAnswer } from "./api.js";
import { reader, stringChoices, useChosenString } from "./reader.js";
import { Tree } from "./tree.js";

/** @import { Link } from "shared/store.js" */
/** @import { Branch } from "./tree.js" */
/**
 * @typedef {{ name: string, type: string, children: number, target?: Link, text?: string, number?: string,
 *   summary?: string }} Field
 * @typedef {{ place: string, path: string, name: string }} Where A value, by its positions and as in items[1].name.
 * @typedef {{ fields: Field[], count: number }} Level The first of a value's fields or elements.
 */

/** @param {Field} field */
function shownValue({ target, text, number: digits, summary }) {
  if (target) {
    return objectLink(target);
  }
  const style = text !== undefined ? "string" : digits !== undefined ? "digits" : "soft";
  const shown = text !== undefined ? JSON.stringify(text) : (digits ?? summary);
  return h("span", { class: `major mono ${style}`, title: shown }, shown);
}

/**
 * Returns the branches of a level. A long array is cut into runs as long as the first answer.
 * @param {Where} parent
 * @param {Level} level
 * @returns {Branch[]}
 */
function branchesOf(parent, { fields, count }) {
  if (fields.length === count) {
    return fields.map((field, position) => branchOf(parent, position, field));
  }
  return Array.from({ length: Math.ceil(count / fields.length) }, (_, run) => {
    const from = run * fields.length;
    return {
      key: runKey(from),
      label: () =>
        h("span", { class: "soft" }, `[${number(from)} … ${number(Math.min(count, from + fields.length) - 1)}]`),
      load: async () => (await levelAt(parent, from)).fields.map((field, i) => branchOf(parent, from + i, field)),
    };
  });
}

/** @param {number} from */
function runKey(from) {
  return `from${from}`;
}

/**
 * @param {Where} parent
 * @returns {Promise<Level>}
 */
async function levelAt({ place, path }, from = 0) {
  return (await ask(urlOf("fields", { o: place, path, from }))).json();
}

/**
 * Shows a string below the tree, or puts it away.
 * @param {string} name
 */
function toggleString(name) {
  go(changed(stringChoices(name === param("o.field") ? "" : name)), true);
}

/**
 * @param {Where} parent
 * @param {number} position
 * @param {Field} field
 * @returns {Branch}
 */
function branchOf(parent, position, field) {
  const dot = parent.name && !field.name.startsWith("[") ? "." : "";
  const own = { place: parent.place, path: `${parent.path}.${position}`, name: parent.name + dot + field.name };
  return {
    key: String(position),
    label: () => h("span", { class: "major", title: `${field.type} ${field.name}` }, field.name),
    value: () => shownValue(field),
    load: field.children > 0 ? async () => branchesOf(own, await levelAt(own)) : undefined,
    choose: field.text ? () => toggleString(own.name) : undefined,
  };
}

/** @param {{ place: string }} props */
export function Fields({ place }) {
  /** @type {import("./api.js").Answer<Level>} */
  const answer = useAnswer(urlOf("fields", { o: place }));
  const roots = useMemo(
    () => (answer.value ? branchesOf({ place, path: "", name: "" }, answer.value) : []),
    [answer.value],
  );
  const string = useChosenString(place);
  const keys = string.value?.steps.flatMap(({ position, run }) =>
    run === undefined ? position : [runKey(run), position],
  );
  const chosen = param("o.field") && !string.failure ? keys?.join("/") : "";
  return answered(answer, () => [
    h(Tree, { label: "Fields", roots, empty: "No fields.", hasValues: true, chosen }),
    (string.value || string.failure) && reader(string),
  ]);
}
