package io.unbundle.script.il2cpp;

import io.unbundle.script.binary.MemoryImage;
import io.unbundle.script.rules.ClassSet;
import io.unbundle.script.rules.Definition;
import io.unbundle.script.rules.Field;
import io.unbundle.script.rules.FieldType;
import io.unbundle.script.rules.TypeCodes;
import io.unbundle.script.rules.TypeName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes of an IL2CPP player, put together from its metadata and its binary. */
public final class Il2CppClasses implements ClassSet {
    private static final int IS_VALUE_TYPE = 1;
    private static final int IS_ENUM = 2;

    private final GlobalMetadata metadata;
    private final RowLayout columns;
    private final TypeTable types;
    private final ClassNameIndex names;
    private final Il2CppAttributes attributes;
    private final int serializeField;
    private final int serializeReference;
    private final Map<Integer, Definition> definitions = new HashMap<>();

    /** Refuses a binary that does not belong to the metadata. */
    public Il2CppClasses(GlobalMetadata metadata, MemoryImage binary) {
        this.metadata = metadata;
        columns = metadata.columns;
        types = TypeTable.find(binary, metadata);
        names = new ClassNameIndex(metadata, types);
        attributes = new Il2CppAttributes(metadata);
        serializeField = names.rowOf(new TypeName("UnityEngine", "UnityEngine", "SerializeField"));
        serializeReference = names.rowOf(new TypeName("UnityEngine", "UnityEngine", "SerializeReference"));
    }

    @Override
    public @Nullable Definition find(TypeName type) {
        int row = names.rowOf(type);
        return row == RowTable.NONE ? null : definitions.computeIfAbsent(row, this::define);
    }

    @Override
    public String whyMissing(TypeName type) {
        return GlobalMetadata.FILE_NAME + " has no class " + type.fullName() + " in " + type.assembly();
    }

    private boolean has(int row, int trait) {
        return (metadata.types.get(row, columns.traits) & trait) != 0;
    }

    private Definition define(int row) {
        return new Definition(
                metadata.types.get(row, columns.flags), arguments -> baseOf(row, arguments), () -> fieldsOf(row));
    }

    private FieldType baseOf(int row, List<FieldType> arguments) {
        if (has(row, IS_ENUM)) {
            return new FieldType.Named(new TypeName("mscorlib", "System", "Enum"), false, List.of(), 1);
        }
        int parent = metadata.types.index(row, columns.parentType);
        return parent == RowTable.NONE ? FieldType.Other.UNSTORED : new TypeReader(arguments).read(types.at(parent));
    }

    private Stream<Field> fieldsOf(int row) {
        int image = names.imageOf(row);
        int first = metadata.types.index(row, columns.firstField);
        return IntStream.range(0, metadata.types.get(row, columns.fieldCount)).mapToObj(i -> field(image, first + i));
    }

    private Field field(int image, int row) {
        long type = types.at(metadata.fields.index(row, columns.fieldType));
        return new Field(
                types.fieldFlags(type),
                () -> metadata.text(metadata.fields, row, RowLayout.NAME),
                arguments -> new TypeReader(arguments).read(type),
                attribute -> attributes.has(image, row, classOf(attribute)));
    }

    private int classOf(Field.Attribute attribute) {
        return attribute == Field.Attribute.SERIALIZE_FIELD ? serializeField : serializeReference;
    }

    /** Reads one type, with a bound on its parts, since types in a damaged binary can point at themselves. */
    private final class TypeReader {
        private final List<FieldType> arguments;
        private int parts;

        TypeReader(List<FieldType> arguments) {
            this.arguments = arguments;
        }

        FieldType read(long type) {
            FieldType.checkParts(++parts);
            int code = types.code(type);
            return switch (code) {
                case TypeCodes.VALUE_TYPE, TypeCodes.CLASS -> named(types.index(type), List.of());
                case TypeCodes.VECTOR -> FieldType.sequenceOf(read(types.element(type)));
                case TypeCodes.GENERIC_INSTANCE -> {
                    List<FieldType> given = new ArrayList<>();
                    for (int i = 0, count = types.argumentCount(type); i < count; i++) {
                        given.add(read(types.argument(type, i)));
                    }
                    yield named(types.genericClass(type, metadata.format), given);
                }
                case TypeCodes.TYPE_PARAMETER -> {
                    int position = metadata.positionOf(types.index(type));
                    yield position < arguments.size() ? arguments.get(position) : FieldType.Other.UNSTORED;
                }
                default -> TypeCodes.simpleType(code);
            };
        }

        private FieldType named(int row, List<FieldType> given) {
            return FieldType.of(names.of(row), has(row, IS_VALUE_TYPE), given);
        }
    }
}
