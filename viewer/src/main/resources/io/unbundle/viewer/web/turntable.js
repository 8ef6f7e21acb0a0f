// Draws a model with a camera that people turn, and plays its clips.

import { loadCanvases } from "./canvases.js";
import { forEachMaterial, lights, loadModel, openStudio, release } from "./studio.js";

/** @import { Object3D } from "three" */
/** @import { Frame } from "./frame.js" */
/** @import { Shown, Studio } from "./studio.js" */
/** @typedef {Awaited<ReturnType<typeof stageModel>>} Staged */

/**
 * Returns a camera that sees all that is drawn, and the middle of that. What is flat is seen as Unity's 2D view does.
 * @param {Studio} studio
 * @param {Object3D} scene
 */
function framing({ three }, scene) {
  const box = new three.Box3();
  let isFlat = true;
  scene.updateMatrixWorld();
  scene.traverseVisible((node) => {
    if (node instanceof three.Mesh && node.layers.mask !== 0) {
      const corner = new three.Vector3();
      for (let i = 0; i < node.geometry.attributes.position.count; i++) {
        box.expandByPoint(node.getVertexPosition(i, corner).applyMatrix4(node.matrixWorld));
      }
      isFlat &&= node.userData.drawOrder !== undefined || node.userData.stroke !== undefined;
    }
  });
  const { center, radius: found } = box.getBoundingSphere(new three.Sphere());
  const radius = found > 0 ? found : 1;
  const camera = new three.PerspectiveCamera(35, 1, radius / 100, radius * 100);
  camera.position
    .fromArray(isFlat ? [0, 0, -1] : [0.55, 0.4, 1])
    .setLength(3.1 * radius)
    .add(center);
  camera.layers.enableAll();
  return { camera, center };
}

/**
 * Shows a model in an element, with the canvases that stand in its world, until it is closed.
 * @param {{ glb?: ArrayBuffer, frame?: Frame, shown: Shown }} content
 * @param {HTMLElement} element
 */
export async function stageModel({ glb, frame, shown }, element) {
  const studio = await openStudio();
  const { three, OrbitControls, renderer } = studio;
  const model = glb && (await loadModel(studio, glb, shown));
  const canvases =
    frame && (await loadCanvases(studio, { ...frame, layers: frame.layers.filter((layer) => !layer.isOverlay) }));
  const { sky, lamp } = lights(studio);
  const scene = new three.Scene().add(sky, ...[model?.scene, canvases?.world].filter((part) => part !== undefined));
  canvases?.lookThrough(undefined);
  const { camera, center } = framing(studio, scene);
  scene.add(camera.add(lamp));
  const controls = new OrbitControls(camera, element);
  controls.target.copy(center);
  controls.listenToKeyEvents(element);
  controls.update();

  const clips = model?.animations ?? [];
  const mixer = new three.AnimationMixer(scene);
  const clock = new three.Clock();
  let isMoving = false;
  let isStale = true;
  let request = 0;
  const touch = () => {
    isStale = true;
  };
  const draw = () => {
    request = requestAnimationFrame(draw);
    const seconds = clock.getDelta();
    if (isMoving || isStale) {
      mixer.update(isMoving ? seconds : 0);
      renderer.setClearColor(0, 0);
      renderer.clear();
      renderer.render(scene, camera);
      isStale = false;
    }
  };
  const observer = new ResizeObserver(() => {
    if (element.isConnected) {
      element.replaceChildren(renderer.domElement);
      renderer.setDrawingBufferSize(element.clientWidth, element.clientHeight, devicePixelRatio);
      camera.aspect = element.clientWidth / element.clientHeight;
      camera.zoom = Math.min(1, camera.aspect);
      camera.updateProjectionMatrix();
      touch();
    }
  });
  observer.observe(element);
  controls.addEventListener("change", touch);
  request = requestAnimationFrame(draw);

  return {
    clips: clips.map((clip) => clip.name),
    failures: canvases?.failures ?? [],

    /** @param {number} clip its position, or -1 for the rest pose */
    play(clip) {
      mixer.stopAllAction();
      if (clips[clip]) {
        mixer.clipAction(clips[clip]).play();
      }
      touch();
    },

    /** @param {{ moves: boolean, wireframe: boolean }} look */
    show({ moves, wireframe }) {
      isMoving = moves;
      forEachMaterial(scene, (material) => Object.assign(material, { wireframe }));
      touch();
    },

    close() {
      cancelAnimationFrame(request);
      observer.disconnect();
      controls.dispose();
      canvases?.close();
      release(scene);
    },
  };
}
