package io.unbundle.model;

import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A shader with values for its properties and keywords. */
public final class Material extends Model {
    /** Selects objects of this class. */
    public static final AssetType<Material> TYPE = AssetType.of(Material::new, ClassIds.MATERIAL);

    private Material(Asset asset) {
        super(asset);
    }

    /** Finds its shader without reading it, as shaders can be very large. */
    public Optional<Asset> shader() {
        return asset().resolve(shaderSlot());
    }

    /** Returns the reference to its shader, which may be one of the {@link BuiltInObjects} that no bundle holds. */
    public Reference shaderSlot() {
        return value().get("m_Shader").asReference();
    }

    /** Returns the keywords that it enables, whether or not its shader has them. */
    public List<String> keywords() {
        Set<String> keywords = new LinkedHashSet<>();
        for (String field : List.of("m_ShaderKeywords", "m_ValidKeywords", "m_InvalidKeywords")) {
            value().find(field)
                    .map(list -> list.kind() == Value.Kind.STRING ? words(list.asString()) : list.asStrings())
                    .ifPresent(keywords::addAll);
        }
        keywords.remove("");
        return List.copyOf(keywords);
    }

    /** Returns the tags with which it overrides those of its shader, such as {@code RenderType}. */
    public Map<String, String> tags() {
        return field("stringTagMap")
                .map(tags -> tags.asMap(Value::asString, Value::asString))
                .orElse(Map.of());
    }

    /** Returns its textures by property name, leaving out empty slots and textures that the build lacks. */
    public Map<String, Asset> textures() {
        Map<String, Asset> textures = new LinkedHashMap<>();
        textureSlots()
                .forEach((name, slot) ->
                        asset().resolve(slot.get("m_Texture")).ifPresent(texture -> textures.put(name, texture)));
        return textures;
    }

    /** Returns all its texture slots by property name, each with {@code m_Texture, m_Scale} and {@code m_Offset}. */
    public Map<String, Value> textureSlots() {
        return properties("m_TexEnvs", slot -> slot);
    }

    /** Returns its numbers by property name. */
    public Map<String, Float> floats() {
        return properties("m_Floats", Value::asFloat);
    }

    /** Returns its colours and vectors by property name, as r, g, b and a. */
    public Map<String, float[]> colors() {
        return properties("m_Colors", Value::asFloats);
    }

    private <T> Map<String, T> properties(String field, Function<Value, T> convert) {
        return value().get("m_SavedProperties").get(field).asMap(Value::asString, convert);
    }
}
