package io.unbundle.analysis.rules;

import io.unbundle.Glob;
import io.unbundle.analysis.variants.VariantAudit;
import io.unbundle.analysis.variants.VariantFinding;
import io.unbundle.model.GameObject;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The rules that read textures, shaders and scripts, in one pass. Unity's built-in resources are no one's to fix. */
final class ObjectRules {
    private final Inspection inspection;
    private final ToLongFunction<Rule> budgets;
    private final @Nullable AssetPaths paths;
    private final TextureChecks textures;
    private final boolean readsTextures;
    private final boolean readsShaders;
    private final Set<String> keywords = new HashSet<>();
    private long variants;

    ObjectRules(
            Inspection inspection,
            Set<Rule> rules,
            ToLongFunction<Rule> budgets,
            List<Glob> pathPatterns,
            List<TextureRule> textureRules) {
        this.inspection = inspection;
        this.budgets = budgets;
        paths = rules.contains(Rule.ASSET_PATH) ? new AssetPaths(inspection.build, pathPatterns) : null;
        readsTextures = !Collections.disjoint(rules, TextureChecks.RULES);
        textures = new TextureChecks(
                inspection, rules, budgets.applyAsLong(Rule.TEXTURE_SIZE), readsTextures ? textureRules : List.of());
        readsShaders =
                rules.contains(Rule.VARIANTS) || rules.contains(Rule.SHADER_VARIANTS) || rules.contains(Rule.KEYWORDS);
    }

    void find() {
        if (readsTextures || readsShaders || paths != null) {
            inspection.build.map(this::isWanted, this::read, (asset, judge) -> judge.run());
            budget(Rule.VARIANTS, Inspection.BUILD, "", variants, "shader variants");
            budget(Rule.KEYWORDS, Inspection.BUILD, "", keywords.size(), "shader keywords");
        }
        if (paths != null) {
            paths.unmatchedPatterns()
                    .forEach(glob -> inspection.requireAny(List.of(), "no string in a script matches " + glob));
        }
    }

    static void findMissingVariants(Inspection inspection) {
        for (VariantFinding missing : VariantAudit.of(inspection.build).missing()) {
            Asset asset = missing.asset();
            if (inspection.selects(asset) && !isBuiltIn(asset)) {
                String variant =
                        missing.shaderName() + " " + missing.passType() + " " + String.join(" ", missing.keywords());
                inspection.add(
                        Rule.MISSING_VARIANT,
                        (inspection.keyOf(asset, missing.name()) + " "
                                        + variant.strip().replace("  ", " "))
                                .strip(),
                        asset.file().source(),
                        missing.reason());
            }
        }
    }

    private boolean isWanted(Asset asset) {
        boolean isRead = (readsTextures && asset.is(Texture.TYPE))
                || (readsShaders && asset.is(Shader.TYPE))
                || (paths != null && asset.is(MonoBehaviour.TYPE));
        return isRead && !isBuiltIn(asset) && inspection.selects(asset);
    }

    /** The player's {@code unity_builtin_extra} holds the shaders that a project chose to include, and so counts. */
    private static boolean isBuiltIn(Asset asset) {
        return asset.file().isBuiltIn() && !asset.file().name().endsWith("extra");
    }

    /** Reads an object on any thread, and returns the step that judges it on the calling one. */
    private Runnable read(Asset asset) {
        if (asset.is(Shader.TYPE)) {
            return readShader(asset);
        }
        return paths != null && asset.is(MonoBehaviour.TYPE) ? readScript(asset, paths) : textures.read(asset);
    }

    private Runnable readShader(Asset asset) {
        Shader shader = asset.as(Shader.TYPE);
        int count = shader.variants().size();
        List<String> used = shader.keywords();
        String key = inspection.keyOf(asset, shader.name());
        return () -> {
            variants += count;
            keywords.addAll(used);
            budget(Rule.SHADER_VARIANTS, key, asset.file().source(), count, "variants");
        };
    }

    private Runnable readScript(Asset asset, AssetPaths provided) {
        MonoBehaviour script = asset.as(MonoBehaviour.TYPE);
        Map<String, String> fieldByPath = provided.missingIn(script.value());
        if (fieldByPath.isEmpty()) {
            return () -> {};
        }
        String name = GameObject.assetOf(asset).orElse(asset).name();
        String key = inspection.keyOf(asset, name);
        return () -> fieldByPath.forEach((path, field) -> inspection.add(
                Rule.ASSET_PATH,
                key + " " + path,
                asset.file().source(),
                field + " of " + asset.id() + " names " + path + ", which no bundle or Resources folder provides"));
    }

    private void budget(Rule rule, String key, String source, long amount, String unit) {
        inspection.budget(rule, key, source, amount, unit, budgets.applyAsLong(rule));
    }
}
