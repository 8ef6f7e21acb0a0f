package io.unbundle.export.shader;

import io.unbundle.Build;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.CompiledShader;
import io.unbundle.shader.ShaderVariant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Some variants of a shader or compute shader, with their code measured.
 *
 * @param shader their shader
 * @param variants the variants, in stored order
 */
public record SelectedVariants(CompiledShader shader, List<ShaderVariant> variants) {
    /** Copies the list. */
    public SelectedVariants {
        variants = List.copyOf(variants);
    }

    /** Returns the stored bytes of its shader for each of the variants, any of which keeps them all in memory. */
    public long bytesPerVariant() {
        return shader.asset().size() / Math.max(1, variants.size());
    }

    /**
     * Selects and measures variants in parallel, and hands each shader that has any to the calling thread, in order.
     * A shader whose blob is damaged becomes a problem of the build, and none of its variants is handed on.
     */
    public static void forEach(
            Build build, Predicate<Asset> shaders, Predicate<ShaderVariant> wanted, Consumer<SelectedVariants> action) {
        build.map(
                asset -> asset.is(CompiledShader.ANY) && shaders.test(asset),
                asset -> of(asset.as(CompiledShader.ANY), wanted),
                (asset, selected) -> {
                    if (!selected.variants.isEmpty()) {
                        action.accept(selected);
                    }
                });
    }

    private static SelectedVariants of(CompiledShader shader, Predicate<ShaderVariant> wanted) {
        List<ShaderVariant> variants = shader.variants().stream().filter(wanted).toList();
        variants.forEach(variant -> variant.codeOwner().codeSize());
        return new SelectedVariants(shader, variants);
    }
}
