// The buttons that save objects.

import { h } from "preact";
import { number } from "shared/format.js";
import { objectAt } from "shared/store.js";
import { urlOf } from "./api.js";

const MOST_AT_ONCE = 100_000;

/** @param {import("./api.js").Query} subject an object or a scene */
export function downloadButton(subject) {
  return h("a", { class: "button", href: urlOf("file", subject), download: "" }, "Download");
}

/**
 * A form lets the browser save the archive as it arrives.
 * @param {string} label
 * @param {Uint32Array} rows
 */
export function zipButton(label, rows) {
  /** @param {{ formData: FormData }} event */
  const onformdata = ({ formData }) =>
    formData.set("objects", Array.from(rows, (row) => objectAt(row).place).join(" "));
  const disabled = rows.length === 0 || rows.length > MOST_AT_ONCE;
  return h(
    "form",
    { class: "download", method: "post", action: "files", onformdata },
    h("button", { type: "submit", disabled, title: `A zip file of up to ${number(MOST_AT_ONCE)} objects` }, label),
  );
}
