package io.unbundle.analysis.variants;

import io.unbundle.model.Material;
import io.unbundle.model.ShaderVariantCollection;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A material, or one entry of a collection, as the audit reads it.
 *
 * @param passType the type that a collection lists; a material asks for all its shader's passes
 * @param disabledPasses the light modes that a material turns off, in lower case
 * @param instancing whether a material allows GPU instancing
 */
record VariantRequest(
        Asset asset,
        String name,
        Reference shader,
        List<String> keywords,
        OptionalInt passType,
        Set<String> disabledPasses,
        boolean instancing) {
    static List<VariantRequest> allOf(Asset asset) {
        if (asset.is(Material.TYPE)) {
            return List.of(of(asset.as(Material.TYPE)));
        }
        ShaderVariantCollection collection = asset.as(ShaderVariantCollection.TYPE);
        String name = collection.name();
        return collection.entries().stream()
                .map(entry -> new VariantRequest(
                        asset,
                        name,
                        entry.shader(),
                        entry.keywords(),
                        OptionalInt.of(entry.passType()),
                        Set.of(),
                        true))
                .toList();
    }

    private static VariantRequest of(Material material) {
        Value fields = material.value();
        return new VariantRequest(
                material.asset(),
                material.name(),
                material.shaderSlot(),
                material.keywords(),
                OptionalInt.empty(),
                fields.find("disabledShaderPasses").map(Value::asStrings).orElse(List.of()).stream()
                        .map(mode -> mode.toLowerCase(Locale.ROOT))
                        .collect(Collectors.toUnmodifiableSet()),
                // Before 5.6 the shader alone decides.
                fields.find("m_EnableInstancingVariants").map(Value::asBoolean).orElse(true));
    }

    boolean isMaterial() {
        return passType.isEmpty();
    }
}
