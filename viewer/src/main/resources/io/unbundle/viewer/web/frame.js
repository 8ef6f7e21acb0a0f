// The cameras and the UI of a scene or a game object, as FrameRoutes.java sends them. Coordinates are Unity's.

/** @import { Link } from "shared/store.js" */

/**
 * @typedef {{ text: string, font?: string, isBold: boolean, isItalic: boolean, width: number, growth: number,
 *   bounds: number[] }} Words To be drawn from a font. Measures are in ems.
 * @typedef {{ picture?: string, isSharp?: boolean, repeats?: boolean, isAlphaOnly?: boolean, field?: number[],
 *   words?: Words }} Paint A distance field has its spread, edge and softness.
 * @typedef {{ corners: number[], colours: number[][], paint: Paint }} Shape Each corner is x, y, u and v.
 * @typedef {{ owner: Link, matrix: number[], mask: number, shapes: Shape[] }} Stroke
 * @typedef {{ isOverlay: boolean, view?: number, cullingLayer: number, spritesBehind: number, strokes: Stroke[] }} Layer
 * @typedef {{ matrix: number[], halfHeight?: number, angle?: number, near: number, far: number, viewport: number[],
 *   cullingMask: number, background?: number[] }} View
 * @typedef {{ screen: number[], hasModel: boolean, isUi: boolean, isLinear: boolean, views: View[], layers: Layer[],
 *   masks: Stroke[], sprites: Link[], focus: number[], hidden: number, leftOut: string[] }} Frame
 */

/**
 * Tells whether there is anything to see through its cameras or on its screen.
 * @param {Frame} frame
 */
export function hasScreen({ views, layers }) {
  return views.length > 0 || layers.some((layer) => layer.isOverlay);
}

/**
 * Tells whether there is anything to walk around.
 * @param {Frame} frame
 */
export function hasWorld({ hasModel, layers }) {
  return hasModel || layers.some((layer) => !layer.isOverlay && layer.view === undefined);
}
