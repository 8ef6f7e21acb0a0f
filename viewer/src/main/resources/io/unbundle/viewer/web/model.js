// Meshes and prefabs in 3D, with their clips.

import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { changed, go, param } from "shared/route.js";
import { answered, failure, urlOf, useAnswer } from "./api.js";
import { button, menu } from "./controls.js";
import { leftOut, readModel, useStaged } from "./staging.js";
import { stageModel } from "./turntable.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Link } from "shared/store.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Shown } from "./studio.js" */

/**
 * Shows the clips of a model, and then those that fit it. Choosing one of those asks for the model again, with it.
 * @param {string[]} own
 * @param {number} clip
 * @param {Link[]} fitting
 */
function clipMenu(own, clip, fitting) {
  /** @type {[string, string][]} */
  const options = [
    ["-1", own.length > 0 ? "Rest pose" : "Choose a clip that fits…"],
    ...own.map((name, position) => /** @type {[string, string]} */ ([String(position), name])),
    ...fitting
      .filter(({ place }) => place !== param("o.match"))
      .map(({ place, name }) => /** @type {[string, string]} */ ([place, `${name} (fits)`])),
  ];
  return menu("Clip", options, String(clip), (value) =>
    go(changed(value.includes(".") ? { "o.match": value, "o.clip": null } : { "o.clip": value })),
  );
}

/**
 * @param {{ glb?: ArrayBuffer, frame?: Frame, shown: Shown, lacks: string[], first?: string, fitting?: Link[],
 *   tools?: ComponentChildren }} props the first is the name of the clip to start with
 */
export function Turntable({ glb, frame, shown, lacks, first, fitting = [], tools }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const { value: staged, failure: reason } = useStaged(
    () => stageModel({ glb, frame, shown }, /** @type {HTMLElement} */ (ref.current)),
    [glb, frame],
  );
  const [isPlaying, setPlaying] = useState(!matchMedia("(prefers-reduced-motion)").matches);
  const [wireframe, setWireframe] = useState(false);
  const clips = staged?.clips ?? [];
  // A file numbers the clips that share a name, and has the matched one after its own.
  const matched = clips.findLastIndex((name) => name === first || name.replace(/ \(\d+\)$/, "") === first);
  const clip = clips.length > 0 ? Number(param("o.clip") || (first === undefined ? 0 : matched)) : -1;
  useEffect(() => staged?.play(clip), [staged, clip]);
  useEffect(() => staged?.show({ moves: isPlaying && clip >= 0, wireframe }), [staged, clip, isPlaying, wireframe]);
  const isStill = staged && first !== undefined && matched < 0;
  return h(
    "div",
    { class: "main preview" },
    h(
      "div",
      { class: "bar" },
      tools,
      clips.length + fitting.length > 0 && [
        clipMenu(clips, clip, fitting),
        button(isPlaying ? "Pause" : "Play", () => setPlaying(!isPlaying), { disabled: clip < 0 }),
      ],
      button("Wireframe", () => setWireframe(!wireframe), { "aria-pressed": wireframe }),
    ),
    reason && failure(reason),
    h("div", {
      ref,
      class: "stage model",
      tabIndex: 0,
      role: "img",
      "aria-label": "3D view",
      "aria-busy": !staged && !reason,
    }),
    leftOut([
      ...(isStill ? [`clip ${first} moves nothing that this view can show`] : []),
      ...lacks,
      ...(staged?.failures ?? []),
    ]),
  );
}

/** @param {{ place: string }} props a mesh or a terrain */
export function Model({ place }) {
  return answered(useAnswer(urlOf("model", { o: place }), readModel), ({ glb, omissions }) =>
    h(Turntable, { glb, lacks: omissions, shown: { showsHidden: true, showsRoot: true } }),
  );
}
