package io.unbundle.analysis.variants;

import io.unbundle.serialized.Asset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The audit's answer for a material, or for one entry of a ShaderVariantCollection.
 *
 * @param asset the material or collection
 * @param name its name
 * @param shader its shader, or null if that was not found
 * @param shaderName the shader's name, or an empty string
 * @param passType the pass type that a collection lists; empty for a material
 * @param keywords the keywords that it asks for, without the stale ones, sorted
 * @param staleKeywords those that its shader does not have, which select nothing, sorted
 * @param cause the ground for the verdict
 * @param reason the ground in words, with the pass, platform and keywords concerned
 */
public record VariantFinding(
        Asset asset,
        String name,
        @Nullable Asset shader,
        String shaderName,
        String passType,
        List<String> keywords,
        List<String> staleKeywords,
        Cause cause,
        String reason) {

    /** Tells whether the variant is present or missing, or that the files do not settle it. */
    public Verdict verdict() {
        return cause.verdict();
    }
}
