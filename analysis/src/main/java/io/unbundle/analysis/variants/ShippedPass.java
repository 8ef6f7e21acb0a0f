package io.unbundle.analysis.variants;

import io.unbundle.shader.ShaderPass;
import io.unbundle.shader.ShaderPlatform;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What shipped of one pass, and whether that serves a set of keywords. */
final class ShippedPass {
    final ShaderPass pass;
    final PassType type;
    final String lightMode;

    /** The keywords that it declares and that select variants. */
    final Set<String> declared;

    private final Map<ShaderPlatform, List<StageVariants>> stages = new LinkedHashMap<>();

    ShippedPass(ShaderPass pass, Predicate<String> selectsVariants) {
        this.pass = pass;
        type = PassType.of(pass);
        lightMode = PassType.lightModeOf(pass);
        declared = KeywordSets.where(pass.keywords(), selectsVariants);
    }

    void add(StageVariants stage) {
        stages.computeIfAbsent(stage.slot.platform(), key -> new ArrayList<>()).add(stage);
    }

    Set<ShaderPlatform> platforms() {
        return stages.keySet();
    }

    List<StageVariants> stagesOn(ShaderPlatform platform) {
        return stages.getOrDefault(platform, List.of());
    }

    /** Returns those of some keywords that it declares, and that no stage has on a platform. */
    Set<String> strippedOn(ShaderPlatform platform, Set<String> keywords) {
        return KeywordSets.where(
                keywords,
                keyword -> declared.contains(keyword)
                        && stagesOn(platform).stream().noneMatch(stage -> stage.keywords.contains(keyword)));
    }

    /** Tells whether every stage has a variant for the own keywords that concern it. */
    Explanation check(ShaderPlatform platform, KeywordNeeds needs) {
        Set<String> stripped = strippedOn(platform, needs.own());
        Explanation answer = Explanation.SHIPPED;
        for (StageVariants stage : stagesOn(platform)) {
            // A keyword that only other stages have is specific to them.
            Set<String> wanted = KeywordSets.where(
                    needs.own(), keyword -> stage.keywords.contains(keyword) || stripped.contains(keyword));
            if (stage.engineSetsWith(wanted).isEmpty() && !answer.is(Verdict.MISSING)) {
                answer = answer.and(explain(stage, wanted, stripped, needs));
            }
        }
        return answer;
    }

    /** Tells whether every stage has a variant for exactly these keywords, the engine's included. */
    boolean hasExactly(ShaderPlatform platform, Set<String> keywords) {
        return strippedOn(platform, keywords).isEmpty()
                && stagesOn(platform).stream().allMatch(stage -> {
                    Set<String> wanted = KeywordSets.where(keywords, stage.keywords::contains);
                    return stage.engineSetsWith(KeywordSets.own(wanted))
                            .contains(KeywordSets.where(wanted, EngineKeywords::contains));
                });
    }

    private Explanation explain(StageVariants stage, Set<String> wanted, Set<String> stripped, KeywordNeeds needs) {
        String lack = this + " on " + stage.slot.platform() + " has no variant ";
        String exactly = lack + KeywordSets.text(wanted);
        Optional<String> extended = simplest(stage.extensionsOf(wanted, needs.shader()::isLeftToScripts));
        if (extended.isPresent()) {
            return new Explanation(
                    Cause.FURTHER_KEYWORDS,
                    exactly + " but has " + extended.get() + ", whose further keywords may be a script's or defaults");
        }
        Optional<String> settled = simplest(stage.settlementsOf(wanted, needs.compiledFor()));
        if (settled.isPresent()) {
            return new Explanation(
                    Cause.RIVAL_KEYWORDS,
                    exactly + " but has " + settled.get() + ", and the keywords may exclude each other");
        }
        return stripped.isEmpty()
                ? new Explanation(
                        Cause.COMBINATION_STRIPPED,
                        exactly + "; the nearest is " + KeywordSets.text(stage.nearestTo(wanted)))
                : new Explanation(Cause.KEYWORD_STRIPPED, lack + "with any of " + KeywordSets.text(stripped));
    }

    private static Optional<String> simplest(List<Set<String>> sets) {
        return sets.stream().findFirst().map(KeywordSets::text);
    }

    @Override
    public String toString() {
        return "pass " + (pass.name().isEmpty() ? pass.subShader() + "." + pass.index() : pass.name());
    }
}
