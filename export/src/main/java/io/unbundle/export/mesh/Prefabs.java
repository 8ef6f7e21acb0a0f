package io.unbundle.export.mesh;

import io.unbundle.Scene;
import io.unbundle.model.GameObject;
import io.unbundle.model.Renderer;
import io.unbundle.model.Transform;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * Writes a game object and all below it as one binary glTF file, with meshes, sprites, tilemaps, terrains, skins,
 * materials, animations, cameras and lights.
 */
public final class Prefabs {
    private Prefabs() {}

    /** Tells whether an object is a game object without a parent: a prefab, or the top of a scene's hierarchy. */
    public static boolean isRoot(Asset asset) {
        return asset.is(GameObject.TYPE)
                && asset.as(GameObject.TYPE)
                        .component(Transform.TYPE)
                        .filter(Transform::isRoot)
                        .isPresent();
    }

    /** Tells whether a hierarchy draws no mesh, sprite, tile or terrain, as in UI. It decodes nothing. */
    public static boolean isEmpty(GameObject gameObject) {
        return gameObject
                .descendants()
                .noneMatch(member -> PrefabScene.terrainOf(member).isPresent()
                        || SpriteNodes.areDrawnBy(member)
                        || member.component(Renderer.OF_MESH)
                                .filter(Prefabs::draws)
                                .isPresent());
    }

    /** Reads an object as a game object, and tells the same. */
    public static boolean isEmpty(Asset gameObject) {
        return isEmpty(gameObject.as(GameObject.TYPE));
    }

    private static boolean draws(Renderer renderer) {
        return renderer.meshSlot().isPresent()
                && renderer.mesh().filter(Meshes::isEmpty).isEmpty();
    }

    /**
     * Writes a {@code .glb} file, following references into all bundles of the build. Damaged data is refused before
     * the first byte is written. A texture, material or terrain that cannot be read is left out instead, and added to
     * the build's problems. The stream is left open.
     *
     * @return one line for each thing that is left out, such as a mesh that the build does not hold; empty if the file
     *     is complete
     * @throws io.unbundle.error.CorruptDataException if that leaves no mesh at all
     */
    public static List<String> writeGlb(GameObject gameObject, OutputStream out) throws IOException {
        return writeGlb(gameObject, ClipCatalog.NONE, out);
    }

    /** Reads an object as a game object, and writes it in the same way. */
    public static List<String> writeGlb(Asset gameObject, OutputStream out) throws IOException {
        return writeGlb(gameObject, ClipCatalog.NONE, out);
    }

    /** Writes a {@code .glb} file that also has the clips of a catalog that fit the hierarchy. */
    public static List<String> writeGlb(GameObject gameObject, ClipCatalog clips, OutputStream out) throws IOException {
        return new PrefabWriter(gameObject.asset().file(), clips)
                .writeGlb(gameObject, out)
                .leftOut();
    }

    /** Reads an object as a game object, and writes it with such clips. */
    public static List<String> writeGlb(Asset gameObject, ClipCatalog clips, OutputStream out) throws IOException {
        return writeGlb(gameObject.as(GameObject.TYPE), clips, out);
    }

    /** Writes all game objects of a scene as one {@code .glb} file, in the same way. */
    public static List<String> writeGlb(Scene scene, OutputStream out) throws IOException {
        return writeGlb(scene, ClipCatalog.NONE, out);
    }

    /** Writes a scene that also has the clips of a catalog that fit its hierarchies. */
    public static List<String> writeGlb(Scene scene, ClipCatalog clips, OutputStream out) throws IOException {
        return new PrefabWriter(scene.file(), clips).writeGlb(scene, out).leftOut();
    }
}
