package io.unbundle.export.mesh;

import io.unbundle.model.Material;
import io.unbundle.typetree.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a material's properties mean to the Standard, URP and HDRP shaders, and to those that use the same names.
 *
 * <p>A material keeps the properties of every shader that it ever had. Its shader and its keywords decide which count.
 */
final class Look {
    /**
     * A number that may vary over a surface.
     *
     * @param slot its texture, without which it is {@code high} everywhere
     * @param channel 0 for red to 3 for alpha
     * @param low its value where that channel is 0
     * @param high its value where that channel is 1
     */
    record Amount(Optional<Value> slot, int channel, float low, float high) {
        static Amount constant(float value) {
            return new Amount(Optional.empty(), 0, value, value);
        }

        Amount inverted() {
            return new Amount(slot, channel, 1 - low, 1 - high);
        }
    }

    /** The names in URP, HDRP, glTF importers and the built-in pipeline. Upgraded materials keep the last as well. */
    private static final List<String> BASE_MAPS =
            List.of("_BaseMap", "_BaseColorMap", "_UnlitColorMap", "baseColorTexture", "_MainTex");

    // What authors of other shaders call them.
    private static final Pattern CUSTOM_BASE_MAP =
            Pattern.compile("(?i)_?(albedo|diffuse|base_?color|base|main)_?(map|tex|texture)?");
    private static final Pattern CUSTOM_NORMAL_MAP = Pattern.compile("(?i)_?normal_?(map|tex|texture)?");

    private static final Pattern UNLIT_SHADER = Pattern.compile("(?i)\\bunlit|^(Sprites|UI)/Default$");
    private static final Pattern BLENDING_SHADER = Pattern.compile("/Transparent\\b|^(Sprites|UI)/Default$");
    private static final Pattern STANDARD_SHADER = Pattern.compile("Standard( \\(Specular setup\\))?");

    private static final int RED = 0;
    private static final int GREEN = 1;
    private static final int ALPHA = 3;

    private final String shader;
    private final List<String> keywords;
    private final Map<String, Value> slots;
    private final Map<String, Float> floats;
    private final Map<String, float[]> colours;
    private final boolean isStandard;
    private final String renderType;
    private final boolean hasTransparentSurface;

    Look(Material material, ShaderFacts facts) {
        shader = facts.name();
        keywords = material.keywords();
        slots = facts.declaredAmong(material.textureSlots());
        floats = facts.declaredAmong(material.floats());
        colours = facts.declaredAmong(material.colors());
        isStandard = STANDARD_SHADER.matcher(shader).matches() || !floats.containsKey("_Smoothness");
        renderType = facts.letsMaterialsBlend()
                ? material.tags().getOrDefault("RenderType", facts.renderType())
                : facts.renderType();
        // Before URP 12 this has no keyword.
        hasTransparentSurface = number("_Surface", 0) == 1 && !facts.isBuiltIn();
    }

    boolean isUnlit() {
        return shader.isEmpty()
                ? colours.containsKey("_UnlitColor")
                : UNLIT_SHADER.matcher(shader).find();
    }

    boolean blends() {
        return has("_ALPHABLEND_ON", "_ALPHAPREMULTIPLY_ON", "_SURFACE_TYPE_TRANSPARENT")
                || hasTransparentSurface
                || ((renderType.equals("Transparent")
                                || BLENDING_SHADER.matcher(shader).find())
                        && cutoff().isEmpty());
    }

    /** Returns the alpha below which pixels are dropped, if any are. */
    Optional<Float> cutoff() {
        return has("_ALPHATEST_ON") || shader.contains("Cutout") || renderType.equals("TransparentCutout")
                ? Optional.of(FloatArrays.clamped(number("_AlphaCutoff", number("_Cutoff", 0.5f))))
                : Optional.empty();
    }

    boolean isDoubleSided() {
        return number("_Cull", number("_CullMode", 2)) == 0;
    }

    /** Returns linear red, green and blue, and alpha. */
    Optional<float[]> baseColour() {
        return Stream.of("_BaseColor", "_UnlitColor", "baseColorFactor", "_Color")
                .flatMap(name -> colour(name).stream())
                .findFirst()
                .map(colour -> FloatArrays.linear(FloatArrays.clamped(colour)));
    }

    Optional<Value> baseMap() {
        return slot(Stream.concat(BASE_MAPS.stream(), named(CUSTOM_BASE_MAP)));
    }

