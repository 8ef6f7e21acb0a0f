// Picks the preview of an object.

import { h } from "preact";
import { objectLink } from "shared/links.js";
import { section, some } from "shared/widgets.js";
import { answered, urlOf, useAnswer } from "./api.js";
import { Clip } from "./clip.js";
import { Drawing } from "./drawing.js";
import { Fields } from "./fields.js";
import { Font, Media } from "./media.js";
import { Model } from "./model.js";
import { partsPreview } from "./parts.js";
import { spritePreview, texturePreview } from "./picture.js";
import { hexDump, textPreview } from "./text.js";

/** @import { Link } from "shared/store.js" */
/** @import { Parts } from "./parts.js" */
/** @import { Sprite, Texture } from "./picture.js" */
/**
 * @typedef {{ kind: "gameObject", draws: boolean, parent?: Link, components: Link[] }} GameObject
 * @typedef {Texture | Sprite | Parts | GameObject | { kind: "model" | "audio" | "video" | "font" }
 *   | { kind: "clip", swapsSprites: boolean }
 *   | { kind: "text", text: string, isCut: boolean } | { kind: "bytes", hex: string, isCut: boolean }
 *   | { kind: "none", reason?: string }} Described
 */

/**
 * @param {string} place
 * @param {GameObject} object
 */
function gameObjectPreview(place, { draws, parent, components }) {
  return [
    draws && h(Drawing, { of: { o: place } }),
    h(
      "div",
      { class: draws ? "scrolls below" : "scrolls" },
      section("Components", some(components, objectLink)),
      parent && section("Parent", objectLink(parent)),
    ),
  ];
}

/**
 * @param {string} place
 * @param {Described} preview
 */
function show(place, preview) {
  switch (preview.kind) {
    case "texture":
      return texturePreview(place, preview);
    case "sprite":
      return spritePreview(place, preview);
    case "parts":
      return partsPreview(preview);
    case "gameObject":
      return gameObjectPreview(place, preview);
    case "model":
      return h(Model, { place });
    case "audio":
    case "video":
      return h(Media, { place, kind: preview.kind });
    case "clip":
      return h(Clip, { place, swapsSprites: preview.swapsSprites });
    case "font":
      return h(Font, { place });
    case "text":
      return textPreview(preview.text, preview.isCut);
    case "bytes":
      return textPreview(hexDump(preview.hex), preview.isCut);
    default:
      return [preview.reason && h("p", { class: "remark" }, `No preview: ${preview.reason}`), h(Fields, { place })];
  }
}

/** @param {{ place: string }} props */
export function Preview({ place }) {
  /** @type {import("./api.js").Answer<Described>} */
  const answer = useAnswer(urlOf("preview", { o: place }));
  return answered(answer, (preview) => show(place, preview));
}
