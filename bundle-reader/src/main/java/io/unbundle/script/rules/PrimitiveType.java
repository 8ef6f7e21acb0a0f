package io.unbundle.script.rules;

import io.unbundle.typetree.TypeNode;
import org.jspecify.annotations.Nullable;

/** The numbers and text that Unity stores directly, with their codes in signatures and their names in trees. */
public enum PrimitiveType implements FieldType {
    BOOLEAN(0x02, "Boolean", "UInt8", 1),
    CHAR(0x03, "Char", "UInt16", 2),
    SBYTE(0x04, "SByte", "SInt8", 1),
    BYTE(0x05, "Byte", "UInt8", 1),
    SHORT(0x06, "Int16", "SInt16", 2),
    USHORT(0x07, "UInt16", "UInt16", 2),
    INT(0x08, "Int32", "int", 4),
    UINT(0x09, "UInt32", "unsigned int", 4),
    LONG(0x0A, "Int64", "SInt64", 8),
    ULONG(0x0B, "UInt64", "UInt64", 8),
    FLOAT(0x0C, "Single", "float", 4),
    DOUBLE(0x0D, "Double", "double", 8),
    STRING(0x0E, "String", "string", -1);

    private final int code;
    private final String systemName;
    private final String treeName;
    private final int size;

    PrimitiveType(int code, String systemName, String treeName, int size) {
        this.code = code;
        this.systemName = systemName;
        this.treeName = treeName;
        this.size = size;
    }

    static FieldType withCode(int code) {
        for (PrimitiveType primitive : values()) {
            if (primitive.code == code) {
                return primitive;
            }
        }
        return Other.UNSTORED;
    }

    static @Nullable PrimitiveType called(TypeName name) {
        for (PrimitiveType primitive : values()) {
            if (name.is("System", primitive.systemName)) {
                return primitive;
            }
        }
        return null;
    }

    /** Returns a node without padding. */
    TypeNode node(String name) {
        return this == STRING ? TypeNode.string(name) : TypeNode.leaf(treeName, name, size);
    }
}
