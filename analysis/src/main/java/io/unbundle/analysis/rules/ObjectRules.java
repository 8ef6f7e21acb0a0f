package io.unbundle.analysis.rules;

import io.unbundle.Glob;
import io.unbundle.analysis.variants.VariantAudit;
import io.unbundle.analysis.variants.VariantFinding;
import io.unbundle.model.GameObject;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules that read textures, shaders and scripts, in one pass. Unity's built-in resources are no one's to fix. */
final class ObjectRules {
    private final Inspection inspection;
    private final @Nullable LoadablePaths paths;
    private final TextureChecks textures;
    private final boolean readsTextures;
    private final boolean readsShaders;
    private final Set<String> keywords = new HashSet<>();
    private long variants;

    ObjectRules(Inspection inspection, List<Glob> pathPatterns, List<TextureRule> textureRules) {
        this.inspection = inspection;
        paths = inspection.checks(Rule.ASSET_PATH) ? new LoadablePaths(inspection.build, pathPatterns) : null;
        readsTextures = inspection.checks(Rule.TEXTURE_SIZE, Rule.TEXTURE_FORMAT, Rule.TEXTURE_MIPS);
        textures = new TextureChecks(inspection, readsTextures ? textureRules : List.of());
        readsShaders = inspection.checks(Rule.VARIANTS, Rule.SHADER_VARIANTS, Rule.KEYWORDS);
    }

    void find() {
        if (readsTextures || readsShaders || paths != null) {
            inspection.build.map(this::isWanted, this::read, (asset, judge) -> judge.run());
            inspection.budget(Rule.VARIANTS, Inspection.BUILD, "", variants, "shader variants");
            inspection.budget(Rule.KEYWORDS, Inspection.BUILD, "", keywords.size(), "shader keywords");
        }
        if (paths != null) {
            paths.unmatchedPatterns()
                    .forEach(glob -> inspection.requireAny(List.of(), "no string in a script matches " + glob));
        }
    }

    static void findMissingVariants(Inspection inspection) {
        for (VariantFinding missing : VariantAudit.of(inspection.build).missing()) {
            Asset asset = missing.asset();
            if (inspection.selects(asset) && !MistakeFinder.isBuiltIn(asset)) {
                String variant =
                        missing.shaderName() + " " + missing.passType() + " " + String.join(" ", missing.keywords());
                String key = inspection.keyOf(asset, missing.name()) + " "
                        + variant.strip().replace("  ", " ");
                inspection.add(Rule.MISSING_VARIANT, key.strip(), asset.source(), missing.reason());
            }
        }
    }

    private boolean isWanted(Asset asset) {
        boolean isRead = (readsTextures && asset.is(Texture.TYPE))
                || (readsShaders && asset.is(Shader.TYPE))
                || (paths != null && asset.is(MonoBehaviour.TYPE));
        return isRead && !MistakeFinder.isBuiltIn(asset) && inspection.selects(asset);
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
            inspection.budget(Rule.SHADER_VARIANTS, key, asset.file().source(), count, "variants");
        };
    }

    private Runnable readScript(Asset asset, LoadablePaths provided) {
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
}
