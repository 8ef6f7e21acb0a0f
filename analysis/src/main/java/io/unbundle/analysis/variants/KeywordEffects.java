package io.unbundle.analysis.variants;

import io.unbundle.analysis.variants.KeywordCost.Effect;
import io.unbundle.shader.ShaderVariant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/**
 * Finds which keywords change a shader's code. A set of keywords is keyed by the sum of a random number for each, so
 * that the twin without one of them is found by a subtraction.
 */
final class KeywordEffects {
    private final SplittableRandom random = new SplittableRandom(0);
    private final Map<String, Long> numbers = new HashMap<>();
    private final Map<String, Effect> effects = new HashMap<>();

    private KeywordEffects() {}

    /** Returns the effect of each keyword that a variant with code has. */
    static Map<String, Effect> of(List<ShaderVariant> variants) {
        KeywordEffects found = new KeywordEffects();
        variants.stream()
                .filter(variant -> variant.codeSize() > 0)
                .collect(Collectors.groupingBy(StageSlot::of))
                .values()
                .forEach(found::compare);
        return found.effects;
    }

    private void compare(List<ShaderVariant> slot) {
        Map<Long, ShaderVariant> bySum = new HashMap<>();
        slot.forEach(variant -> bySum.put(sumOf(variant), variant));
        bySum.forEach((sum, variant) -> {
            for (String keyword : variant.keywords()) {
                if (effects.get(keyword) != Effect.CHANGES_CODE) {
                    ShaderVariant twin = bySum.get(sum - numberOf(keyword));
                    Effect effect = twin == null
                            ? Effect.UNKNOWN
                            : twin.codeHash() == variant.codeHash() ? Effect.NONE : Effect.CHANGES_CODE;
                    effects.merge(keyword, effect, Effect::and);
                }
            }
        });
    }

    private long sumOf(ShaderVariant variant) {
        long sum = 0;
        for (String keyword : variant.keywords()) {
            sum += numberOf(keyword);
        }
        return sum;
    }

    private long numberOf(String keyword) {
        return numbers.computeIfAbsent(keyword, key -> random.nextLong());
    }
}
