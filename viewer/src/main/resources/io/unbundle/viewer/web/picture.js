// Textures and sprites.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { objectLink } from "shared/links.js";
import { param } from "shared/route.js";
import { choiceOf, choices } from "shared/widgets.js";
import { answered, urlOf, useAnswer } from "./api.js";
import { addressMenu } from "./controls.js";
import { useZoom } from "./zoom.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Link } from "shared/store.js" */
/** @typedef {{ kind: "texture", width: number, height: number, mips: number, faces: number, layers: number }} Texture */
/** @typedef {{ kind: "sprite", texture: Link, area: number[] }} Sprite */

const CHANNELS = { rgba: "RGBA", rgb: "RGB", r: "R", g: "G", b: "B", a: "A" };
const SPRITE_VIEWS = { sprite: "Sprite", atlas: "In its texture" };
const FACES = ["+X", "−X", "+Y", "−Y", "+Z", "−Z"];

/** @param {Response} response */
export async function readPixels(response) {
  const buffer = await response.arrayBuffer();
  const sides = new DataView(buffer);
  return new ImageData(new Uint8ClampedArray(buffer, 8), sides.getInt32(0), sides.getInt32(4));
}

/**
 * Returns the image opaque, with one channel as grey or with its three colours.
 * @param {ImageData} image
 * @param {string} channels
 */
function isolate(image, channels) {
  const [red, green, blue] = [...channels.padEnd(3, channels)].map((channel) => "rgba".indexOf(channel));
  const shown = new ImageData(image.width, image.height);
  const [from, to] = [image.data, shown.data];
  for (let at = 0; at < from.length; at += 4) {
    to[at] = from[at + red];
    to[at + 1] = from[at + green];
    to[at + 2] = from[at + blue];
    to[at + 3] = 255;
  }
  return shown;
}

/** @param {{ image: ImageData, channels: string, scale: number, area?: number[] }} props */
function Canvas({ image, channels, scale, area }) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    ref.current?.getContext("2d")?.putImageData(channels === "rgba" ? image : isolate(image, channels), 0, 0);
  }, [image, channels]);
  const [left, bottom, width, height] = (area ?? []).map((share) => `${100 * share}%`);
  return h(
    "div",
    { class: "sheet checks", style: { width: `${image.width * scale}px`, height: `${image.height * scale}px` } },
    h("canvas", {
      ref,
      width: image.width,
      height: image.height,
      class: scale > 1 ? "sharp" : "",
      role: "img",
      "aria-label": "Preview",
    }),
    area && h("div", { class: "area", style: { left, bottom, width, height } }),
  );
}

/** @param {{ url: string, tools: ComponentChildren, area?: number[] }} props */
function Picture({ url, tools, area }) {
  const answer = useAnswer(url, readPixels);
  const { ref, scale, controls } = useZoom(answer.value?.width ?? 1, answer.value?.height ?? 1);
  return h(
    "div",
    { class: "main preview" },
    h("div", { class: "bar" }, choices("channels", CHANNELS), tools, answer.value && controls),
    h(
      "div",
      { ref, class: "stage", tabIndex: 0 },
      answered(answer, (pixels) => h(Canvas, { image: pixels, channels: choiceOf("channels", CHANNELS), scale, area })),
    ),
  );
}

/**
 * @param {string} label
 * @param {number} length
 * @param {(index: number) => string} textOf
 */
function indexMenu(label, length, textOf) {
  const options = Array.from(
    { length },
    (_, index) => /** @type {[string, string]} */ ([index ? String(index) : "", textOf(index)]),
  );
  return length > 1 && addressMenu(label, `o.${label.toLowerCase()}`, options);
}

/**
 * @param {string} place
 * @param {Texture} texture
 */
export function texturePreview(place, { width, height, mips, faces, layers }) {
  const url = urlOf("pixels", { o: place, mip: param("o.mip"), face: param("o.face"), layer: param("o.layer") });
  const tools = [
    indexMenu("Mip", mips, (mip) => `Mip ${mip}: ${Math.max(1, width >> mip)}×${Math.max(1, height >> mip)}`),
    indexMenu("Face", faces, (face) => `Face ${FACES[face]}`),
    indexMenu("Layer", layers, (layer) => `Layer ${layer}`),
  ];
  return h(Picture, { url, tools });
}

/**
 * @param {string} place
 * @param {Sprite} sprite
 */
export function spritePreview(place, { texture, area }) {
  const isInAtlas = choiceOf("sprite", SPRITE_VIEWS) === "atlas";
  return h(Picture, {
    url: urlOf("pixels", { o: isInAtlas ? texture.place : place }),
    tools: [choices("sprite", SPRITE_VIEWS), isInAtlas && objectLink(texture)],
    area: isInAtlas ? area : undefined,
  });
}
