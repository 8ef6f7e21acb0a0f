package io.unbundle.shader;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.model.ClassIds;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;
import java.util.Optional;

/** A compiled shader, from Unity 5.3 on. From 5.5, its variants and keywords are listed without decompressing code. */
public final class Shader extends CompiledShader {
    /** Selects objects of this class. */
    public static final AssetType<Shader> TYPE = AssetType.of(Shader::new, ClassIds.SHADER);

    private Shader(Asset asset) {
        super(asset);
    }

    /** Returns the name that {@code Shader.Find} takes. */
    @Override
    public String name() {
        // The asset would read up to the name again, which lies behind all the variants.
        String parsed = parsedForm().map(form -> form.get("m_Name").asString()).orElse("");
        return parsed.isEmpty() ? asset().name() : parsed;
    }

    /** Returns the struct with its properties, subshaders and render state, which it has from Unity 5.5. */
    public Optional<Value> parsedForm() {
        return value().find("m_ParsedForm");
    }

    /** Returns the ShaderLab that it has in place of a {@link #parsedForm} before Unity 5.5, or an empty string. */
    public String text() {
        return parsedForm().isPresent() ? "" : value().get("m_Script").asString();
    }

    /** Tells whether its variants can be listed. Before Unity 5.3 they cannot, as its code is in its {@link #text}. */
    public boolean listsVariants() {
        return parsedForm().isPresent() || value().has("m_SubProgramBlob");
    }

    /** Returns the name of the shader that Unity tries when no subshader can run, or an empty string. */
    public String fallback() {
        return programs().fallback();
    }

    @Override
    ShaderTables readPrograms() {
        if (parsedForm().isPresent()) {
            return ParsedFormReader.read(asset(), value());
        }
        if (listsVariants()) {
            return ShaderTextReader.read(asset(), value());
        }
        throw new UnsupportedFormatException("shaders from before Unity 5.3 have no blob; their code is in m_Script");
    }
}
