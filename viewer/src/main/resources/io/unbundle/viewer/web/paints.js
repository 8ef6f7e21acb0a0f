// The pictures and fonts of a frame, and the material that draws a shape with them.

import { ask, reasonOf, urlOf } from "./api.js";
import { drawWords, familyOf } from "./letters.js";
import { readPixels } from "./picture.js";

/** @import { Texture } from "three" */
/** @import { Frame, Paint, Words } from "./frame.js" */
/** @import { Studio } from "./studio.js" */
/** @typedef {Awaited<ReturnType<typeof loadPaints>>} Paints */

const VERTEX = `
attribute vec4 tint;
varying vec2 place;
varying vec4 colour;
void main() {
  place = vec2(uv.x, 1.0 - uv.y);
  colour = tint;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;

// Pictures are multiplied by their alpha, so that what is transparent lends no colour to its neighbours.
const FRAGMENT = `
uniform sampler2D picture;
uniform vec3 field;
uniform bool isAlphaOnly, isLinear;
varying vec2 place;
varying vec4 colour;
void main() {
  vec4 texel = texture2D(picture, place);
  texel.rgb = isAlphaOnly ? vec3(1.0) : texel.rgb / max(texel.a, 0.001);
  vec2 texels = place * vec2(textureSize(picture, 0));
  float step = length(vec4(dFdx(texels), dFdy(texels))) / 2.0;
  if (field.x > 0.0) {
    texel.a = clamp((texel.a - field.y) / (step / field.x + field.z) + 0.5, 0.0, 1.0);
  }
  vec4 own = clamp(colour, 0.0, 1.0);
  gl_FragColor = isLinear ? sRGBTransferEOTF(texel) * sRGBTransferEOTF(own) : sRGBTransferEOTF(texel * own);
  if (gl_FragColor.a < 0.001) discard;
  #include <colorspace_fragment>
}`;

/** Above this size, letters are drawn again only in steps, as the view is zoomed. */
const EXACT_EM = 64;
const LARGEST_EM = 256;

/**
 * @param {(string | undefined)[]} places
 * @returns {string[]}
 */
function distinct(places) {
  return [...new Set(places)].filter((place) => place !== undefined);
}

/**
 * Fetches all that the shapes of a frame need. What fails is named, and its shapes are not drawn.
 * @param {Studio} studio
 * @param {Frame} frame
 */
export async function loadPaints({ three }, frame) {
  const strokes = [...frame.layers.flatMap((layer) => layer.strokes), ...frame.masks];
  const all = strokes.flatMap(({ shapes }) => shapes.map(({ paint }) => paint));
  /** @type {Map<string | undefined, ImageData>} */
  const images = new Map([[undefined, new ImageData(new Uint8ClampedArray(4).fill(255), 1)]]);
  /** @type {FontFace[]} */
  const faces = [];
  /** @type {string[]} */
  const failures = [];
  await Promise.all([
    ...distinct(all.map((paint) => paint.picture)).map((place) =>
      ask(urlOf("pixels", { o: place, whole: 1 }))
        .then(readPixels)
        .then((image) => images.set(place, image))
        .catch((error) => failures.push(`a picture is left out: ${reasonOf(error)}`)),
    ),
    ...distinct(all.map((paint) => paint.words?.font)).map((place) =>
      ask(urlOf("file", { o: place }))
        .then(async (response) => new FontFace(familyOf(place), await response.arrayBuffer()).load())
        .then((face) => faces.push(face) && document.fonts.add(face))
        .catch(() => failures.push("a font of this computer stands in for one that the browser refuses")),
    ),
  ]);

  /** @type {Map<string, { texture: Texture, em: number }>} */
  const textures = new Map();
  /**
   * @param {string} key
   * @param {number} em what is kept under the key is made again if this has changed
   * @param {() => Texture} make
   */
  const kept = (key, em, make) => {
    let known = textures.get(key);
    if (known?.em !== em) {
      known?.texture.dispose();
      known = { em, texture: Object.assign(make(), { flipY: false, premultiplyAlpha: true, needsUpdate: true }) };
      textures.set(key, known);
    }
    return known.texture;
  };
  /** @param {Paint} paint */
  const pictureOf = ({ picture, isSharp, repeats, field }) => {
    const image = images.get(picture);
    const wrap = repeats ? three.RepeatWrapping : three.ClampToEdgeWrapping;
    return (
      image &&
      kept([picture, repeats, !field].join(), 0, () =>
        Object.assign(new three.DataTexture(image.data, image.width, image.height), {
          wrapS: wrap,
          wrapT: wrap,
          magFilter: isSharp ? three.NearestFilter : three.LinearFilter,
          minFilter: isSharp ? three.NearestFilter : three.LinearFilter,
        }),
      )
    );
  };

  return {
    failures,

    /** @param {Paint} paint */
    materialOf(paint) {
      const picture = pictureOf(paint);
      const uniforms = {
        picture: { value: picture },
        field: { value: paint.field ?? [0, 0, 0] },
        isAlphaOnly: { value: Boolean(paint.isAlphaOnly || paint.field) },
        isLinear: { value: frame.isLinear },
      };
      const settings = { transparent: true, depthWrite: false, side: three.DoubleSide, forceSinglePass: true };
      return (
        picture && new three.ShaderMaterial({ vertexShader: VERTEX, fragmentShader: FRAGMENT, uniforms, ...settings })
      );
    },

    /**
     * Returns the picture of some words for the size that they have on the screen.
     * @param {Words} words
     * @param {string} key the same for all that are always of one size
     * @param {number} pixels to an em
     */
    wordsAt(words, key, pixels) {
      const em = Math.min(pixels > EXACT_EM ? 2 ** Math.ceil(Math.log2(pixels)) : Math.round(pixels) || 1, LARGEST_EM);
      return kept(key, em, () =>
        Object.assign(new three.Texture(drawWords(words, em)), {
          generateMipmaps: false,
          minFilter: three.LinearFilter,
        }),
      );
    },

    /**
     * Tells whether a paint is opaque enough at some u and v for a click to mean it.
     * @param {Paint} paint
     * @param {{ x: number, y: number }} uv
     */
    covers({ picture, field }, { x, y }) {
      const image = images.get(picture);
      if (field || !image) {
        return true;
      }
      const column = Math.floor((x - Math.floor(x)) * image.width);
      const row = Math.floor((Math.ceil(y) - y) * image.height);
      return image.data[4 * (row * image.width + column) + 3] > 8;
    },

    close() {
      for (const { texture } of textures.values()) {
        texture.dispose();
      }
      for (const face of faces) {
        document.fonts.delete(face);
      }
    },
  };
}
