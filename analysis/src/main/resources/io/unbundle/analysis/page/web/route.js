// The address holds all that is chosen on the page, as #view?name=value, so links, reloads and Back restore it.

import { keepingFocus } from "./focus.js";
import { arrive } from "./visits.js";

/** @typedef {Record<string, string | number | null | undefined>} Choices */

let view = "";
let params = new URLSearchParams();
let onChange = () => {};

function read() {
  const [name, ...query] = location.hash.slice(1).split("?");
  view = name;
  params = new URLSearchParams(query.join("?"));
  arrive();
  onChange();
}

/** @param {() => void} listener */
export function followAddress(listener) {
  onChange = listener;
  addEventListener("hashchange", () => keepingFocus(read));
  read();
}

export function currentView() {
  return view;
}

/** @param {string} name */
export function param(name) {
  return params.get(name) ?? "";
}

/**
 * Returns the address of a view. Empty choices are left out.
 * @param {string} name
 * @param {Choices} choices
 */
export function addressOf(name, choices = {}) {
  const kept = Object.entries(choices).filter(([, value]) => (value ?? "") !== "");
  const query = new URLSearchParams(kept.map(([key, value]) => [key, String(value)]));
  return `#${name}${kept.length > 0 ? "?" : ""}${query}`;
}

/**
 * Returns the present address with some choices changed.
 * @param {Choices} changes
 */
export function changed(changes) {
  return addressOf(view, { ...Object.fromEntries(params), ...changes });
}

/**
 * Returns the present address with another object chosen. Choices named "o.…" were about the last one, and are dropped.
 * @param {string} place
 * @param {Choices} changes
 */
export function withObject(place, changes = {}) {
  const kept = [...params].filter(([name]) => !name.startsWith("o."));
  return addressOf(view, { ...Object.fromEntries(kept), ...changes, o: place });
}

/**
 * @param {string} address
 * @param {boolean} isPassing whether Back should skip it, as it does each letter of a search
 */
export function go(address, isPassing = false) {
  if (isPassing || address === location.hash) {
    history.replaceState(history.state, "", address);
  } else {
    history.pushState(null, "", address);
  }
  keepingFocus(read);
}
