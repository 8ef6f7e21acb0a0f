// What the address does not hold: how far each list is scrolled, and which branches are open. Each entry of the history
// has its own notes, so Back finds things as they were left. A new entry starts with those of the one before it.

import { noteAreas, restoreAreas } from "./areas.js";

const MOST_VISITS = 100;
const MOST_NOTES = 100;

/** @typedef {Map<string, { subject: string, value: object }>} Notes */

/** @type {Map<unknown, Notes>} */
const visits = new Map();

/** @type {WeakMap<Notes, import("./areas.js").Areas>} */
const areas = new WeakMap();

/** @type {Notes} */
let notes = new Map();
let isKnown = false;

/** Turns to the notes of the history's present entry. */
export function arrive() {
  const left = notes;
  areas.set(left, noteAreas());
  isKnown = visits.has(history.state);
  if (!isKnown) {
    // Entries outlive a reload, so a count would repeat their numbers.
    history.replaceState(Math.random(), "");
    visits.set(history.state, new Map([...notes].slice(-MOST_NOTES)));
  }
  notes = visits.get(history.state) ?? notes;
  restoreAreas(notes === left ? undefined : areas.get(notes));
  if (visits.size > MOST_VISITS) {
    visits.delete(visits.keys().next().value);
  }
}

/** Tells whether the page has been at this entry before, as it has after Back. */
export function isRevisit() {
  return isKnown;
}

export function currentNotes() {
  return notes;
}
