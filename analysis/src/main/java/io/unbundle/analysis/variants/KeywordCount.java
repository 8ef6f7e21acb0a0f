package io.unbundle.analysis.variants;

import io.unbundle.Build;
import io.unbundle.model.Material;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import io.unbundle.shader.ShaderKeyword;
import io.unbundle.shader.ShaderKeyword.Scope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A number of keywords beside Unity's limit for it. It is a lower bound: scripts and the engine add keywords as a game
 * runs, and files before 2020.2 do not list those whose variants were all stripped.
 *
 * @param unityVersion the release that built the files
 * @param shader the shader whose local keywords are counted, or null for the global keywords of all files
 * @param shaderName its name, or an empty string
 * @param keywords the count
 * @param limit the most that the release allows, which is unknown if the version was stripped
 */
public record KeywordCount(
        String unityVersion, @Nullable Asset shader, String shaderName, int keywords, OptionalLong limit) {

    private record Facts(String name, KeywordRules rules, List<ShaderKeyword> keywords) {}

    /** The keywords of the files of one release. */
    private static final class Pool {
        final Set<String> global = new HashSet<>();
        final Set<String> local = new HashSet<>();
        final Set<String> ofMaterials = new HashSet<>();
        long limit;

        KeywordCount count(String unityVersion) {
            ofMaterials.removeAll(local);
            return new KeywordCount(
                    unityVersion,
                    null,
                    "",
                    KeywordSets.union(global, ofMaterials).size(),
                    known(limit));
        }
    }

    /**
     * Counts the keywords of the shaders and materials that pass a filter, without decompressing code. The global count
     * of each release comes first, and then each shader that has local keywords, the one with most first. What cannot
     * be read joins the build's problems.
     */
    public static List<KeywordCount> of(Build build, Predicate<Asset> filter) {
        Map<String, Pool> pools = new TreeMap<>();
        List<KeywordCount> ofShaders = new ArrayList<>();
        build.map(asset -> takesKeywords(asset) && filter.test(asset), KeywordCount::factsOf, (asset, facts) -> {
            String version = asset.file().unityVersion();
            Pool pool = pools.computeIfAbsent(version, key -> new Pool());
            pool.limit = Math.max(pool.limit, facts.rules.globalLimit());
            int local = 0;
            for (ShaderKeyword keyword : facts.keywords) {
                boolean isLocal = keyword.scope() == Scope.LOCAL;
                Set<String> names = asset.is(Material.TYPE) ? pool.ofMaterials : isLocal ? pool.local : pool.global;
                names.add(keyword.name());
                local += isLocal || facts.rules.hasKeywordSpaces() ? 1 : 0;
            }
            if (local > 0) {
                ofShaders.add(new KeywordCount(version, asset, facts.name, local, known(facts.rules.shaderLimit())));
            }
        });
        List<KeywordCount> counts = new ArrayList<>();
        pools.forEach((version, pool) -> counts.add(pool.count(version)));
        ofShaders.sort(Comparator.comparingInt(count -> -count.keywords));
        counts.addAll(ofShaders);
        return List.copyOf(counts);
    }

    /** Tells whether this counts the global keywords of all files, and not those of one shader. */
    public boolean isGlobal() {
        return shader == null;
    }

    /** Tells whether there are more than the release allows, so that Unity ignores some. */
    public boolean isOverLimit() {
        return limit.isPresent() && keywords > limit.getAsLong();
    }

    /** Before 2021.2, loading a material takes a global slot for each of its keywords, stale or not. */
    private static boolean takesKeywords(Asset asset) {
        if (!asset.is(Material.TYPE)) {
            return asset.is(Shader.TYPE);
        }
        KeywordRules rules = KeywordRules.of(asset.file());
        return rules.globalLimit() > 0 && !rules.hasKeywordSpaces();
    }

    private static Facts factsOf(Asset asset) {
        if (asset.is(Shader.TYPE)) {
            Shader shader = asset.as(Shader.TYPE);
            return new Facts(shader.name(), KeywordRules.of(shader), shader.declaredKeywords());
        }
        return new Facts(
                "",
                KeywordRules.of(asset.file()),
                asset.as(Material.TYPE).keywords().stream()
                        .map(name -> new ShaderKeyword(name, Scope.UNKNOWN, false))
                        .toList());
    }

    private static OptionalLong known(long limit) {
        return limit > 0 ? OptionalLong.of(limit) : OptionalLong.empty();
    }
}
