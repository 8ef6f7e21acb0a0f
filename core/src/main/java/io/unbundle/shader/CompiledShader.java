package io.unbundle.shader;

import io.unbundle.internal.Lazy;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Model;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a {@link Shader} and a {@link ComputeShader} have in common: variants of compiled code.
 *
 * <p>Calls about variants, passes and keywords throw an {@link io.unbundle.error.UnsupportedFormatException} for a
 * shader from before Unity 5.3, which {@link Shader#listsVariants} tells.
 */
public abstract sealed class CompiledShader extends Model permits Shader, ComputeShader {
    /** Selects shaders and compute shaders. */
    public static final AssetType<CompiledShader> ANY =
            AssetType.of(CompiledShader::read, ClassIds.SHADER, ClassIds.COMPUTE_SHADER);

    private final Lazy<ShaderTables> programs = new Lazy<>(() -> asset().locating(this::readPrograms));

    CompiledShader(Asset asset) {
        super(asset);
    }

    private static CompiledShader read(Asset asset) {
        return asset.is(Shader.TYPE) ? asset.as(Shader.TYPE) : asset.as(ComputeShader.TYPE);
    }

    abstract ShaderTables readPrograms();

    final ShaderTables programs() {
        return programs.get();
    }

    /** Returns all variants in stored order. A shader that was stripped whole has none. */
    public final List<ShaderVariant> variants() {
        return programs().variants();
    }

    /** Returns the passes of all subshaders in order, or a compute shader's kernels. */
    public final List<ShaderPass> passes() {
        return programs().passes();
    }

    /**
     * Returns the keywords that it declares, whether or not a variant has them. Files before Unity 2020.2 record only
     * those that some variant has.
     */
    public final List<ShaderKeyword> declaredKeywords() {
        return programs().keywords();
    }

    /** Returns the graphics APIs that it was compiled for. */
    public final List<ShaderPlatform> platforms() {
        return programs().tables().stream().map(table -> table.platform).toList();
    }

    /** Returns the keywords that select any of its variants, sorted. */
    public final List<String> keywords() {
        Set<String> keywords = new HashSet<>();
        variants().forEach(variant -> keywords.addAll(variant.keywords()));
        return keywords.stream().sorted().toList();
    }

    /** Returns the number of distinct code arrays that are not empty. This decompresses the code. */
    public final int uniquePrograms() {
        return (int) variants().stream()
                .filter(variant -> variant.codeSize() > 0)
                .mapToLong(ShaderVariant::codeHash)
                .distinct()
                .count();
    }

    /** Returns the bytes of code, counting an entry once however many variants share it. This decompresses it. */
    public final long codeSize() {
        return programs().tables().stream()
                .mapToLong(table -> table.measures().totalSize())
                .sum();
    }
}
