// The panel about one object: its preview, fields and references.

import { h } from "preact";
import { objectFacts } from "shared/inspector.js";
import { objectName } from "shared/links.js";
import { param } from "shared/route.js";
import { objectAt, rowOf } from "shared/store.js";
import { choiceOf, choices, panel } from "shared/widgets.js";
import { answered, urlOf, useAnswer } from "./api.js";
import { downloadButton } from "./download.js";
import { Fields } from "./fields.js";
import { Whereabouts } from "./lineage.js";
import { Preview } from "./preview.js";
import { ChosenString } from "./reader.js";
import { Relations } from "./relations.js";
import { KeywordCosts, Variants } from "./variants.js";

/** @import { FunctionComponent } from "preact" */
/** @import { Listed } from "shared/store.js" */

const TABS = { preview: "Preview", fields: "Fields", references: "References" };
const SHADER_TABS = { variants: "Variants", costs: "Keyword costs", fields: "Fields", references: "References" };

/** @type {Record<string, FunctionComponent<{ place: string }>>} */
const CONTENTS = { preview: Preview, variants: Variants, costs: KeywordCosts, fields: Fields, references: Relations };

/** @param {string} type */
export function isShader(type) {
  return type === "Shader" || type === "ComputeShader";
}

/** @param {{ place: string }} props */
export function Details({ place }) {
  /** @type {import("./api.js").Answer<Listed & { id: string, address?: string }>} */
  const answer = useAnswer(urlOf("object", { o: place }));
  const listed = rowOf(place) < 0 ? undefined : objectAt(rowOf(place));
  const object = answer.value ? { ...answer.value, path: listed?.path || answer.value.path } : listed;
  if (!object) {
    return panel(
      { title: "Object", name: "o" },
      answered(answer, () => null),
    );
  }
  const tabs = isShader(object.type) ? SHADER_TABS : TABS;
  const tab = choiceOf("tab", tabs);
  // A match may lie past the start that a preview has.
  const isAtMatch = tab === "preview" && object.type === "TextAsset" && param("o.find");
  return panel(
    { title: objectName(object), name: "o", actions: downloadButton({ o: place }) },
    h(Whereabouts, { place, path: object.path }),
    choices("tab", tabs, { style: isShader(object.type) ? "tabs wide" : "tabs" }),
    h("div", { class: "main" }, h(isAtMatch ? ChosenString : CONTENTS[tab], { key: place, place })),
    (tab === "preview" || tab === "references") &&
      h(
        "div",
        { class: "scrolls below" },
        objectFacts(object, [
          ["Address", answer.value?.address],
          ["Id", h("span", { class: "mono major", title: answer.value?.id }, answer.value?.id)],
        ]),
      ),
  );
}
