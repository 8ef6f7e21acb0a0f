package io.unbundle.analysis.variants;

import io.unbundle.model.Material;
import io.unbundle.shader.Shader;
import io.unbundle.shader.ShaderKeyword;
import io.unbundle.shader.ShaderVariant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The variants that Unity may draw a material with. Each pass, platform and stage has its own, and they differ in the
 * keywords that the engine sets, as for lights and fog. {@link VariantAudit} judges whether that is enough.
 *
 * @param variants some of {@link Shader#variants}, in that order
 * @param isExact false if a stage has no variant with just the material's keywords, so that the nearest stands in
 */
public record MaterialVariants(List<ShaderVariant> variants, boolean isExact) {
    /** Creates a result with a copy of the list. */
    public MaterialVariants {
        variants = List.copyOf(variants);
    }

    /**
     * Picks a material's variants from its shader's. This decompresses no code.
     *
     * @throws io.unbundle.error.UnbundleException if either cannot be read
     */
    public static MaterialVariants of(Material material, Shader shader) {
        ShippedShader shipped = new ShippedShader(shader);
        Set<String> own = KeywordSets.own(material.keywords());
        Set<String> inVariants = Set.copyOf(shader.keywords());
        boolean isExact = shader.declaredKeywords().stream()
                .filter(keyword -> !keyword.dynamic())
                .map(ShaderKeyword::name)
                .filter(own::contains)
                .allMatch(inVariants::contains);
        Map<StageSlot, Set<String>> picked = new HashMap<>();
        for (StageVariants stage : shipped.stages.values()) {
            Set<String> wanted = KeywordSets.where(own, stage.keywords::contains);
            boolean hasShipped = stage.ownSets().contains(wanted);
            picked.put(stage.slot, hasShipped ? wanted : stage.nearestTo(wanted));
            isExact &= hasShipped;
        }
        List<ShaderVariant> variants = shader.variants().stream()
                .filter(variant -> KeywordSets.own(variant.keywords())
                        .equals(picked.get(StageSlot.of(variant).deciding())))
                .toList();
        return new MaterialVariants(variants, isExact);
    }
}
