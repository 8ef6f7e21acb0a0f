package io.unbundle.shader;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.Lazy;
import io.unbundle.shader.ShaderParameters.Constant;
import io.unbundle.shader.ShaderParameters.Kind;
import io.unbundle.shader.ShaderParameters.Slot;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Finds the parameters of the variants of one stage of a pass, and adds those that the stage holds for them all. */
final class ParameterFields {
    private final Value stage;
    private final Lazy<Map<Integer, String>> names;

    ParameterFields(Value pass, Value stage) {
        this.stage = stage;
        names = new Lazy<>(() -> namesOf(pass));
    }

    static Map<Integer, String> namesOf(Value pass) {
        Map<Integer, String> names = new HashMap<>();
        for (Value pair : pass.get("m_NameIndices")) {
            names.put(pair.get("second").asInt(), pair.get("first").asString());
        }
        return names;
    }

    /**
     * Returns a reader for parameters that follow a variant's code. Its record has fields for them too, which some
     * releases leave empty.
     */
    StoredParameters afterCode(int entry, BlobTable table) {
        return new StoredParameters() {
            @Override
            public ShaderParameters read() {
                return withCommon(new CodeEntry(table.entry(entry)).parameters(table.platform));
            }

            @Override
            public long hash(int codeEntry) {
                return new CodeEntry(table.entry(entry)).parametersHash();
            }
        };
    }

    /** Returns a reader for the parameters of a variant that has an entry for them. */
    StoredParameters inEntry(int tier, int position, BlobTable table) {
        return new StoredParameters() {
            @Override
            public ShaderParameters read() {
                ParameterCollector bindings = new ParameterCollector(table.platform);
                entryOf(tier, position).ifPresent(entry -> {
                    ByteReader in = table.entry(entry);
                    new ParameterEntry(in, CodeEntry.versionOf(in), bindings).read();
                });
                return withCommon(bindings);
            }

            @Override
            public long hash(int codeEntry) {
                return entryOf(tier, position).orElse(-1);
            }
        };
    }

    private OptionalInt entryOf(int tier, int position) {
        Value indices = stage.get("m_ParameterBlobIndices");
        return indices.size() > 0
                ? OptionalInt.of(indices.get(tier).get(position).asInt())
                : OptionalInt.empty();
    }

    /** From 2020.3.2, what all variants of a stage bind alike is stored once. */
    private ShaderParameters withCommon(ParameterCollector bindings) {
        stage.find("m_CommonParameters").ifPresent(common -> read(common, bindings));
        return bindings.build();
    }

    private void read(Value fields, ParameterCollector bindings) {
        bindings.constants("", 0, constants(fields, "m_VectorParams", "m_MatrixParams"));
        for (Value buffer : fields.get("m_ConstantBuffers")) {
            List<Constant> constants = constants(buffer, "m_VectorParams", "m_MatrixParams");
            for (Value struct : buffer.elementsOf("m_StructParams")) {
                constants.add(ParameterCollector.struct(
                        name(struct),
                        offset(struct),
                        struct.get("m_ArraySize").asInt(),
                        struct.get("m_StructSize").asInt(),
                        constants(struct, "m_VectorMembers", "m_MatrixMembers")));
            }
            bindings.constants(name(buffer), buffer.get("m_Size").asInt(), constants);
        }
        for (Value binding : fields.get("m_ConstantBufferBindings")) {
            bindings.bindConstants(name(binding), slot(binding, bindings));
        }
        for (Value texture : fields.get("m_TextureParams")) {
            bindings.texture(
                    name(texture),
                    slot(texture, bindings),
                    bindings.slot(texture, "m_SamplerBinding", "m_SamplerIndex"),
                    texture.get("m_Dim").asInt(),
                    texture.find("m_MultiSampled").map(Value::asBoolean).orElse(false));
        }
        for (Value buffer : fields.get("m_BufferParams")) {
            bindings.buffer(Kind.BUFFER, name(buffer), slot(buffer, bindings));
        }
        for (Value view : fields.elementsOf("m_UAVParams")) {
            bindings.buffer(Kind.UAV, name(view), slot(view, bindings));
        }
        for (Value sampler : fields.elementsOf("m_Samplers")) {
            bindings.sampler(
                    bindings.slot(sampler, "m_Binding", "bindPoint"),
                    sampler.get("sampler").asInt());
        }
    }

    private List<Constant> constants(Value owner, String vectors, String matrices) {
        List<Constant> constants = new ArrayList<>();
        for (Value vector : owner.elementsOf(vectors)) {
            constants.add(constant(vector, 1, vector.get("m_Dim").asInt()));
        }
        for (Value matrix : owner.elementsOf(matrices)) {
            constants.add(constant(matrix, matrix.get("m_RowCount").asInt(), 4));
        }
        return constants;
    }

    private Constant constant(Value stored, int rows, int columns) {
        return ParameterCollector.constant(
                name(stored),
                stored.get("m_Type").asInt(),
                rows,
                columns,
                stored.get("m_ArraySize").asInt(),
                offset(stored));
    }

    private static Slot slot(Value resource, ParameterCollector bindings) {
        return bindings.slot(resource, "m_Binding", "m_Index");
    }

    private static int offset(Value constant) {
        return constant.get(constant.has("m_Index") ? "m_Index" : "m_OffsetInConstantBuffer")
                .asInt();
    }

    private String name(Value parameter) {
        int number = parameter.get("m_NameIndex").asInt();
        String name = names.get().get(number);
        if (name == null) {
            throw new CorruptDataException("a variant has the parameter " + number + ", which has no name");
        }
        return name;
    }
}
