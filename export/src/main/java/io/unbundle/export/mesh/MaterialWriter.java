package io.unbundle.export.mesh;

import io.unbundle.export.mesh.Look.Amount;
import io.unbundle.export.mesh.TextureTable.Band;
import io.unbundle.internal.Lazy;
import io.unbundle.model.Material;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Stores Unity's materials as glTF's metallic and rough ones, or as unlit. */
final class MaterialWriter {
    private static final float[] NO_TILING = {1, 1, 0, 0};

    private final Glb glb;
    private final VertexColours vertexColours;
    private final Map<Asset, Stored> stored = new HashMap<>();
    private final Map<Asset, Optional<ShaderFacts>> shaders = new HashMap<>();
    private final Lazy<Stored> missing = new Lazy<>(() -> storeWhite("Missing"));

    /**
     * A material of the file.
     *
     * @param showsVertexColours is asked only for meshes that have some, since it may read the shader's programs
     */
    record Stored(int index, Supplier<Boolean> showsVertexColours) {}

    MaterialWriter(Glb glb) {
        this.glb = glb;
        vertexColours = new VertexColours(glb.omissions);
    }

    /** Stores the material that a reference points at, unless it is there already. An empty slot has none. */
    Optional<Stored> find(Asset renderer, Value reference) {
        if (reference.asReference().isNull()) {
            return Optional.empty();
        }
        return Optional.of(glb.omissions
                .follow(renderer, reference, "Material")
                .map(material -> stored.computeIfAbsent(material, this::store))
                .orElseGet(missing));
    }

    /** glTF's default is a metal, which is black without reflections. */
    private Stored storeWhite(String name) {
        JsonObject surface = new JsonObject().put("metallicFactor", 0);
        JsonObject json = new JsonObject().put("name", name).put("pbrMetallicRoughness", surface);
        return new Stored(glb.add("materials", json), () -> true);
    }

    private Stored store(Asset asset) {
        if (!asset.is(Material.TYPE)) {
            glb.omissions.add(asset.type() + " " + asset.name() + " is exported by its name alone");
            return storeWhite(asset.name());
        }
        return glb.omissions
                .attempt(asset, () -> asset.as(Material.TYPE))
                .map(this::store)
                .orElseGet(missing);
    }

    private Stored store(Material material) {
        Asset asset = material.asset();
        ShaderFacts facts = material.shader()
                .flatMap(shader -> shaders.computeIfAbsent(
                        shader, same -> glb.omissions.attempt(shader, () -> ShaderFacts.of(shader))))
                .orElseGet(() -> ShaderFacts.ofMissing(asset, material.shaderSlot()));
        Look look = new Look(material, facts);
        JsonObject surface = new JsonObject();
        JsonObject json = new JsonObject().put("name", material.name()).put("pbrMetallicRoughness", surface);
        look.baseColour().ifPresent(colour -> surface.put("baseColorFactor", colour));
        look.baseMap()
                .flatMap(slot -> info(asset, look, slot, glb.textures::colours))
                .ifPresent(info -> surface.put("baseColorTexture", info));
        if (look.blends()) {
            json.put("alphaMode", "BLEND");
        } else {
            look.cutoff().ifPresent(cutoff -> json.put("alphaMode", "MASK").put("alphaCutoff", cutoff));
        }
        if (look.isDoubleSided()) {
            json.put("doubleSided", true);
        }
        if (look.isUnlit()) {
            surface.put("metallicFactor", 0);
            glb.extend(json, "KHR_materials_unlit", new JsonObject());
        } else {
            putGloss(asset, look, surface);
            look.normalMap()
                    .flatMap(slot -> info(asset, look, slot, glb.textures::normals))
                    .ifPresent(info -> json.put("normalTexture", info.put("scale", look.normalScale())));
            look.occlusion()
                    .slot()
                    .flatMap(slot -> info(asset, look, slot, map -> glb.textures.grey(new Band(map, look.occlusion()))))
                    .ifPresent(info -> json.put("occlusionTexture", info));
            look.emission().ifPresent(colour -> putEmission(asset, look, colour, json));
        }
        return new Stored(glb.add("materials", json), new Lazy<>(() -> vertexColours.areShownBy(material, facts)));
    }

    private void putGloss(Asset material, Look look, JsonObject surface) {
        Amount metallic = look.metallic();
        Amount roughness = look.roughness();
        Optional<Band> metal =
                metallic.slot().flatMap(slot -> textureIn(material, slot)).map(map -> new Band(map, metallic));
        Optional<Band> rough =
                roughness.slot().flatMap(slot -> textureIn(material, slot)).map(map -> new Band(map, roughness));
        Optional<Integer> both = glb.textures.gloss(rough, metal);
        surface.put("metallicFactor", both.isPresent() && metal.isPresent() ? 1 : constant(metallic, 0))
                .put("roughnessFactor", both.isPresent() && rough.isPresent() ? 1 : constant(roughness, 0.5f));
        if (both.isPresent()) {
            Value slot = roughness.slot().or(metallic::slot).orElseThrow();
            surface.put("metallicRoughnessTexture", tiled(both.get(), look.tilingOf(slot)));
        }
    }

    /** A map that is left out must not leave a mirror behind. */
    private static float constant(Amount amount, float withoutItsMap) {
        return amount.slot().isPresent() ? withoutItsMap : FloatArrays.clamped(amount.high());
    }

    private void putEmission(Asset material, Look look, float[] colour, JsonObject json) {
        float brightest = Math.max(colour[0], Math.max(colour[1], colour[2]));
        if (brightest <= 0) {
            return;
        }
        Optional<JsonObject> map =
                look.emissionMap().flatMap(slot -> info(material, look, slot, glb.textures::colours));
        if (map.isEmpty() && look.emissionMap().isPresent()) {
            // Without its map the whole surface would glow.
            return;
        }
        map.ifPresent(info -> json.put("emissiveTexture", info));
        float strength = Math.max(1, brightest);
        json.put(
                "emissiveFactor",
                FloatArrays.clamped(new float[] {colour[0] / strength, colour[1] / strength, colour[2] / strength}));
        if (strength > 1) {
            glb.extend(json, "KHR_materials_emissive_strength", new JsonObject().put("emissiveStrength", strength));
        }
    }

    private Optional<JsonObject> info(Asset material, Look look, Value slot, Function<Asset, Optional<Integer>> store) {
        return textureIn(material, slot).flatMap(store).map(texture -> tiled(texture, look.tilingOf(slot)));
    }

    private Optional<Asset> textureIn(Asset material, Value slot) {
        return glb.textures.follow(material, slot.get("m_Texture"));
    }

    private JsonObject tiled(int texture, Value slot) {
        JsonObject info = new JsonObject().put("index", texture);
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
        // V is counted from the other edge, before and after the transform.
        JsonObject transform = new JsonObject()
                .put("scale", FloatArrays.finite(new float[] {tiling[0], tiling[1]}))
                .put("offset", FloatArrays.finite(new float[] {tiling[2], 1 - tiling[1] - tiling[3]}));
        return glb.extend(info, "KHR_texture_transform", transform);
    }
}
