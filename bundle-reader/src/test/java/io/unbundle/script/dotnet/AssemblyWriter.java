package io.unbundle.script.dotnet;

import io.unbundle.internal.ByteWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Writes a DLL as ECMA-335 describes it, from declarations such as
 * {@code serializable class Game.Item : Base { public int count; field List<string> tags }}.
 *
 * <p>Types hold no spaces. {@code U.X} is UnityEngine's X, {@code S.X} is System's, {@code Other!Ns.X} is in another
 * assembly, {@code v:} marks such a type as a value type, and {@code T0} is the first generic parameter. The modifiers
 * {@code field} and {@code reference} stand for Unity's two attributes.
 */
final class AssemblyWriter {
    private static final Pattern DECLARATION = Pattern.compile("([^{}:]*) ([^\\s:]+)(?: : (\\S+))? \\{([^}]*)}");
    private static final List<String> PRIMITIVES =
            List.of("bool char sbyte byte short ushort int uint long ulong float double string".split(" "));
    private static final Map<String, Integer> TYPE_FLAGS =
            Map.of("serializable", 0x2000, "abstract", 0x80, "interface", 0xA0);
    private static final Map<String, Integer> FIELD_FLAGS =
            Map.of("public", 6, "protected", 4, "static", 0x10, "readonly", 0x20, "const", 0x50, "nonserialized", 0x80);
    private static final int TYPE_REF = 0x01;
    private static final int TYPE_DEF = 0x02;
    private static final int FIELD = 0x04;
    private static final int METHOD_DEF = 0x06;
    private static final int MEMBER_REF = 0x0A;
    private static final int ATTRIBUTE = 0x0C;
    private static final int TYPE_SPEC = 0x1B;
    private static final int ASSEMBLY_REF = 0x23;
    private static final int EXPORTED_TYPE = 0x27;
    private static final int NESTED_CLASS = 0x29;
    private static final int SECTION_ADDRESS = 0x2000;
    private static final int SECTION_OFFSET = 0x200;

    private final Map<Integer, ByteWriter> tables = new TreeMap<>();
    private final Map<Integer, Integer> counts = new HashMap<>();
    private final ByteWriter strings = new ByteWriter().u8(0);
    private final ByteWriter blobs = new ByteWriter().u8(0);
    private final ByteWriter literals = new ByteWriter().u8(0);
    private final Map<String, Integer> indexes = new HashMap<>();
    private final List<String> valueTypes = new ArrayList<>();
    private boolean wide;

    /** Makes heaps and coded method indexes take four bytes, as in a large assembly, and the header 64-bit. */
    AssemblyWriter wide() {
        wide = true;
        for (int i = 0; i < 1 << 13; i++) {
            heap(row(METHOD_DEF).zeros(8), 0, 0).i16(1);
        }
        return this;
    }

    AssemblyWriter forward(String type, String assembly) {
        int target = assemblyRef(assembly) << 2 | 1;
        name(row(EXPORTED_TYPE).i32(0x200000).i32(0), type).i16(target);
        return this;
    }

    AssemblyWriter literal(String text) {
        compressed(literals, 2 * text.length() + 1)
                .bytes(text.getBytes(StandardCharsets.UTF_16LE))
                .u8(1);
        return this;
    }

    byte[] write(String source) {
        heap(row(0).i16(0), text("module")).zeros(6);
        List<MatchResult> declarations = DECLARATION.matcher(source).results().toList();
        for (int i = 0; i < declarations.size(); i++) {
            String name = declarations.get(i).group(2);
            indexes.put(name, (i + 1) << 2);
            if (declarations.get(i).group(1).matches("(?s).*(struct|enum)")) {
                valueTypes.add(name);
            }
        }
        declarations.forEach(each -> declare(each.group(1).strip(), each.group(2), each.group(3), each.group(4)));
        return image(metadata());
    }

    private void declare(String modifiers, String name, String base, String body) {
        String implied = modifiers.endsWith("enum") ? "S.Enum" : valueTypes.contains(name) ? "S.ValueType" : "S.Object";
        int extended = modifiers.endsWith("interface") ? 0 : index(base == null ? implied : base);
        int slash = name.lastIndexOf('/');
        ByteWriter type = name(row(TYPE_DEF).i32(flags(modifiers, TYPE_FLAGS)), name.substring(slash + 1));
        type.i16(extended).i16(count(FIELD) + 1).i16(count(METHOD_DEF) + 1);
        if (slash >= 0) {
            row(NESTED_CLASS).i16(count(TYPE_DEF)).i16(index(name.substring(0, slash)) >> 2);
        }
        heap(row(METHOD_DEF).zeros(8), text(".ctor"), 0).i16(1);
        indexes.put(name + " constructor", count(METHOD_DEF) << 3 | 2);
        for (String field : body.isBlank() ? new String[0] : body.strip().split(";\\s*")) {
            field(List.of(field.split("\\s+")), flags(field, FIELD_FLAGS));
        }
    }

