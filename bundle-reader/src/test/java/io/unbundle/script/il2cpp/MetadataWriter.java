package io.unbundle.script.il2cpp;

import io.unbundle.internal.ByteWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes {@code global-metadata.dat} member by member, in any version, for the game whose types are in
 * {@code game.c}. A version is given in tenths, so that 241 is 24.1.
 *
 * <pre>
 * class Base&lt;T&gt; : MonoBehaviour { public T first; }
 * class Script : Base&lt;int&gt; {
 *     [Serializable] class Item { public string label; }
 *     public Item[] items;
 *     [HideInInspector, SerializeField] List&lt;Vector3&gt; path;
 *     [HideInInspector] int hidden;
 *     public static int total;
 *     [NonSerialized] public int cache;
 *     public Mode mode;
 *     [SerializeReference] object any;
 * }
 * enum Mode : byte {}
 * </pre>
 */
final class MetadataWriter {
    private static final int NONE = -1;
    private static final int SERIALIZE_FIELD = 5;
    private static final int SERIALIZE_REFERENCE = 6;
    private static final int HIDE_IN_INSPECTOR = 7;
    private static final int BYTE = 23;

    private final int version;
    private final int typeWidth;
    private final Map<String, ByteWriter> tables = new HashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private int firstFieldOfImage;

    /** From version 38 a type's index has the given width, and those of the file's own small tables have one byte. */
    MetadataWriter(int version, int typeWidth) {
        this.version = version;
        this.typeWidth = version >= 380 ? typeWidth : 4;
    }

