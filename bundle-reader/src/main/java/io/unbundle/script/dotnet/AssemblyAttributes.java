package io.unbundle.script.dotnet;

import io.unbundle.internal.ByteReader;
import io.unbundle.script.dotnet.AssemblyTables.Rows;
import io.unbundle.script.rules.Field;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Which fields of an assembly carry {@code [SerializeField]} or {@code [SerializeReference]}. */
final class AssemblyAttributes {
    private static final int OWNER_FIELD = 1;
    private static final int CONSTRUCTOR_METHOD_DEF = 2;
    private static final int NAMED_STRING_FIELD = 0x0E53;

    private final Assembly assembly;
    private final BitSet serializeField = new BitSet();
    private final BitSet serializeReference = new BitSet();

    AssemblyAttributes(Assembly assembly) {
        this.assembly = assembly;
        Rows attributes = assembly.metadata().rows(TableKind.CUSTOM_ATTRIBUTE);
        int fieldCount = assembly.metadata().rows(TableKind.FIELD).count();
        Map<Integer, String> classes = new HashMap<>();
        for (int row = 1; row <= attributes.count(); row++) {
            int owner = attributes.get(row, 0);
            int field = owner >>> 5;
            if ((owner & 31) != OWNER_FIELD || field > fieldCount) {
                continue;
            }
            String name = classes.computeIfAbsent(attributes.get(row, 1), this::classOf);
            if (name.equals("Il2CppDummyDll.AttributeAttribute") || name.equals("Cpp2ILInjected.AttributeAttribute")) {
                name = "UnityEngine." + placeholderName(attributes.blob(row, 2));
            }
            if (name.equals("UnityEngine.SerializeField")) {
                serializeField.set(field);
            } else if (name.equals("UnityEngine.SerializeReference")) {
                serializeReference.set(field);
            }
        }
    }

    boolean has(int field, Field.Attribute attribute) {
        return (attribute == Field.Attribute.SERIALIZE_FIELD ? serializeField : serializeReference).get(field);
    }

    private String classOf(int constructor) {
        int row = constructor >>> 3;
        if ((constructor & 7) == CONSTRUCTOR_METHOD_DEF) {
            return assembly.nameOf(ownerOfMethod(row) << 2).fullName();
        }
        int owner = assembly.metadata().rows(TableKind.MEMBER_REF).get(row, 0);
        int tag = owner & 7;
        return tag == Assembly.TAG_TYPE_DEF || tag == Assembly.TAG_TYPE_REF
                ? assembly.nameOf((owner >>> 3) << 2 | tag).fullName()
                : "";
    }

    /** Each class owns the methods from its first up to the next class's first. */
    private int ownerOfMethod(int method) {
        Rows types = assembly.metadata().rows(TableKind.TYPE_DEF);
        int low = 1;
        int high = types.count();
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (types.get(middle, 5) <= method) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** Stubs for IL2CPP keep an attribute that they cannot rebuild as {@code [Attribute(Name = "...")]}. */
    private static String placeholderName(ByteReader value) {
        boolean named = value.skip(2).u16() > 0
                && value.u16() == NAMED_STRING_FIELD
                && shortText(value).equals("Name");
        return named ? shortText(value) : "";
    }

    private static String shortText(ByteReader value) {
        int length = value.u8();
        return length < 0x80 ? value.text(length) : "";
    }
}
