package io.unbundle.export.mesh;

import io.unbundle.model.Camera;
import io.unbundle.model.ClassIds;
import io.unbundle.model.GameObject;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.Arrays;
import java.util.List;

/** Stores the cameras and lights of game objects. */
final class CameraAndLight {
    private static final String LIGHTS = "KHR_lights_punctual";

    /** By Unity's {@code LightType}. The others are areas, which glTF lacks. */
    private static final List<String> LIGHT_TYPES = List.of("spot", "directional", "point");

    /** glTF allows no zero for a size or an angle. */
    private static final float LEAST = 1e-4f;

    private final Glb glb;
    private final JsonObject lights = new JsonObject();

    CameraAndLight(Glb glb) {
        this.glb = glb;
    }

    void attach(GameObject owner, GltfNode node) {
        for (Asset component : owner.components()) {
            if (component.classId() == ClassIds.CAMERA) {
                Camera camera = component.as(Camera.TYPE);
                turned(node, "Camera", camera.value())
                        .put("camera", glb.add("cameras", camera(camera).put("name", owner.name())));
            } else if (component.classId() == ClassIds.LIGHT) {
                attachLight(owner, node, component.read());
            }
        }
    }

    /** Unity looks along +Z and glTF along -Z, so each gets a node of its own, which is turned round. */
    private JsonObject turned(GltfNode parent, String name, Value component) {
        GltfNode node = glb.addChild(parent, name);
        if (!component.get("m_Enabled").asBoolean()) {
            node.note("enabled", false);
        }
        return node.json.put("rotation", new float[] {0, 1, 0, 0});
    }

    private static JsonObject camera(Camera camera) {
        float near = within(camera.near(), LEAST, Float.MAX_VALUE / 2);
        JsonObject lens =
                new JsonObject().put("znear", near).put("zfar", within(camera.far(), near * 1.001f, Float.MAX_VALUE));
        if (camera.isOrthographic()) {
            // The width follows the screen, which a build does not know.
            float size = within(camera.orthographicSize(), LEAST, Float.MAX_VALUE / 2);
            return new JsonObject()
                    .put("type", "orthographic")
                    .put("orthographic", lens.put("xmag", size / 9 * 16).put("ymag", size));
        }
        lens.put("yfov", (float) Math.toRadians(within(camera.fieldOfView(), LEAST, 179)));
        return new JsonObject().put("type", "perspective").put("perspective", lens);
    }

    private void attachLight(GameObject owner, GltfNode node, Value light) {
        int number = light.get("m_Type").asInt();
        if (number < 0 || number >= LIGHT_TYPES.size()) {
            glb.omissions.add("glTF has no area light for " + owner.name());
            return;
        }
        String type = LIGHT_TYPES.get(number);
        float[] colour = Arrays.copyOf(light.get("m_Color").asFloats(), 3);
        // At 1 Unity shows a white surface as white, for which glTF needs pi.
        JsonObject json = new JsonObject()
                .put("name", owner.name())
                .put("type", type)
                .put("color", FloatArrays.linear(FloatArrays.clamped(colour)))
                .put("intensity", (float) Math.PI * within(light, "m_Intensity", 0, Float.MAX_VALUE / 4));
        if (!type.equals("directional")) {
            json.put("range", within(light, "m_Range", LEAST, Float.MAX_VALUE));
        }
        if (type.equals("spot")) {
            float outer = within(light, "m_SpotAngle", LEAST, 179);
            float inner = within(light, "m_InnerSpotAngle", 0, outer * 0.999f);
            JsonObject cone = new JsonObject().put("innerConeAngle", (float) Math.toRadians(inner / 2));
            json.put("spot", cone.put("outerConeAngle", (float) Math.toRadians(outer / 2)));
        }
        glb.extend(glb.document, LIGHTS, lights);
        glb.extend(
                turned(node, "Light", light), LIGHTS, new JsonObject().put("light", glb.add(lights, "lights", json)));
    }

    /** Gives the least for what is absent or no number. */
    private static float within(Value component, String field, float least, float most) {
        return within(component.find(field).map(Value::asFloat).orElse(least), least, most);
    }

    private static float within(float value, float least, float most) {
        return value >= least ? Math.min(value, most) : least;
    }
}
