package io.unbundle.export.shader;

import com.fasterxml.jackson.core.JsonGenerator;
import io.unbundle.export.json.ValueJson;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.shader.ShaderParameters;
import io.unbundle.shader.ShaderParameters.Constant;
import io.unbundle.shader.ShaderParameters.ConstantBuffer;
import io.unbundle.shader.ShaderParameters.Kind;
import io.unbundle.shader.ShaderParameters.Resource;
import io.unbundle.shader.ShaderParameters.Slot;
import io.unbundle.shader.ShaderPlatform;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A program's parameters as a flat table, with each one's place spelled as the code spells it. */
public final class ParameterTable {
    private final RegisterName registers;
    private final List<Map<String, Object>> rows = new ArrayList<>();

    /** Lays out the parameters of a program for a platform. */
    public ParameterTable(ShaderParameters parameters, ShaderPlatform platform) {
        registers = new RegisterName(platform);
        parameters.constants().forEach(constant -> add(constant, "", 0, "", Slot.NONE));
        for (ConstantBuffer buffer : parameters.constantBuffers()) {
            addRow("constantBuffer", buffer.name(), "", registers.ofConstantBuffer(buffer.slot()), buffer.slot())
                    .put("size", buffer.size());
            buffer.constants().forEach(constant -> add(constant, "", 0, buffer.name(), buffer.slot()));
        }
        for (Resource resource : parameters.resources()) {
            String kind = resource.kind().name().toLowerCase(Locale.ROOT);
            String register = registers.ofResource(resource.kind(), resource.slot());
            Map<String, Object> row = addRow(kind, resource.name(), resource.type(), register, resource.slot());
            putText(row, "sampler", registers.ofResource(Kind.SAMPLER, resource.sampler()));
        }
    }

    private void add(Constant constant, String prefix, int base, String buffer, Slot slot) {
        int offset = base + constant.offset();
        String name = prefix + constant.name();
        Map<String, Object> row =
                addRow("constant", name, constant.type(), registers.ofConstant(constant, slot, offset), Slot.NONE);
        putText(row, "buffer", buffer);
        row.put("offset", offset);
        if (constant.arraySize() > 0) {
            row.put("arraySize", constant.arraySize());
        }
        if (constant.structSize() > 0) {
            row.put("size", constant.structSize());
        }
        constant.members().forEach(member -> add(member, name + ".", offset, buffer, slot));
    }

    private Map<String, Object> addRow(String kind, String name, String type, String register, Slot slot) {
        Map<String, Object> row = new LinkedHashMap<>();
        row.put("kind", kind);
        putText(row, "name", name);
        putText(row, "type", type);
        putText(row, "register", register);
        if (slot.index() >= 0) {
            row.put("slot", slot.index());
            if (registers.platform().id() == ShaderPlatform.VULKAN.id() && slot.set() != Slot.UNKNOWN_SET) {
                row.put("set", slot.set());
            }
        }
        rows.add(row);
        return row;
    }

    private static void putText(Map<String, Object> row, String field, String text) {
        if (!text.isEmpty()) {
            row.put(field, text);
        }
    }

    /** Returns a row of texts and integers for each parameter. A row leaves out the fields that do not apply. */
    public List<Map<String, Object>> rows() {
        return rows.stream().map(Collections::unmodifiableMap).toList();
    }

    /** Returns the rows as a JSON array in UTF-8, one row a line. */
    public byte[] toJson() {
        return AtomicFile.bytesOf(this::writeJson);
    }

    private void writeJson(OutputStream out) throws IOException {
        try (JsonGenerator json = ValueJson.generator(out)) {
            json.writeRaw('[');
            for (int i = 0; i < rows.size(); i++) {
                json.writeRaw(i == 0 ? "\n" : ",\n");
                json.writeStartObject();
                for (Map.Entry<String, Object> field : rows.get(i).entrySet()) {
                    json.writeObjectField(field.getKey(), field.getValue());
                }
                json.writeEndObject();
            }
            json.writeRaw("\n]\n");
        }
    }

    /** Returns a line for people to read for each parameter. */
    public List<String> lines() {
        return rows.stream().map(ParameterTable::line).toList();
    }

    private static String line(Map<String, Object> row) {
        boolean constant = row.containsKey("offset");
        String place = (constant ? "  " : "") + row.getOrDefault("register", constant ? "+" + row.get("offset") : "-");
        String what = (constant ? "" : row.get("kind"))
                + part(row, constant ? "" : " ", "type", "")
                + part(row, " ", "name", "");
        return String.format(Locale.ROOT, "%-18s %s", place, what)
                + part(row, "[", "arraySize", "]")
                + part(row, ", ", "size", " bytes")
                + part(row, ", sampled by ", "sampler", "");
    }

    private static String part(Map<String, Object> row, String before, String field, String after) {
        return row.containsKey(field) ? before + row.get(field) + after : "";
    }
}