    /** Returns the slot whose tiling a map has. In the lit shaders that is the base map's, also if it is empty. */
    Value tilingOf(Value slot) {
        boolean isShared = floats.containsKey("_Metallic") || floats.containsKey("_Smoothness");
        return baseMap()
                .or(() -> BASE_MAPS.stream()
                        .filter(slots::containsKey)
                        .findFirst()
                        .map(slots::get))
                .filter(base -> isShared && !slot.equals(slots.get("_EmissiveColorMap")))
                .orElse(slot);
    }

    Optional<Value> normalMap() {
        return slot(Stream.concat(Stream.of("_NormalMap", "_BumpMap"), named(CUSTOM_NORMAL_MAP)));
    }

    float normalScale() {
        return number("_NormalScale", number("_BumpScale", 1));
    }

    Amount metallic() {
        float metallic = number("_Metallic", 0);
        if (maskMap().isPresent()) {
            // Before HDRP 10 the map is multiplied by the slider.
            return new Amount(maskMap(), RED, number("_MetallicRemapMin", 0), number("_MetallicRemapMax", metallic));
        }
        if (isSpecular()) {
            return Amount.constant(0);
        }
        return glossMap().isPresent() ? new Amount(glossMap(), RED, 0, 1) : Amount.constant(metallic);
    }

    Amount roughness() {
        if (maskMap().isPresent()) {
            return new Amount(maskMap(), ALPHA, number("_SmoothnessRemapMin", 0), number("_SmoothnessRemapMax", 1))
                    .inverted();
        }
        Optional<Value> map = has("_SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A") ? baseMap() : glossMap();
        float standard = map.isPresent() ? number("_GlossMapScale", 1) : number("_Glossiness", 0);
        return new Amount(map, ALPHA, 0, isStandard ? standard : number("_Smoothness", 0)).inverted();
    }

    /** Returns the share of ambient light that arrives. */
    Amount occlusion() {
        return maskMap().isPresent()
                ? new Amount(maskMap(), GREEN, number("_AORemapMin", 0), number("_AORemapMax", 1))
                : new Amount(slot("_OcclusionMap"), GREEN, 1 - number("_OcclusionStrength", 1), 1);
    }

    /** Returns linear red, green and blue, which may be far above 1. */
    Optional<float[]> emission() {
        // URP and HDRP mark the property as HDR, which is stored linear.
        return colour("_EmissiveColor")
                .filter(colour -> isHdrp())
                .or(() -> colour("_EmissionColor")
                        .filter(colour -> has("_EMISSION"))
                        .map(colour -> isStandard ? FloatArrays.linear(colour) : colour))
                .map(colour -> FloatArrays.finite(Arrays.copyOf(colour, 3)));
    }

    Optional<Value> emissionMap() {
        return slot(isHdrp() ? "_EmissiveColorMap" : "_EmissionMap");
    }

    /** HDRP emits without a keyword. */
    private boolean isHdrp() {
        return slots.containsKey("_EmissiveColorMap") && !slots.containsKey("_BaseMap");
    }

    private boolean isSpecular() {
        return has("_SPECULAR_SETUP", "_SPECGLOSSMAP") || shader.equals("Standard (Specular setup)");
    }

    private Optional<Value> glossMap() {
        return has("_METALLICGLOSSMAP", "_METALLICSPECGLOSSMAP", "_SPECGLOSSMAP")
                ? slot(isSpecular() ? "_SpecGlossMap" : "_MetallicGlossMap")
                : Optional.empty();
    }

    private Optional<Value> maskMap() {
        return has("_MASKMAP") ? slot("_MaskMap") : Optional.empty();
    }

    private boolean has(String... anyKeyword) {
        return Stream.of(anyKeyword).anyMatch(keywords::contains);
    }

    private float number(String name, float absent) {
        float number = floats.getOrDefault(name, absent);
        return Float.isFinite(number) ? number : absent;
    }

    private Optional<float[]> colour(String name) {
        return Optional.ofNullable(colours.get(name)).map(colour -> Arrays.copyOf(colour, 4));
    }

    private Stream<String> named(Pattern pattern) {
        return slots.keySet().stream().filter(pattern.asMatchPredicate());
    }

    private Optional<Value> slot(String name) {
        return Optional.ofNullable(slots.get(name))
                .filter(slot -> !slot.get("m_Texture").asReference().isNull());
    }

    private Optional<Value> slot(Stream<String> names) {
        return names.flatMap(name -> slot(name).stream()).findFirst();
    }
}
