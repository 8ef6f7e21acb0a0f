package io.unbundle.shader;

import io.unbundle.model.ClassIds;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;

/** A compute shader. Its kernels are the passes of subshader 0, and its variants have the compute stage. */
public final class ComputeShader extends CompiledShader {
    /** Selects objects of this class. */
    public static final AssetType<ComputeShader> TYPE = AssetType.of(ComputeShader::new, ClassIds.COMPUTE_SHADER);

    private ComputeShader(Asset asset) {
        super(asset);
    }

    @Override
    ShaderTables readPrograms() {
        return KernelReader.read(asset(), value());
    }
}
