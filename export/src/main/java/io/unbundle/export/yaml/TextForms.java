package io.unbundle.export.yaml;

import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.Value;
import io.unbundle.typetree.Value.Kind;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Says which form the editor gives each type of a tree in a text asset. */
public final class TextForms {
    private static final int ONE_LINE_FLAG = 0x200000;

    /** Trees that were not stored in the file have no flags. */
    private static final Set<String> ONE_LINE = Set.of(
            "Vector2f",
            "Vector3f",
            "Vector4f",
            "Quaternionf",
            "ColorRGBA",
            "float3",
            "float4",
            "int2_storage",
            "int3_storage");

    private TextForms() {}

    /** Spells a GUID struct as a {@code .meta} file does, with the digits of each word reversed. */
    public static String guid(Value guid) {
        StringBuilder text = new StringBuilder();
        for (int word : guid.asInts()) {
            text.append(new StringBuilder(HexFormat.of().toHexDigits(word)).reverse());
        }
        return text.toString();
    }

    /** Returns what stands for a struct or an array, one level deep. */
    static Object of(Value value) {
        return value.kind() == Kind.STRUCT ? ofStruct(value) : ofArray(value);
    }

    static Mapping fieldsOf(Value struct) {
        Mapping fields = new Mapping();
        if (struct.node().version() > 1) {
            fields.put("serializedVersion", struct.node().version());
        }
        boolean properties = struct.type().equals("UnityPropertySheet");
        List<String> names = struct.storedFieldNames();
        for (int i = 0; i < names.size(); i++) {
            Value field = struct.get(i);
            if (field.kind() == Kind.BYTES && field.type().equals("TypelessData")) {
                fields.put(names.get(i), field.size());
                fields.put("_typelessdata", field);
            } else {
                fields.put(names.get(i), properties && field.kind() == Kind.ARRAY ? field.elements() : field);
            }
        }
        return fields;
    }

    private static Object ofStruct(Value struct) {
        String type = struct.type();
        int size = struct.size();
        if (type.equals("GUID") && size == 4 && hasOnlyNumbers(struct)) {
            return guid(struct);
        }
        if (type.equals("Hash128") && size == 16 && hasOnlyNumbers(struct)) {
            return Mapping.of("serializedVersion", 2, "Hash", struct.encoded());
        }
        if (type.equals("string") && size == 1) {
            // A PropertyName.
            return struct.get(0);
        }
        if (type.equals("pair") && size == 2 && isKey(struct.get(0))) {
            return Mapping.of(keyOf(struct.get(0)), struct.get(1));
        }
        if (type.equals("ManagedReferencesRegistry") && struct.has("RefIds") && struct.has("version")) {
            return registry(struct);
        }
        Mapping fields = fieldsOf(struct);
        boolean hinted = (struct.node().metaFlags() & ONE_LINE_FLAG) != 0 || (size > 1 && ONE_LINE.contains(type));
        fields.oneLine = hinted ? hasOnlyNumbers(struct) : type.equals("ReferencedManagedType") && hasOnlyText(struct);
        return fields;
    }

    private static Object ofArray(Value array) {
        if (array.type().equals("map") && isKey(elementOf(array.node()))) {
            Mapping entries = new Mapping();
            array.forEach(pair -> entries.put(keyOf(pair.get(0)), pair.get(1)));
            return entries;
        }
        Kind kind = array.size() == 0 ? Kind.STRUCT : array.get(0).kind();
        return kind == Kind.INTEGER || kind == Kind.BOOLEAN ? new Integers(array) : array.elements();
    }

    /** An array that is written as one string of hex. */
    record Integers(Value array) {}

    /** Version 1 numbers its entries by position. Version 3 differs from 2 only in binary files. */
    private static Mapping registry(Value registry) {
        Value entries = registry.get("RefIds");
        if (registry.get("version").asInt() > 1) {
            return Mapping.of("version", 2, "RefIds", entries);
        }
        Mapping fields = Mapping.of("version", 1);
        for (int i = 0; i < entries.size(); i++) {
            fields.put(HexFormat.of().toHexDigits(i).toUpperCase(Locale.ROOT), entries.get(i));
        }
        return fields;
    }

    private static TypeNode elementOf(TypeNode node) {
        return node.isArray()
                ? node.children().get(1)
                : elementOf(node.children().get(0));
    }

    private static boolean isKey(TypeNode pair) {
        return pair.children().size() == 2
                && Set.of("string", "int", "unsigned int", "SInt64")
                        .contains(pair.children().get(0).type());
    }

    private static boolean isKey(Value first) {
        return first.kind() == Kind.STRING
                || first.kind() == Kind.INTEGER
                || (first.type().equals("GUID") && first.kind() == Kind.STRUCT && hasOnlyNumbers(first));
    }

    private static String keyOf(Value first) {
        if (first.kind() == Kind.STRUCT) {
            return first.size() == 1 ? keyOf(first.get(0)) : guid(first);
        }
        return first.kind() == Kind.STRING ? textOf(first) : first.toString();
    }

    /** Bytes that are no UTF-8 become one character each, so that they can still be told. */
    static String textOf(Value string) {
        String text = string.asString();
        return text.indexOf('\uFFFD') < 0 || string.isText()
                ? text
                : new String(string.asBytes(), StandardCharsets.ISO_8859_1);
    }

    private static boolean hasOnlyNumbers(Value struct) {
        for (TypeNode field : struct.node().children()) {
            if (!field.children().isEmpty() || field.byteSize() <= 0) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasOnlyText(Value struct) {
        return struct.stream().allMatch(field -> field.kind() == Kind.STRING);
    }
}
