package io.unbundle.export.mesh;

import io.unbundle.model.Material;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Stores what glTF can say of Unity's materials: base colour and its texture, transparency and culling. */
final class Materials {
    /** The names in URP, HDRP, glTF importers and the built-in pipeline. Upgraded materials keep the last as well. */
    private static final List<String> TEXTURES =
            List.of("_BaseMap", "_BaseColorMap", "_UnlitColorMap", "baseColorTexture", "_MainTex");

    /** What authors of other shaders call it. */
    private static final Pattern CUSTOM_TEXTURE =
            Pattern.compile("(?i)_?(albedo|diffuse|base_?color|base|main)_?(map|tex|texture)?");

    private static final List<String> COLOURS = List.of("_BaseColor", "_UnlitColor", "baseColorFactor", "_Color");
    private static final List<String> BLENDING =
            List.of("_ALPHABLEND_ON", "_ALPHAPREMULTIPLY_ON", "_SURFACE_TYPE_TRANSPARENT");
    private static final String TRANSFORM = "KHR_texture_transform";
    private static final float[] NO_TILING = {1, 1, 0, 0};

    private final Glb glb;
    private final Omissions omissions;
    private final TextureTable textures;
    private final Map<Asset, Integer> indices = new HashMap<>();
    private boolean usesTransform;

    Materials(Glb glb, Omissions omissions) {
        this.glb = glb;
        this.omissions = omissions;
        textures = new TextureTable(glb, omissions);
    }

    /** Stores the material that a reference points at, unless it is there already. */
    OptionalInt indexOf(Asset renderer, Value reference) {
        return omissions
                .follow(renderer, reference, "Material")
                .map(material -> OptionalInt.of(indices.computeIfAbsent(material, this::store)))
                .orElse(OptionalInt.empty());
    }

    private int store(Asset asset) {
        if (!asset.is(Material.TYPE)) {
            omissions.add(asset.type() + " " + asset.name() + " is exported by its name alone");
            return glb.add("materials", new JsonObject().put("name", glb.text(asset.name())));
        }
        Material material = asset.as(Material.TYPE);
        // glTF's default is a metal, which is black without reflections.
        JsonObject surface = new JsonObject().put("metallicFactor", 0);
        Map<String, float[]> colours = material.colors();
        COLOURS.stream()
                .map(colours::get)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(colour -> surface.put("baseColorFactor", linear(colour)));
        baseSlot(material)
                .flatMap(slot -> texture(asset, slot))
                .ifPresent(info -> surface.put("baseColorTexture", info));
        JsonObject json =
                new JsonObject().put("name", glb.text(material.name())).put("pbrMetallicRoughness", surface);
        List<String> keywords = material.keywords();
        Map<String, Float> floats = material.floats();
        if (BLENDING.stream().anyMatch(keywords::contains)) {
            json.put("alphaMode", "BLEND");
        } else if (keywords.contains("_ALPHATEST_ON")) {
            float cutoff = floats.getOrDefault("_Cutoff", 0.5f);
            json.put("alphaMode", "MASK").put("alphaCutoff", cutoff > 0 ? Math.min(cutoff, 1) : 0);
        }
        if (floats.getOrDefault("_Cull", floats.getOrDefault("_CullMode", 2f)) == 0) {
            json.put("doubleSided", true);
        }
        return glb.add("materials", json);
    }

    private static Optional<Value> baseSlot(Material material) {
        Map<String, Value> slots = material.textureSlots();
        Stream<String> similar = slots.keySet().stream().filter(CUSTOM_TEXTURE.asMatchPredicate());
        return Stream.concat(TEXTURES.stream(), similar)
                .map(slots::get)
                .filter(slot ->
                        slot != null && !slot.get("m_Texture").asReference().isNull())
                .findFirst();
    }

    private Optional<JsonObject> texture(Asset material, Value slot) {
        return omissions
                .follow(material, slot.get("m_Texture"), "Texture")
                .flatMap(textures::indexOf)
                .map(index -> tiled(new JsonObject().put("index", index), slot));
    }

    private JsonObject tiled(JsonObject info, Value slot) {
        Value scale = slot.get("m_Scale");
        Value offset = slot.get("m_Offset");
        float[] tiling = {
            scale.get(0).asFloat(),
            scale.get(1).asFloat(),
            offset.get(0).asFloat(),
            offset.get(1).asFloat()
        };
        if (Arrays.equals(tiling, NO_TILING)) {
            return info;
        }
        if (!usesTransform) {
            glb.add("extensionsUsed", TRANSFORM);
            usesTransform = true;
        }
        // V is counted from the other edge, before and after the transform.
        JsonObject transform = new JsonObject()
                .put("scale", Floats.finite(new float[] {tiling[0], tiling[1]}))
                .put("offset", Floats.finite(new float[] {tiling[2], 1 - tiling[1] - tiling[3]}));
        return info.put("extensions", new JsonObject().put(TRANSFORM, transform));
    }

    /** Unity stores a material's colours in sRGB, and glTF's factor is linear. */
    private static float[] linear(float[] srgb) {
        float[] colour = Floats.clamped(Arrays.copyOf(srgb, 4));
        for (int i = 0; i < 3; i++) {
            colour[i] = (float) (colour[i] <= 0.04045 ? colour[i] / 12.92 : Math.pow((colour[i] + 0.055) / 1.055, 2.4));
        }
        return colour;
    }
}