    MetadataWriter literals(String... texts) {
        ByteWriter data = row("literalData");
        for (String text : texts) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            (version < 350 ? row("literals").i32(bytes.length) : row("literals")).i32(data.size());
            data.bytes(bytes);
        }
        if (version >= 350) {
            row("literals").i32(data.size());
        }
        return this;
    }

    byte[] write() {
        image("mscorlib.dll", () -> {
            type("System.Object", NONE, NONE, 0, 0);
            type("System.ValueType", NONE, 0, 0, 0);
            type("System.Enum", NONE, 1, 0, 0);
            type("System.Collections.Generic.List`1", NONE, 0, 0, 0);
        });
        image("UnityEngine.CoreModule.dll", () -> {
            for (String name : List.of("MonoBehaviour", "SerializeField", "SerializeReference", "HideInInspector")) {
                type("UnityEngine." + name, NONE, 0, 0, 0);
            }
            // Where tokens are not stored, this field makes the game's own count from a row other than the first.
            type("UnityEngine.Vector3", NONE, 1, 1, version >= 1100 ? 1 : 0);
            if (version >= 1100) {
                field("x", 16);
            }
        });
        image("Game.dll", this::game);
        genericParameter(1);
        genericParameter(0);
        row("interfaceOffsets").zeros(typeWidth + 4);
        return file();
    }

    private void game() {
        type("Script", NONE, 13, 0, 7);
        field("items", 14);
        field("path", 15, HIDE_IN_INSPECTOR, SERIALIZE_FIELD);
        field("hidden", 16, HIDE_IN_INSPECTOR);
        field("total", 17);
        field("cache", 18);
        field("mode", 19);
        field("any", 20, SERIALIZE_REFERENCE);
        type("Base`1", NONE, 4, 0, 1);
        field("first", 21);
        type("Item", 9, 0, 0, 1);
        field("label", 22);
        type("Mode", NONE, version >= 350 ? BYTE : 2, 3, 1);
        field("value__", BYTE);
    }

    private void image(String name, Runnable addClasses) {
        int firstType = count("types");
        int firstRange = count("ranges");
        firstFieldOfImage = count("fields");
        addClasses.run();
        ByteWriter out = row("images").i32(text(name)).i32(0);
        index(out, firstType, 380).i32(count("types") - firstType);
        if (version >= 240) {
            index(out, NONE, 380).i32(0);
        }
        index(out, NONE, 1050).i32(1);
        if (version >= 241) {
            out.i32(firstRange).i32(count("ranges") - firstRange);
        }
        if (version >= 1080) {
            unused(out, true, 3);
            index(out, NONE, 380).i32(0);
        }
        if (version >= 1100) {
            index(out.i32(firstFieldOfImage).i32(0).i32(0), firstType, 1050);
        }
    }

    /** Each class has its row's number for its own type, and one method, which has that number too. */
    private void type(String fullName, int declaring, int parent, int traits, int fields) {
        int row = count("types");
        int dot = fullName.lastIndexOf('.');
        ByteWriter out = row("types").i32(text(fullName.substring(dot + 1)));
        out.i32(text(fullName.substring(0, Math.max(0, dot))));
        unused(out, version <= 240, 1);
        number(out, row, typeWidth);
        unused(out, version < 250, 1);
        number(number(out, declaring, typeWidth), parent, typeWidth);
        unused(out, version < 350, 1);
        unused(out, version <= 241, 2);
        index(out, NONE, 380);
        unused(out, version <= 220, 4);
        out.i32(declaring == NONE ? 0 : 0x2000);
        index(index(out, fields == 0 ? NONE : count("fields"), 1060), row, 1050);
        for (int i = 0; i < 4; i++) {
            index(out, NONE, 1040);
        }
        index(out.i32(NONE), NONE, 1040);
        out.i16(1).i16(0).i16(fields).zeros(10).i32(traits);
        if (version < 1100) {
            out.i32(0x0200_0001 + row);
        }
        row("methods").zeros(4);
    }

    private void field(String name, int type, int... attributes) {
        int token = 0x0400_0001 + count("fields") - firstFieldOfImage;
        ByteWriter out = number(row("fields").i32(text(name)), type, typeWidth);
        if (version <= 240) {
            out.i32(attributes.length == 0 ? NONE : count("ranges"));
        }
        if (version < 1100) {
            out.i32(token);
        }
        if (attributes.length > 0) {
            attributes(token, attributes);
        }
    }

    private void attributes(int token, int[] classes) {
        ByteWriter range = version >= 241 ? row("ranges").i32(token) : row("ranges");
        ByteWriter data = row("attributes");
        if (version >= 290) {
            range.i32(data.size());
            data.u8(classes.length);
        } else {
            range.i32(data.size() / 4).i32(classes.length);
        }
        for (int each : classes) {
            data.i32(version >= 1040 ? (version > 1060 ? 2 : 3) << 29 | each << 1 | 1 : each);
        }
    }

    private void genericParameter(int position) {
        index(row("genericParameters"), 0, 380)
                .i32(text("T"))
                .i32(0)
                .i16(position)
                .i16(0);
    }

    private byte[] file() {
        List<String> order =
                new ArrayList<>(List.of(("literals literalData strings - - methods - - - - - fields genericParameters"
                                + " - - - - - interfaceOffsets types"
                                + (version <= 241 || version >= 1040 ? " -" : "")
                                + " images - - -"
                                + (version < 270 ? " - -" : "")
                                + (version >= 290 ? " attributes ranges" : " ranges attributes")
                                + " - - - -")
                        .split(" ")));
        int start = 8 + order.size() * (version >= 380 ? 12 : 8);
        ByteWriter header = new ByteWriter().i32(0xFAB1_1BAF).i32(version / 10);
        ByteWriter body = new ByteWriter();
        for (String name : order) {
            byte[] table = tables.getOrDefault(name, new ByteWriter()).toByteArray();
            header.i32(start + body.size()).i32(table.length);
            if (version >= 380) {
                header.i32(count(name));
            }
            body.bytes(table);
        }
        return header.bytes(body.toByteArray()).toByteArray();
    }

    private static void unused(ByteWriter out, boolean present, int members) {
        for (int i = 0; present && i < members; i++) {
            out.i32(0x7777_7777);
        }
    }

    private ByteWriter index(ByteWriter out, int value, int narrowFrom) {
        return number(out, value, version >= narrowFrom ? 1 : 4);
    }

    private static ByteWriter number(ByteWriter out, int value, int width) {
        return width == 1 ? out.u8(value) : width == 2 ? out.i16(value) : out.i32(value);
    }

    private int text(String text) {
        ByteWriter strings = row("strings");
        int offset = strings.size();
        strings.cString(text);
        return offset;
    }

    private ByteWriter row(String table) {
        counts.merge(table, 1, Integer::sum);
        return tables.computeIfAbsent(table, unused -> new ByteWriter());
    }

    private int count(String table) {
        return counts.getOrDefault(table, 0);
    }
}
