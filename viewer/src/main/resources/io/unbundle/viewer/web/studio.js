// Sets up three.js, which is loaded when the first thing is drawn, and makes glTF files ready for it.

/** @import { Material, Mesh, Object3D } from "three" */
/** @typedef {Awaited<ReturnType<typeof setUp>>} Studio */
/** @typedef {{ showsHidden: boolean, showsRoot: boolean }} Shown Which of a file's inactive objects are drawn. */

/** @type {Promise<Studio> | undefined} */
let studio;

async function setUp() {
  const [three, { GLTFLoader }, { OrbitControls }] = await Promise.all([
    import("three"),
    import("three/addons/loaders/GLTFLoader.js"),
    import("three/addons/controls/OrbitControls.js"),
  ]);
  const renderer = new three.WebGLRenderer({ antialias: true, alpha: true, stencil: true });
  renderer.autoClear = false;
  return { three, GLTFLoader, OrbitControls, renderer };
}

/** A browser allows few WebGL contexts, so one serves all that is drawn. */
export function openStudio() {
  studio ??= setUp();
  return studio;
}

/**
 * @param {Object3D} root
 * @param {(material: Material, mesh: Mesh) => void} visit
 */
export function forEachMaterial(root, visit) {
  root.traverse((node) => {
    const mesh = /** @type {Mesh} */ (node);
    for (const material of [mesh.material ?? []].flat()) {
      visit(material, mesh);
    }
  });
}

/** @param {Object3D} root */
export function release(root) {
  forEachMaterial(root, (material, mesh) => {
    mesh.geometry.dispose();
    material.dispose();
    for (const texture of Object.values(material).filter((value) => value?.isTexture)) {
      texture.dispose();
      texture.image?.close?.();
    }
  });
}

/**
 * A model's own lights are meant for Unity's shaders, so these take their place. The lamp moves with the camera.
 * @param {Studio} studio
 */
export function lights({ three }) {
  const sky = new three.HemisphereLight(0xffffff, 0x707070, 1.8);
  const lamp = new three.DirectionalLight(0xffffff, 1.8);
  lamp.position.set(-1, 2, 2);
  lamp.add(lamp.target).target.position.set(1, -2, -2);
  sky.layers.enableAll();
  lamp.layers.enableAll();
  return { sky, lamp };
}

/**
 * Reads a file, and applies what its extras say of Unity's layers, sorting and inactive objects.
 * @param {Studio} studio
 * @param {ArrayBuffer} glb
 * @param {Shown} shown
 */
export async function loadModel({ three, GLTFLoader }, glb, { showsHidden, showsRoot }) {
  const model = await new GLTFLoader().parseAsync(glb, "");
  model.scene.traverse((node) => {
    // Each submesh of a renderer is an object below its node.
    const { userData } = (model.parser.associations.get(node)?.nodes === undefined && node.parent) || node;
    const isRevealed = showsHidden || (showsRoot && node.parent === model.scene);
    node.visible = isRevealed || userData.active !== false;
    node.layers.set(userData.layer ?? 0);
    if (node instanceof three.Light || (userData.rendererEnabled === false && !isRevealed)) {
      node.layers.disableAll();
    }
    if (userData.drawOrder !== undefined) {
      node.renderOrder = userData.drawOrder;
      node.position.set(0, 0, 0);
    }
  });
  forEachMaterial(model.scene, (material, mesh) => {
    // A clip moves a skin out of the bounds that it has at rest.
    mesh.frustumCulled = false;
    material.forceSinglePass = mesh.userData.drawOrder !== undefined;
    if (material instanceof three.MeshStandardMaterial) {
      // There is nothing around to reflect, so pure metal would be black.
      material.metalness = Math.min(material.metalness, 0.3);
      if (model.parser.json.materials === undefined) {
        material.setValues({ color: 0xaab4c0, roughness: 0.6, side: three.DoubleSide });
      }
    }
  });
  return model;
}
