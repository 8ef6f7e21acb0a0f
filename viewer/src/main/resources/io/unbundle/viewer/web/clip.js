// The preview of an animation clip, which leads to the models that it fits.

import { h } from "preact";
import { objectName } from "shared/links.js";
import { withObject } from "shared/route.js";
import { section, shortened, some } from "shared/widgets.js";
import { answered, urlOf, useAnswer } from "./api.js";
import { Fields } from "./fields.js";
import { Media } from "./media.js";

/** @typedef {import("shared/store.js").Link & { within: string }} Fitted */

/** @param {{ place: string, swapsSprites: boolean }} props */
export function Clip({ place, swapsSprites }) {
  /** @type {import("./api.js").Answer<{ models: Fitted[] }>} */
  const answer = useAnswer(urlOf("models", { o: place }));
  /** @param {Fitted} model */
  const link = (model) => [
    h("a", { class: "link", href: withObject(model.place, { "o.match": place, tab: null }) }, objectName(model)),
    h("span", { class: "aside soft" }, shortened(model.within)),
  ];
  return [
    h(
      "div",
      { class: "scrolls fitted" },
      section(
        "Models that it fits",
        answered(answer, ({ models }) =>
          models.length > 0 ? some(models, link) : h("p", { class: "soft" }, "None in this build."),
        ),
      ),
    ),
    swapsSprites ? h(Media, { place, kind: "flipbook" }) : h(Fields, { place }),
  ];
}