    private void field(List<String> words, int flags) {
        int signature = blob(signature(new ByteWriter().u8(6), words.get(words.size() - 2)));
        heap(row(FIELD).i16(flags), text(words.get(words.size() - 1)), signature);
        for (String word : words.subList(0, words.size() - 2)) {
            ByteWriter value = new ByteWriter().i16(1);
            if (word.equals("field") || word.equals("reference")) {
                attribute(word.equals("field") ? "U.SerializeField" : "U.SerializeReference", value.i16(0));
            } else if (word.startsWith("@")) {
                attribute(word.substring(1), value.i16(0));
            } else if (word.startsWith("stub=")) {
                value.i16(1)
                        .u8(0x53)
                        .u8(0x0E)
                        .u8(4)
                        .text("Name")
                        .u8(word.length() - 5)
                        .text(word.substring(5));
                attribute("Il2CppDummyDll!Il2CppDummyDll.AttributeAttribute", value);
            }
        }
    }

    private void attribute(String type, ByteWriter value) {
        Integer constructor = indexes.get(type + " constructor");
        if (constructor == null) {
            int owner = index(type) >> 2 << 3 | 1;
            heap(number(row(MEMBER_REF), owner), text(".ctor"), 0);
            constructor = count(MEMBER_REF) << 3 | 3;
        }
        heap(number(number(row(ATTRIBUTE), count(FIELD) << 5 | 1), constructor), blob(value));
    }

    private ByteWriter signature(ByteWriter out, String type) {
        if (type.endsWith("[]")) {
            return signature(out.u8(0x1D), type.substring(0, type.length() - 2));
        } else if (type.endsWith("[,]")) {
            return signature(out.u8(0x14), type.substring(0, type.length() - 3))
                    .u8(2)
                    .u8(0)
                    .u8(2)
                    .u8(0)
                    .u8(0);
        } else if (type.endsWith("*")) {
            return signature(out.u8(0x0F), type.substring(0, type.length() - 1));
        } else if (type.startsWith("volatile:")) {
            return signature(compressed(out.u8(0x1F), index("S.IsVolatile")), type.substring(9));
        } else if (type.endsWith(">")) {
            List<String> arguments = arguments(type.substring(type.indexOf('<') + 1, type.length() - 1));
            String open = type.substring(0, type.indexOf('<')).replaceAll("^List$", "S.Collections.Generic.List");
            signature(out.u8(0x15), open + "`" + arguments.size()).u8(arguments.size());
            arguments.forEach(argument -> signature(out, argument));
            return out;
        } else if (type.matches("T\\d")) {
            return out.u8(0x13).u8(type.charAt(1) - '0');
        } else if (type.equals("object") || PRIMITIVES.contains(type)) {
            return out.u8(type.equals("object") ? 0x1C : 2 + PRIMITIVES.indexOf(type));
        }
        out.u8(type.startsWith("v:") || valueTypes.contains(type) ? 0x11 : 0x12);
        return compressed(out, index(type.replaceFirst("^v:", "")));
    }

    private static List<String> arguments(String list) {
        List<String> arguments = new ArrayList<>();
        int open = 0;
        int start = 0;
        for (int i = 0; i < list.length(); i++) {
            open += "<[".indexOf(list.charAt(i)) >= 0 ? 1 : ">]".indexOf(list.charAt(i)) >= 0 ? -1 : 0;
            if (open == 0 && list.charAt(i) == ',') {
                arguments.add(list.substring(start, i));
                start = i + 1;
            }
        }
        arguments.add(list.substring(start));
        return arguments;
    }

