// Draws a frame as the game does: through each camera in turn, and then its overlays.

import { loadCanvases } from "./canvases.js";
import { lights, loadModel, openStudio, release } from "./studio.js";

/** @import { Camera, Object3D } from "three" */
/** @import { Link } from "shared/store.js" */
/** @import { Frame, View } from "./frame.js" */
/** @import { Shown, Studio } from "./studio.js" */
/** @typedef {Awaited<ReturnType<typeof project>>} Projected */

/** What lies behind a UI that no camera gives a background. White and black both show on it. */
const BACKDROP = 0x7a828c;

/**
 * @param {Studio} studio
 * @param {View} view
 * @param {number[]} screen
 */
function cameraOf({ three }, { matrix, halfHeight, angle, near, far, viewport, cullingMask }, [width, height]) {
  const aspect = (width * viewport[2]) / (height * viewport[3]);
  const camera =
    halfHeight === undefined
      ? new three.PerspectiveCamera(angle, aspect, Math.max(near, 0.01), far)
      : new three.OrthographicCamera(-halfHeight * aspect, halfHeight * aspect, halfHeight, -halfHeight, near, far);
  // X is negated in the world, and the camera looks along its own -Z.
  camera.applyMatrix4(
    new three.Matrix4()
      .makeScale(-1, 1, 1)
      .multiply(new three.Matrix4().fromArray(matrix))
      .scale(new three.Vector3(1, 1, -1)),
  );
  camera.layers.mask = cullingMask;
  camera.updateMatrixWorld();
  return camera;
}

/**
 * Returns a camera that sees a part of the screen's plane.
 * @param {Studio} studio
 * @param {number[]} box
 */
function screenCamera({ three }, [left, bottom, right, top]) {
  const camera = new three.OrthographicCamera(left, right, top, bottom, 0, 2e5);
  camera.position.z = 1e5;
  camera.layers.enableAll();
  camera.updateMatrixWorld();
  return camera;
}

/**
 * Makes a frame ready to be drawn at any size, until it is closed.
 * @param {Frame} frame
 * @param {ArrayBuffer | undefined} glb
 * @param {Shown} shown
 */
export async function project(frame, glb, shown) {
  const studio = await openStudio();
  const { three, renderer } = studio;
  const canvases = await loadCanvases(studio, frame);
  const { sky, lamp } = lights(studio);
  const scene = new three.Scene().add(canvases.world, sky);
  if (glb) {
    scene.add((await loadModel(studio, glb, shown)).scene);
  }
  const cameras = frame.views.map((view) => cameraOf(studio, view, frame.screen));
  const flat = screenCamera(studio, frame.focus);
  for (const camera of cameras) {
    scene.add(camera);
  }
  // Only a target of this kind blends amounts of light. The screen blends sRGB values, as a project in gamma space does.
  const linear = new three.WebGLRenderTarget(1, 1, {
    colorSpace: three.SRGBColorSpace,
    stencilBuffer: true,
    samples: 4,
  });
  const copy = new three.Mesh(
    new three.PlaneGeometry(2, 2),
    new three.MeshBasicMaterial({ map: linear.texture, depthTest: false }),
  );

  /**
   * @param {number} width
   * @param {number} height
   */
  const drawPasses = (width, height) => {
    /** @param {number[]} viewport */
    const within = ([x, y, across, up]) => {
      const pixels = new three.Vector4(x * width, y * height, across * width, up * height).round();
      renderer.setViewport(pixels);
      renderer.setScissor(pixels);
    };
    renderer.setClearColor(cameras.length > 0 ? 0 : BACKDROP, 1);
    renderer.clear();
    renderer.setScissorTest(true);
    frame.views.forEach(({ viewport, background }, view) => {
      within(viewport);
      const [red, green, blue] = background ?? [];
      renderer.setClearColor(new three.Color().setRGB(red ?? 0, green ?? 0, blue ?? 0, three.SRGBColorSpace), 1);
      renderer.clear(Boolean(background), true, true);
      canvases.lookThrough(view);
      cameras[view].add(lamp);
      renderer.render(scene, cameras[view]);
    });
    within([0, 0, 1, 1]);
    renderer.setScissorTest(false);
    renderer.render(canvases.overlay, flat);
  };

  /**
   * @param {Object3D} root
   * @param {Camera} camera
   * @param {number[]} point in shares of the camera's sides
   * @returns {Link | undefined}
   */
  const topmost = (root, camera, [x, y]) => {
    const ray = new three.Raycaster();
    ray.layers.mask = camera.layers.mask;
    ray.setFromCamera(new three.Vector2(2 * x - 1, 2 * y - 1), camera);
    if (camera instanceof three.OrthographicCamera) {
      ray.ray.recast(camera.near);
    }
    /** @type {Object3D[]} */
    const flats = [];
    root.traverseVisible((node) => (node.userData.stroke || node.userData.drawOrder !== undefined) && flats.push(node));
    const [hit] = canvases
      .seenOf(ray.intersectObjects(flats, false))
      .sort((a, b) => b.object.renderOrder - a.object.renderOrder);
    return hit && (hit.object.userData.stroke?.owner ?? frame.sprites[hit.object.userData.drawOrder]);
  };

  return {
    canvas: renderer.domElement,
    failures: canvases.failures,

    /**
     * @param {number} width
     * @param {number} height
     */
    draw(width, height) {
      renderer.setDrawingBufferSize(width, height, 1);
      if (frame.isLinear) {
        linear.setSize(width, height);
        renderer.setRenderTarget(linear);
      }
      drawPasses(width, height);
      if (frame.isLinear) {
        renderer.setRenderTarget(null);
        renderer.render(copy, screenCamera(studio, [-1, -1, 1, 1]));
      }
    },

    /**
     * Returns the game object that is seen at a point, which is in shares of the sides from the lower left.
     * @param {number} x
     * @param {number} y
     */
    objectAt(x, y) {
      let found = topmost(canvases.overlay, flat, [x, y]);
      for (let view = cameras.length - 1; view >= 0 && !found; view--) {
        const [left, bottom, across, up] = frame.views[view].viewport;
        const point = [(x - left) / across, (y - bottom) / up];
        canvases.lookThrough(view);
        found = point.every((share) => share >= 0 && share <= 1) ? topmost(scene, cameras[view], point) : undefined;
      }
      return found;
    },

    close() {
      canvases.close();
      release(scene);
      release(copy);
      linear.dispose();
    },
  };
}
