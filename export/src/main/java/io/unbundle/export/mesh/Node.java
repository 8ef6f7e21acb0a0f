package io.unbundle.export.mesh;

import java.util.Arrays;

/** A node of a glTF scene. */
final class Node {
    private static final float[] NO_TRANSLATION = {0, 0, 0};
    private static final float[] NO_ROTATION = {0, 0, 0, 1};
    private static final float[] NO_SCALE = {1, 1, 1};

    final int index;
    final JsonObject json = new JsonObject();
    private final JsonObject extras = new JsonObject();

    Node(Glb glb, String name) {
        index = glb.add("nodes", json.put("name", glb.text(name)));
    }

    void place(Pose pose) {
        putUnless("translation", pose.translation, NO_TRANSLATION);
        putUnless("rotation", pose.rotation, NO_ROTATION);
        putUnless("scale", pose.scale, NO_SCALE);
    }

    /** Notes something that glTF has no field for. */
    void note(String name, Object value) {
        json.put("extras", extras.put(name, value));
    }

    private void putUnless(String name, float[] value, float[] usual) {
        if (!Arrays.equals(value, usual)) {
            json.put(name, value);
        }
    }
}
