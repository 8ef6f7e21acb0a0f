// Fits a picture into its stage, or shows it at a size that people choose.

import { h } from "preact";
import { useState } from "preact/hooks";
import { useSize } from "shared/measure.js";
import { button } from "./controls.js";

const MARGIN = 24;
const LARGEST_FIT = 8;

/**
 * Returns the scale of a picture, the buttons that change it, and a ref for the stage.
 * @param {number} width
 * @param {number} height
 */
export function useZoom(width, height) {
  const stage = useSize();
  const [zoom, setZoom] = useState(0);
  const fit = Math.min((stage.width - MARGIN) / width, (stage.height - MARGIN) / height, LARGEST_FIT);
  const scale = zoom || Math.max(fit, 0.01);
  /** @param {number} step */
  const zoomBy = (step) => setZoom(2 ** Math.max(-5, Math.min(5, Math.round(Math.log2(scale)) + step)));
  const controls = h(
    "span",
    { class: "zoom" },
    button("−", () => zoomBy(-1), { "aria-label": "Zoom out" }),
    button(`${Math.round(100 * scale)}%`, () => setZoom(zoom ? 0 : 1), { title: zoom ? "Fit" : "Actual size" }),
    button("+", () => zoomBy(1), { "aria-label": "Zoom in" }),
  );
  return { ref: stage.ref, scale, controls };
}
