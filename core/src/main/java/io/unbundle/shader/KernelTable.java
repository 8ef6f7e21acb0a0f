package io.unbundle.shader;

import io.unbundle.serialized.Asset;
import io.unbundle.shader.ShaderParameters.Constant;
import io.unbundle.shader.ShaderParameters.Kind;
import io.unbundle.shader.ShaderParameters.Slot;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One platform's compiled kernels in a compute shader, which are stored without compression. */
final class KernelTable extends CodeTable {
    /** OpenGL has no sampler objects here, and gives each texture this state. */
    private static final int NO_SAMPLER = -1;

    private final List<Entry> entries = new ArrayList<>();

    private record Entry(Value kernel, Value constantBuffers) {}

    KernelTable(Asset shader, ShaderPlatform platform) {
        super(shader, platform);
    }

    int size() {
        return entries.size();
    }

    void add(Value kernel, Value constantBuffers) {
        entries.add(new Entry(kernel, constantBuffers));
    }

    @Override
    byte[] code(int entry) {
        return entries.get(entry).kernel.get("code").asBytes();
    }

    @Override
    CodeDigests measure() {
        CodeDigests measures = new CodeDigests(entries.size());
        for (int entry = 0; entry < entries.size(); entry++) {
            byte[] code = code(entry);
            measures.take(entry, code, 0, code.length);
        }
        return measures;
    }

    ShaderParameters parameters(int entry) {
        Value kernel = entries.get(entry).kernel;
        ParameterCollector bindings = new ParameterCollector(platform);
        Map<String, Value> layouts = layouts(entries.get(entry));
        for (Value buffer : kernel.get("cbs")) {
            bindings.bindConstants(nameOf(buffer), slotOf(buffer, bindings));
            // Taken out, so that a buffer that is listed many times is laid out once.
            Value layout = layouts.remove(nameOf(buffer));
            if (layout != null) {
                bindings.constants(
                        nameOf(layout),
                        layout.get("byteSize").asInt(),
                        layout.get("params").stream().map(KernelTable::constant).toList());
            }
        }
        for (Value texture : kernel.get("textures")) {
            bindings.texture(
                    nameOf(texture),
                    slotOf(texture, bindings),
                    bindings.slot(texture, "m_SamplerBinding", "samplerBindPoint"),
                    texture.find("texDimension").map(Value::asInt).orElse(-1),
                    false);
        }
        for (Value sampler : kernel.get("builtinSamplers")) {
            if (sampler.get("sampler").asInt() != NO_SAMPLER) {
                bindings.sampler(
                        slotOf(sampler, bindings), sampler.get("sampler").asInt());
            }
        }
        kernel.get("inBuffers")
                .forEach(buffer -> bindings.buffer(Kind.BUFFER, nameOf(buffer), slotOf(buffer, bindings)));
        kernel.get("outBuffers").forEach(buffer -> bindings.buffer(Kind.UAV, nameOf(buffer), slotOf(buffer, bindings)));
        return bindings.build();
    }

    /** Keywords can change a buffer's layout, so since there are keywords a kernel picks among those of one name. */
    private static Map<String, Value> layouts(Entry entry) {
        Map<String, Value> layouts = new HashMap<>();
        for (Value index : entry.kernel.elementsOf("cbVariantIndices")) {
            Value layout = entry.constantBuffers.get(index.asInt());
            layouts.putIfAbsent(nameOf(layout), layout);
        }
        entry.constantBuffers.forEach(layout -> layouts.putIfAbsent(nameOf(layout), layout));
        return layouts;
    }

    private static Constant constant(Value stored) {
        return ParameterCollector.constant(
                nameOf(stored),
                stored.get("type").asInt(),
                stored.get("rowCount").asInt(),
                stored.get("colCount").asInt(),
                stored.get("arraySize").asInt(),
                stored.get("offset").asInt());
    }

    /** Before Unity 5.6 a name is a struct around its string. */
    static String nameOf(Value named) {
        Value name = named.get("name");
        return name.find("name").orElse(name).asString();
    }

    private static Slot slotOf(Value resource, ParameterCollector bindings) {
        return bindings.slot(resource, "m_Binding", "bindPoint");
    }
}
