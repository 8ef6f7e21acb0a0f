// A scene or a UI as it is on the game's screen. A click leads to the object that is seen there.

import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { objectAddress } from "shared/links.js";
import { changed, go, param } from "shared/route.js";
import { failure } from "./api.js";
import { menu } from "./controls.js";
import { project } from "./projector.js";
import { leftOut, useStaged } from "./staging.js";
import { useZoom } from "./zoom.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Frame } from "./frame.js" */
/** @import { Shown } from "./studio.js" */

const SCREENS = [
  "1280x720",
  "1920x1080",
  "2560x1080",
  "3840x2160",
  "1024x768",
  "720x1280",
  "1080x1920",
  "1170x2532",
  "1536x2048",
];
const MOST_PIXELS = 4096;

/** A text or a canvas in the world may measure a few units, which are no pixels. */
const LEAST_SIDE = 48;

/** @param {number[]} screen */
function screenMenu([width, height]) {
  const sizes = [...new Set([...SCREENS, param("screen")])].filter(Boolean);
  const options = sizes.map((size) => /** @type {[string, string]} */ ([size, size.replace("x", "×")]));
  const own = param("screen") ? "Default" : `Default: ${width}×${height}`;
  return menu("Screen size", [["", own], ...options], param("screen"), (screen) => go(changed({ screen })));
}

/** @param {{ frame: Frame, glb?: ArrayBuffer, shown: Shown, lacks: string[], tools: ComponentChildren }} props */
export function Screen({ frame, glb, shown, lacks, tools }) {
  const { value: projected, failure: reason } = useStaged(() => project(frame, glb, shown), [frame, glb]);
  const [left, bottom, right, top] = frame.focus;
  const unit = Math.max(1, LEAST_SIDE / Math.max(right - left, top - bottom));
  const { ref, scale, controls } = useZoom(unit * (right - left), unit * (top - bottom));
  const [width, height] = [right - left, top - bottom].map((side) => Math.max(1, Math.round(unit * side * scale)));
  const sheet = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [pointed, setPointed] = useState("");
  useEffect(() => {
    // Pictures have no mips, so a screen that is shown small is drawn larger, and the browser shrinks it.
    const density = Math.min(Math.max(devicePixelRatio, Math.min(2, 1 / scale)), MOST_PIXELS / Math.max(width, height));
    projected?.draw(Math.ceil(width * density), Math.ceil(height * density));
    sheet.current?.replaceChildren(...(projected ? [projected.canvas] : []));
  }, [projected, width, height]);

  /** @param {MouseEvent} event */
  const objectUnder = ({ offsetX, offsetY }) => projected?.objectAt(offsetX / width, 1 - offsetY / height);
  return h(
    "div",
    { class: "main preview" },
    h("div", { class: "bar" }, tools, screenMenu(frame.screen), controls),
    reason && failure(reason),
    h(
      "div",
      { ref, class: "stage screen", tabIndex: 0, "aria-busy": !projected && !reason },
      h("div", {
        ref: sheet,
        class: pointed ? "sheet points" : "sheet",
        style: { width: `${width}px`, height: `${height}px` },
        role: "img",
        "aria-label": "The game's screen",
        title: pointed,
        onMouseMove: (/** @type {MouseEvent} */ event) => setPointed(objectUnder(event)?.name ?? ""),
        onClick: (/** @type {MouseEvent} */ event) => {
          const object = objectUnder(event);
          return object && go(objectAddress(object.place));
        },
      }),
    ),
    leftOut(["this is before any script or clip has run", ...lacks, ...(projected?.failures ?? [])]),
  );
}
