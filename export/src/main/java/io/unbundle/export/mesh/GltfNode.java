package io.unbundle.export.mesh;

import io.unbundle.model.GameObject;
import io.unbundle.model.Renderer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A node of a glTF scene. */
final class GltfNode {
    final int index;
    final String name;
    final @Nullable GltfNode parent;
    final JsonObject json = new JsonObject();
    private final JsonObject extras = new JsonObject();

    Pose pose = Pose.IDENTITY;

    /** Present if it draws a mesh that blend shapes apply to. */
    @Nullable
    Morphs morphs;

    /** The blend shapes of a node's mesh, and the renderer that has their weights at rest. */
    record Morphs(MorphTargets targets, Renderer renderer) {}

    GltfNode(Glb glb, @Nullable GltfNode parent, String name) {
        this.parent = parent;
        this.name = name;
        index = glb.add("nodes", json.put("name", name));
    }

    /** Sets its pose, once. */
    void place(Pose value) {
        pose = value;
        putUnless("translation", pose.translation, Pose.IDENTITY.translation);
        putUnless("rotation", pose.rotation, Pose.IDENTITY.rotation);
        putUnless("scale", pose.scale, Pose.IDENTITY.scale);
    }

    /** Notes something that glTF has no field for. */
    void note(String name, Object value) {
        json.put("extras", extras.put(name, value));
    }

    /** Notes the layer by which cameras see a game object, unless it is the default one. */
    void noteLayerOf(GameObject member) {
        if (member.layer() != 0) {
            note("layer", member.layer());
        }
    }

    private void putUnless(String name, float[] value, float[] usual) {
        if (!Arrays.equals(value, usual)) {
            json.put(name, value);
        }
    }
}
