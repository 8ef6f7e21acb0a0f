package io.unbundle.export.mesh;

import io.unbundle.internal.Lazy;
import io.unbundle.model.VertexAttribute;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A surface in a glTF file. Its arrays are stored once, however many nodes draw it and with whatever materials. */
final class GltfMesh {
    /**
     * How a node draws a mesh.
     *
     * @param materials one for each submesh, or fewer
     * @param deformed whether bones and blend shapes apply
     */
    record Use(List<Optional<MaterialWriter.Stored>> materials, boolean deformed) {
        static final Use ALONE = new Use(List.of(), true);
    }

    /** The glTF modes for shapes of one, two and three corners. */
    private static final List<Integer> MODES = List.of(0, 1, 4);

    final Surface surface;
    private final Glb glb;
    private final Map<Use, Integer> meshes = new HashMap<>();
    private final Map<GltfPrimitive, Integer> indices = new HashMap<>();
    private final Lazy<JsonObject> attributes = new Lazy<>(this::storeAttributes);
    private final Lazy<Integer> storedColours = new Lazy<>(this::storeColours);
    private final Lazy<JsonObject> shownColours = new Lazy<>(this::storeShownColours);
    private final Lazy<Integer> zeroUvs = new Lazy<>(this::storeZeroUvs);
    private final Lazy<List<float[]>> bindPoses = new Lazy<>(this::readBindPoses);
    private final Lazy<JsonObject> influences = new Lazy<>(this::storeInfluences);
    private final Lazy<MorphTargets> targets = new Lazy<>(this::storeTargets);

    GltfMesh(Glb glb, Surface surface) {
        this.glb = glb;
        this.surface = surface;
    }

    /** Makes a node draw this, and tells whether there is anything to draw. */
    boolean attachTo(GltfNode node, Use use) {
        if (surface.primitives.stream().allMatch(primitive -> primitive.indices.length == 0)) {
            return false;
        }
        node.json.put("mesh", meshes.computeIfAbsent(use, this::store));
        return true;
    }

    boolean isSkinned() {
        return !bindPoses().isEmpty();
    }

    /** Returns Unity's bind poses, or none if no vertex names a bone. */
    List<float[]> bindPoses() {
        return bindPoses.get();
    }

    MorphTargets targets() {
        return targets.get();
    }

    private int store(Use use) {
        JsonObject all = attributes.get().copy();
        if (surface.uvs.isEmpty() && !use.materials.isEmpty()) {
            // A material may have a texture, which is invalid without coordinates.
            all.put("TEXCOORD_0", zeroUvs.get());
        }
        if (use.deformed && isSkinned()) {
            all.putAll(influences.get());
        }
        List<JsonObject> morphs = use.deformed ? targets().json : List.of();
        JsonObject mesh = new JsonObject().put("name", surface.name);
        for (int i = 0; i < surface.primitives.size(); i++) {
            GltfPrimitive primitive = surface.primitives.get(i);
            if (primitive.indices.length == 0) {
                continue;
            }
            Optional<MaterialWriter.Stored> material =
                    i < use.materials.size() ? use.materials.get(i) : Optional.empty();
            JsonObject json = new JsonObject()
                    .put("attributes", withColours(all, material))
                    .put("indices", indices.computeIfAbsent(primitive, this::storeIndices))
                    .put("mode", MODES.get(primitive.corners - 1));
            material.ifPresent(stored -> json.put("material", stored.index()));
            if (!morphs.isEmpty()) {
                json.put("targets", morphs);
            }
            glb.add(mesh, "primitives", json);
        }
        if (!morphs.isEmpty()) {
            mesh.put("extras", new JsonObject().put("targetNames", targets().names));
        }
        return glb.add("meshes", mesh);
    }

    /** glTF multiplies by {@code COLOR_0}, so colours that the material does not show go by another name. */
    private JsonObject withColours(JsonObject others, Optional<MaterialWriter.Stored> material) {
        if (surface.colours.length == 0) {
            return others;
        }
        return material.map(stored -> stored.showsVertexColours().get()).orElse(true)
                ? others.copy().putAll(shownColours.get())
                : others.copy().put("_COLOR", storedColours.get());
    }

    private int storeColours() {
        return glb.accessors.attribute(surface.colours, 4);
    }

    private JsonObject storeShownColours() {
        float[] clamped = FloatArrays.clamped(surface.colours.clone());
        return Arrays.equals(clamped, surface.colours)
                ? new JsonObject().put("COLOR_0", storedColours.get())
                : new JsonObject()
                        .put("COLOR_0", glb.accessors.attribute(clamped, 4))
                        .put("_COLOR_UNCLAMPED", storedColours.get());
    }

    private int storeIndices(GltfPrimitive primitive) {
        return glb.accessors.indices(primitive.indices, surface.vertexCount);
    }

    private JsonObject storeAttributes() {
        JsonObject json = new JsonObject().put("POSITION", glb.accessors.positions(surface.positions));
        if (surface.normals.length > 0) {
            json.put("NORMAL", glb.accessors.attribute(surface.normals, 3));
        }
        if (surface.tangents.length > 0) {
            json.put("TANGENT", glb.accessors.attribute(surface.tangents, 4));
        }
        for (int set = 0; set < surface.uvs.size(); set++) {
            float[] uvs = surface.uvs.get(set);
            // glTF allows no gap, and shaders know sets by their number.
            json.put("TEXCOORD_" + set, uvs.length == 0 ? zeroUvs.get() : storeUvs(uvs));
            if (surface.dimensionOf(uvs) == 4) {
                json.put("_TEXCOORD_" + set + "_ZW", glb.accessors.attribute(FloatArrays.pairs(uvs, 4, 2), 2));
            }
        }
        return json;
    }

    private int storeUvs(float[] set) {
        float[] uvs = FloatArrays.pairs(set, surface.dimensionOf(set), 0);
        for (int v = 1; v < uvs.length; v += 2) {
            uvs[v] = 1 - uvs[v];
        }
        return glb.accessors.attribute(uvs, 2);
    }

    private int storeZeroUvs() {
        return storeUvs(new float[2 * surface.vertexCount]);
    }

    private List<float[]> readBindPoses() {
        return surface.source()
                .filter(source -> source.vertices().has(VertexAttribute.BONE_INDICES))
                .map(source -> source.mesh().bindPoses())
                .orElse(List.of());
    }

    private JsonObject storeInfluences() {
        Surface.Source source = surface.source().orElseThrow();
        return WeightWriter.store(
                source.mesh().boneWeights(source.vertices()), bindPoses().size(), glb.accessors);
    }

    private MorphTargets storeTargets() {
        return new MorphTargets(
                surface.source().map(source -> source.mesh().blendShapes()).orElse(List.of()), surface, glb.accessors);
    }
}
