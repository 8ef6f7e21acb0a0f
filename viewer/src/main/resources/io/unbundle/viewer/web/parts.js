// The preview of a material or an atlas: what it is made of.

import { h } from "preact";
import { objectAddress, objectName } from "shared/links.js";
import { param, withObject } from "shared/route.js";
import { facts, section, shortened } from "shared/widgets.js";
import { urlOf } from "./api.js";
import { keywordChips } from "./chips.js";

/** @import { Link } from "shared/store.js" */
/**
 * @typedef {{ kind: "parts", textures: (Link & { slot?: string })[], shader?: Link, keywords?: string[] }} Parts
 */

/**
 * Leads from the material that is shown to the variants that draw it.
 * @param {Link} shader
 */
function shaderLink(shader) {
  const href = withObject(shader.place, { tab: null, "o.material": param("o") });
  return h("a", { class: "link", href }, objectName(shader));
}

/** @param {Parts} parts of a material or an atlas */
export function partsPreview({ textures, shader, keywords = [] }) {
  const cards = textures.map((texture) =>
    h(
      "a",
      { href: objectAddress(texture.place) },
      h("img", { class: "checks", alt: "", src: urlOf("thumbnail", { o: texture.place, large: 1 }) }),
      shortened(texture.name),
      h("small", { class: "major" }, texture.slot),
    ),
  );
  return h(
    "div",
    { class: "scrolls" },
    facts([
      ["Shader", shader && shaderLink(shader)],
      ["Keywords", keywords.length > 0 && keywordChips(keywords)],
    ]),
    section("Textures", cards.length > 0 ? h("div", { class: "cards" }, cards) : h("p", { class: "soft" }, "None.")),
  );
}
