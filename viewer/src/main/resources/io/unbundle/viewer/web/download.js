// The buttons that save objects.

import { h, render } from "preact";
import { number } from "shared/format.js";
import { objectAt } from "shared/store.js";
import { ask, reasonOf, urlOf } from "./api.js";
import { button } from "./controls.js";

const MOST_AT_ONCE = 100_000;

/** The browser reads a file some time after it is told to save it. */
const KEPT_MILLIS = 60_000;

/**
 * The downloads that are under way or have failed, by their address. They outlast the panel that started them.
 * @type {Map<string, { failure?: string }>}
 */
const downloads = new Map();
const corner = document.createElement("div");

/**
 * @param {string} url
 * @param {{ failure?: string }} [state] none once it is over
 */
function tell(url, state) {
  if (state) {
    downloads.set(url, state);
  } else {
    downloads.delete(url);
  }
  const lines = [...downloads].map(([key, { failure }]) =>
    failure
      ? h(
          "p",
          { key, class: "failure", role: "alert" },
          `The download failed: ${failure}`,
          button("Dismiss", () => tell(key)),
        )
      : h("p", { key, class: "awaited", role: "status" }, "Preparing the download…"),
  );
  render(h("div", { class: "downloads" }, lines), document.body.appendChild(corner));
}

/** @param {Response} response */
async function saveFile(response) {
  const blob = await response.blob().catch(() => {
    throw new Error("it broke off; if the viewer still runs, Problems has the reason");
  });
  const name = response.headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = decodeURIComponent(name);
  link.click();
  setTimeout(URL.revokeObjectURL, KEPT_MILLIS, link.href);
}

/**
 * The page fetches the file itself, since a browser that follows a link does not show the server's reason.
 * @param {string} url
 */
async function download(url) {
  if (downloads.has(url) && !downloads.get(url)?.failure) {
    return;
  }
  tell(url, {});
  try {
    await saveFile(await ask(url));
    tell(url);
  } catch (error) {
    tell(url, { failure: reasonOf(error) });
  }
}

/** @param {import("./api.js").Query} subject an object or a scene */
export function downloadButton(subject) {
  const href = urlOf("file", subject);
  /** @param {Event} event */
  const onClick = (event) => {
    event.preventDefault();
    download(href);
  };
  return h("a", { class: "button", href, download: "", onClick }, "Download");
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
