package io.unbundle.analysis.variants;

import io.unbundle.shader.ShaderPlatform;
import java.util.List;
import java.util.Set;

/** Checks an entry of a collection against the passes of its type. Unlike a material, it names engine keywords too. */
final class CollectionCheck {
    private CollectionCheck() {}

    static Explanation of(KeywordNeeds needs, int passType, Set<String> keywords) {
        List<ShippedPass> ofType = needs.shader().subShaders.values().stream()
                .flatMap(List::stream)
                .filter(pass -> pass.type.id() == passType)
                .toList();
        if (ofType.isEmpty()) {
            return new Explanation(
                    Cause.STRIPPED_BY_SETTINGS,
                    "no " + PassType.nameOf(passType) + " pass shipped, which is right if the game draws none");
        }
        // A pass that ignores the keywords would serve any entry, so only those that know the most are meant.
        int most = ofType.stream().mapToInt(pass -> known(pass, keywords)).max().orElseThrow();
        List<ShippedPass> meant =
                ofType.stream().filter(pass -> known(pass, keywords) == most).toList();
        return meant.stream()
                .flatMap(pass -> pass.platforms().stream())
                .distinct()
                .map(platform -> meant.stream()
                        .filter(pass -> pass.platforms().contains(platform))
                        .map(pass -> ofPass(pass, platform, needs, keywords))
                        .min(Explanation.BEST_FIRST)
                        .orElseThrow())
                .reduce(Explanation.SHIPPED, Explanation::and);
    }

    private static int known(ShippedPass pass, Set<String> keywords) {
        return KeywordSets.where(keywords, pass.declared::contains).size();
    }

    private static Explanation ofPass(
            ShippedPass pass, ShaderPlatform platform, KeywordNeeds needs, Set<String> keywords) {
        Set<String> engine = KeywordSets.where(keywords, EngineKeywords::contains);
        boolean unrecorded = !needs.shader().recordsDeclarations && !pass.declared.containsAll(engine);
        if (!unrecorded && pass.hasExactly(platform, keywords)) {
            return Explanation.SHIPPED;
        }
        Explanation own = pass.check(platform, needs);
        return own.is(Verdict.PRESENT)
                ? new Explanation(
                        Cause.STRIPPED_BY_SETTINGS,
                        pass + " on " + platform + " has it only with other engine keywords than "
                                + KeywordSets.text(engine) + ", which is right if the game never draws with those")
                : own;
    }
}
