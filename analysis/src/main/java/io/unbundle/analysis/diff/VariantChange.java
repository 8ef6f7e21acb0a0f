package io.unbundle.analysis.diff;

import io.unbundle.analysis.facts.ObjectFacts;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.shader.ShaderStage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A shader variant that was added or removed, or whose code has changed.
 *
 * @param change what has become of it
 * @param variant which one it is
 */
public record VariantChange(Change change, Key variant) {
    /**
     * What tells the variants of one shader apart.
     *
     * @param platform the graphics API
     * @param subShader the index of the subshader
     * @param pass the index of the pass in it
     * @param stage the stage
     * @param tier the stored hardware tier
     * @param keywords the keywords, sorted
     */
    public record Key(
            ShaderPlatform platform, int subShader, int pass, ShaderStage stage, int tier, List<String> keywords) {}

    static List<VariantChange> between(List<ObjectFacts.Variant> before, List<ObjectFacts.Variant> after) {
        Map<Key, Long> old = codeByKey(before);
        List<VariantChange> changes = new ArrayList<>();
        codeByKey(after).forEach((variant, code) -> {
            Long oldCode = old.remove(variant);
            if (!code.equals(oldCode)) {
                changes.add(new VariantChange(oldCode == null ? Change.ADDED : Change.CHANGED, variant));
            }
        });
        old.keySet().forEach(variant -> changes.add(new VariantChange(Change.REMOVED, variant)));
        return List.copyOf(changes);
    }

    private static Map<Key, Long> codeByKey(List<ObjectFacts.Variant> variants) {
        Map<Key, Long> code = new LinkedHashMap<>();
        for (ObjectFacts.Variant variant : variants) {
            List<String> keywords = variant.keywords().stream().sorted().toList();
            Key key = new Key(
                    variant.platform(), variant.subShader(), variant.pass(), variant.stage(), variant.tier(), keywords);
            code.merge(key, variant.code(), Long::sum);
        }
        return code;
    }
}
