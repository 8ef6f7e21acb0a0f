// Draws letters from a font file, or from a font of this computer.

/** @import { Words } from "./frame.js" */

const SYSTEM_FONTS = 'Arial, "Liberation Sans", sans-serif';
const WIDEST = 4096;

/** @param {string} place */
export function familyOf(place) {
  return `game-${place.replace(".", "-")}`;
}

/**
 * Returns the words in white, on a canvas that spans their bounds.
 * @param {Words} words
 * @param {number} wanted pixels to an em
 */
export function drawWords({ text, font, isBold, isItalic, width, growth, bounds }, wanted) {
  const [left, bottom, right, top] = bounds;
  const size = Math.min(wanted, WIDEST / (right - left));
  const canvas = new OffscreenCanvas(
    Math.max(1, Math.round((right - left) * size)),
    Math.max(1, Math.round((top - bottom) * size)),
  );
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.font = `${isItalic ? "italic " : ""}${isBold ? "bold " : ""}${size}px ${font ? `${familyOf(font)}, ` : ""}${SYSTEM_FONTS}`;
  pen.fontKerning = "none";
  // The game's advances are rounded and spaced in its own way, and it has laid the line out with those.
  pen.letterSpacing = `${Math.max(0, width * size - pen.measureText(text).width) / [...text].length}px`;
  pen.setTransform(canvas.width / ((right - left) * size), 0, 0, canvas.height / ((top - bottom) * size), 0, 0);
  pen.fillStyle = "white";
  pen.fillText(text, -left * size, top * size, width * size);
  if (growth !== 0) {
    pen.globalCompositeOperation = growth > 0 ? "source-over" : "destination-out";
    Object.assign(pen, { strokeStyle: "white", lineJoin: "round", lineWidth: 2 * Math.abs(growth) * size });
    pen.strokeText(text, -left * size, top * size, width * size);
  }
  return canvas;
}
