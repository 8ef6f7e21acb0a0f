// What a scene or a game object draws: on the game's screen, or in 3D.

import { h } from "preact";
import { useRef } from "preact/hooks";
import { number } from "shared/format.js";
import { changed, go, param } from "shared/route.js";
import { choiceOf, choices, notice } from "shared/widgets.js";
import { answered, urlOf, useAnswer } from "./api.js";
import { button } from "./controls.js";
import { hasScreen, hasWorld } from "./frame.js";
import { Turntable } from "./model.js";
import { Screen } from "./screen.js";
import { leftOut, readModel } from "./staging.js";

/** @import { Link } from "shared/store.js" */
/** @import { Answer, Query } from "./api.js" */
/** @import { Frame } from "./frame.js" */

/** @param {Frame} frame */
function hiddenSwitch({ hidden }) {
  return button(
    `Inactive${hidden > 0 ? ` (${number(hidden)})` : ""}`,
    () => go(changed({ inactive: param("inactive") ? null : "shown" })),
    {
      "aria-pressed": param("inactive") !== "",
      title: "Also draw inactive objects, disabled renderers and canvases, and groups that have faded out",
    },
  );
}

/**
 * Returns the ways to look at a frame, the likeliest first. A model that carries a canvas is a model above all.
 * @param {Frame} frame
 * @param {boolean} isObject
 * @param {boolean} hasClip
 * @returns {Record<string, string>}
 */
function looksOf(frame, isObject, hasClip) {
  const screen = hasScreen(frame) && { screen: isObject ? "UI" : "Game" };
  const world = hasWorld(frame) && { world: "3D" };
  return isObject && (hasClip || !frame.isUi) ? { ...world, ...screen } : { ...screen, ...world };
}

/** @param {Frame} frame */
function whyEmpty({ hidden }) {
  return hidden > 0 && !param("inactive")
    ? "Nothing that is active here draws before a script has run"
    : "Nothing here draws before a script has run";
}

/** @param {{ of: Query }} props an object or a scene */
export function Drawing({ of }) {
  const [width = "", height = ""] = param("screen").split("x");
  /** @type {Answer<Frame>} */
  const answer = useAnswer(urlOf("frame", { ...of, width, height, hidden: param("inactive") }));
  // Another screen changes the frame, and not the model.
  const hasModel = useRef(false);
  hasModel.current ||= answer.value?.hasModel ?? false;
  const isObject = of.o !== undefined;
  const match = isObject ? param("o.match") : "";
  /** @type {Answer<import("./staging.js").ModelFile & { matched?: string }>} */
  const model = useAnswer(hasModel.current ? urlOf("model", { ...of, match }) : "", readModel);
  /** @type {Answer<{ clips: Link[] }>} */
  const fitting = useAnswer(isObject && model.value ? urlOf("clips", of) : "");
  const isAwaited = hasModel.current && !model.value && !model.failure;
  return answered(isAwaited ? {} : answer, (frame) => {
    const looks = looksOf(frame, isObject, match !== "");
    const lacks = [
      ...(frame.hasModel || frame.layers.length > 0 ? [] : [whyEmpty(frame)]),
      ...(frame.hasModel && frame.views.length === 0 && !isObject ? ["the scene has no camera"] : []),
      ...(model.failure ? [`its meshes and sprites cannot be shown: ${model.failure}`] : []),
      ...(fitting.failure ? [`the clips that fit it are not known: ${fitting.failure}`] : []),
      ...(model.value?.omissions ?? []),
      ...frame.leftOut,
    ];
    const tools = [Object.keys(looks).length > 1 && choices("look", looks), hiddenSwitch(frame)];
    const shown = { showsHidden: param("inactive") !== "", showsRoot: isObject };
    const content = { frame, glb: model.value?.glb, shown, lacks, tools };
    switch (choiceOf("look", looks)) {
      case "screen":
        return h(Screen, content);
      case "world":
        return h(Turntable, { ...content, first: model.value?.matched, fitting: fitting.value?.clips });
      default:
        return h(
          "div",
          { class: "main preview" },
          h("div", { class: "bar" }, tools),
          notice(`${whyEmpty(frame)}.`),
          leftOut(frame.leftOut),
        );
    }
  });
}
