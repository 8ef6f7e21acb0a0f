// What a scene or a game object draws.

import { h } from "preact";
import { Model } from "./model.js";

/** @param {{ of: import("./api.js").Query }} props */
export function Drawing({ of }) {
  return h(Model, { of });
}