    /** Returns a TypeDefOrRef index, and adds the row that it needs. */
    private int index(String type) {
        if (indexes.containsKey(type)) {
            return indexes.get(type);
        }
        if (type.endsWith(">")) {
            int signature = blob(signature(new ByteWriter(), type));
            heap(row(TYPE_SPEC), signature);
            return count(TYPE_SPEC) << 2 | 2;
        }
        String full = type.replaceFirst("^U\\.", "UnityEngine!UnityEngine.").replaceFirst("^S\\.", "mscorlib!System.");
        int slash = full.lastIndexOf('/');
        int bang = full.indexOf('!');
        int scope = slash >= 0 ? index(full.substring(0, slash)) | 3 : assemblyRef(full.substring(0, bang)) << 2 | 2;
        name(row(TYPE_REF).i16(scope), full.substring(Math.max(slash, bang) + 1));
        indexes.put(type, count(TYPE_REF) << 2 | 1);
        return indexes.get(type);
    }

    private int assemblyRef(String name) {
        heap(row(ASSEMBLY_REF).zeros(12), 0, text(name), 0, 0);
        return count(ASSEMBLY_REF);
    }

    private static int flags(String words, Map<String, Integer> meanings) {
        return Pattern.compile("\\s+")
                .splitAsStream(words)
                .mapToInt(word -> meanings.getOrDefault(word, 0))
                .sum();
    }

    private ByteWriter row(int table) {
        counts.merge(table, 1, Integer::sum);
        return tables.computeIfAbsent(table, unused -> new ByteWriter());
    }

    private int count(int table) {
        return counts.getOrDefault(table, 0);
    }

    private ByteWriter name(ByteWriter out, String fullName) {
        int dot = fullName.lastIndexOf('.');
        return heap(out, text(fullName.substring(dot + 1)), text(fullName.substring(0, Math.max(dot, 0))));
    }

    private ByteWriter heap(ByteWriter out, int... offsets) {
        for (int offset : offsets) {
            number(out, offset);
        }
        return out;
    }

    private ByteWriter number(ByteWriter out, int value) {
        return wide ? out.i32(value) : out.i16(value);
    }

    private int text(String text) {
        int offset = strings.size();
        strings.cString(text);
        return offset;
    }

    private int blob(ByteWriter content) {
        int offset = blobs.size();
        compressed(blobs, content.size()).bytes(content.toByteArray());
        return offset;
    }

    private static ByteWriter compressed(ByteWriter out, int value) {
        return value < 0x80 ? out.u8(value) : out.u8(0x80 | value >> 8).u8(value);
    }

    private byte[] metadata() {
        long present = tables.keySet().stream().mapToLong(table -> 1L << table).sum();
        ByteWriter rows = new ByteWriter()
                .i32(0)
                .i16(2)
                .u8(wide ? 5 : 0)
                .u8(1)
                .i64(present)
                .i64(0);
        tables.keySet().forEach(table -> rows.i32(count(table)));
        tables.values().forEach(table -> rows.bytes(table.toByteArray()));
        ByteWriter root = new ByteWriter()
                .text("BSJB")
                .i16(1)
                .i16(1)
                .i32(0)
                .i32(12)
                .cString("v4.0.30319")
                .align(4);
        root.i16(0).i16(4);
        ByteWriter streams = new ByteWriter();
        new TreeMap<>(Map.of("#~", rows, "#Strings", strings, "#Blob", blobs, "#US", literals))
                .forEach((name, stream) -> {
                    root.i32(128 + streams.size())
                            .i32(stream.align(4).size())
                            .cString(name)
                            .align(4);
                    streams.bytes(stream.toByteArray());
                });
        return root.align(128).bytes(streams.toByteArray()).toByteArray();
    }

    private byte[] image(byte[] metadata) {
        int directories = wide ? 112 : 96;
        int size = 72 + metadata.length;
        ByteWriter out = new ByteWriter().text("MZ").zeros(58).i32(64);
        out.text("PE")
                .zeros(2)
                .i16(0x14C)
                .i16(1)
                .zeros(12)
                .i16(directories + 128)
                .i16(0x2102);
        out.i16(wide ? 0x20B : 0x10B).zeros(directories - 6).i32(16);
        out.zeros(14 * 8).i32(SECTION_ADDRESS).i32(72).zeros(8);
        out.text(".text")
                .zeros(3)
                .i32(size)
                .i32(SECTION_ADDRESS)
                .i32(size)
                .i32(SECTION_OFFSET)
                .align(SECTION_OFFSET);
        out.i32(72).i16(2).i16(5).i32(SECTION_ADDRESS + 72).i32(metadata.length).zeros(56);
        return out.bytes(metadata).toByteArray();
    }
}
