// State that outlives its component, in the notes of visits.js.

import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { currentView } from "./route.js";
import { currentNotes, isRevisit } from "./visits.js";

/** What the panel around a component is about. */
export const PanelSubject = createContext("");

/**
 * Returns some state, and a function that changes parts of it.
 * @template {object} T
 * @param {string} name unique in its view or panel
 * @param {T} initial
 * @param {string} subject when this changes, the state starts again
 * @returns {[T, (changes: Partial<T>) => void]}
 */
export function useKept(name, initial, subject = "") {
  const key = `${useContext(PanelSubject) || currentView()} ${name}`;
  const [, setVersion] = useState(0);
  const read = () => {
    const note = currentNotes().get(key);
    return note?.subject === subject ? /** @type {T} */ (note.value) : initial;
  };
  /** @param {T} value */
  const write = (value) => {
    // The notes that were used last come last, and are the last to be forgotten.
    currentNotes().delete(key);
    currentNotes().set(key, { subject, value });
  };
  write(read());
  return [
    read(),
    (changes) => {
      write({ ...read(), ...changes });
      setVersion((last) => last + 1);
    },
  ];
}

/**
 * Does something when a component appears, unless Back or Forward has brought it. A link must show what it leads to,
 * even if that was chosen before and has been scrolled away since.
 * @param {() => void} action
 */
export function useNewArrival(action) {
  useLayoutEffect(() => (isRevisit() ? undefined : action()), []);
}
