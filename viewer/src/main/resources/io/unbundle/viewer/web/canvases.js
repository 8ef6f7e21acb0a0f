// Turns the layers of a frame into meshes. Masks are counted up and down in the stencil buffer.

import { loadPaints } from "./paints.js";
import { release } from "./studio.js";

/** @import { Intersection, Mesh, StencilOp } from "three" */
/** @import { Frame, Layer, Shape, Stroke } from "./frame.js" */
/** @import { Paints } from "./paints.js" */
/** @import { Studio } from "./studio.js" */
/** @typedef {Awaited<ReturnType<typeof loadCanvases>>} Canvases */

/**
 * @param {Studio} studio
 * @param {Shape} shape
 */
function geometryOf({ three }, { corners, colours }) {
  const count = corners.length / 4;
  const [positions, uvs, tints] = [3, 2, 4].map((size) => new Float32Array(size * count));
  for (let corner = 0; corner < count; corner++) {
    positions.set(corners.slice(4 * corner, 4 * corner + 2), 3 * corner);
    uvs.set(corners.slice(4 * corner + 2, 4 * corner + 4), 2 * corner);
    tints.set(colours[corner % colours.length], 4 * corner);
  }
  return new three.BufferGeometry()
    .setAttribute("position", new three.BufferAttribute(positions, 3))
    .setAttribute("uv", new three.BufferAttribute(uvs, 2))
    .setAttribute("tint", new three.BufferAttribute(tints, 4));
}

/**
 * @param {Studio} studio
 * @param {Paints} paints
 * @param {Stroke} stroke
 * @param {Shape} shape
 */
function meshOf(studio, paints, stroke, shape) {
  const { three } = studio;
  const material = paints.materialOf(shape.paint);
  if (!material) {
    return [];
  }
  const mesh = new three.Mesh(geometryOf(studio, shape), material);
  mesh.matrixAutoUpdate = false;
  mesh.matrix.fromArray(stroke.matrix);
  mesh.userData = { stroke, paint: shape.paint };
  const { words } = shape.paint;
  if (words) {
    const [x, bottom, , , , top] = shape.corners;
    const key = JSON.stringify([words, (top - bottom).toPrecision(4), mesh.matrix.getMaxScaleOnAxis()]);
    mesh.onBeforeRender = (renderer, _, camera) => {
      const { z: width, w: height } = renderer.getCurrentViewport(new three.Vector4());
      const [from, to] = [bottom, top].map((y) => mesh.localToWorld(new three.Vector3(x, y, 0)).project(camera));
      const pixels = Math.hypot((to.x - from.x) * width, (to.y - from.y) * height) / 2;
      material.uniforms.picture.value = paints.wordsAt(words, key, pixels / (words.bounds[3] - words.bounds[1]));
    };
  }
  return [mesh];
}

/**
 * Returns the masks that clip a stroke, from the outermost.
 * @param {Frame} frame
 * @param {Stroke} stroke
 */
function masksOf({ masks }, stroke) {
  const chain = [];
  for (let mask = masks[stroke.mask]; mask; mask = masks[mask.mask]) {
    chain.push(mask);
  }
  return chain.reverse();
}

/**
 * Returns the meshes of a layer in the order of drawing. It leaves the stencil buffer as it found it.
 * @param {Studio} studio
 * @param {Paints} paints
 * @param {Frame} frame
 * @param {Layer} layer
 */
function meshesOf(studio, paints, frame, layer) {
  const { three } = studio;
  /** @type {Mesh[]} */
  const meshes = [];
  /** @type {Stroke[]} */
  const open = [];
  /**
   * @param {Stroke} stroke
   * @param {StencilOp} [change] makes it a mask, which has no colour
   */
  const add = (stroke, change) => {
    for (const mesh of stroke.shapes.flatMap((shape) => meshOf(studio, paints, stroke, shape))) {
      mesh.material.setValues({
        depthTest: !layer.isOverlay,
        colorWrite: !change,
        stencilWrite: Boolean(change) || stroke.mask >= 0,
        stencilFunc: three.EqualStencilFunc,
        stencilRef: open.length,
        stencilZPass: change ?? three.KeepStencilOp,
      });
      mesh.userData.isMask = Boolean(change);
      meshes.push(mesh);
    }
  };
  /** @param {Stroke[]} wanted */
  const clipTo = (wanted) => {
    while (open.length > 0 && open.at(-1) !== wanted[open.length - 1]) {
      add(open[open.length - 1], three.DecrementStencilOp);
      open.pop();
    }
    for (const mask of wanted.slice(open.length)) {
      add(mask, three.IncrementStencilOp);
      open.push(mask);
    }
  };
  for (const stroke of layer.strokes) {
    if (stroke.mask >= 0) {
      clipTo(masksOf(frame, stroke));
    }
    add(stroke);
  }
  clipTo([]);
  return meshes;
}

/**
 * @param {Studio} studio
 * @param {Frame} frame
 */
export async function loadCanvases(studio, frame) {
  const { three } = studio;
  const paints = await loadPaints(studio, frame);
  const overlay = new three.Group();
  const world = new three.Group();
  // The world is glTF's, in which X is negated.
  world.scale.x = -1;
  frame.layers.forEach((layer, position) => {
    const group = new three.Group();
    group.userData.view = layer.view;
    meshesOf(studio, paints, frame, layer).forEach((mesh, step, { length }) => {
      // Sprites have whole numbers, and all that is between two shares the fractions.
      const share = (position + (step + 1) / (length + 1)) / frame.layers.length;
      mesh.renderOrder = (layer.isOverlay ? 0 : layer.spritesBehind - 1) + share;
      mesh.layers.set(layer.cullingLayer);
      group.add(mesh);
    });
    (layer.isOverlay ? overlay : world).add(group);
  });

  return {
    overlay,
    world,
    failures: paints.failures,

    /**
     * Hides the canvases that stand before another camera.
     * @param {number} [view]
     */
    lookThrough(view) {
      for (const group of world.children) {
        group.visible = (group.userData.view ?? view) === view;
      }
    },

    /**
     * Keeps those hits of a ray that show something there.
     * @param {Intersection[]} hits
     */
    seenOf(hits) {
      const opaque = hits.filter(
        ({ object, uv }) => !object.userData.paint || (uv && paints.covers(object.userData.paint, uv)),
      );
      const inside = new Set(
        opaque.filter(({ object }) => object.userData.isMask).map(({ object }) => object.userData.stroke),
      );
      return opaque.filter(
        ({ object: { userData } }) =>
          !userData.stroke || (!userData.isMask && masksOf(frame, userData.stroke).every((mask) => inside.has(mask))),
      );
    },

    close() {
      release(overlay);
      release(world);
      paints.close();
    },
  };
}
