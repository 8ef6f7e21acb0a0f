package io.unbundle.script.dotnet;

import io.unbundle.internal.Lazy;
import io.unbundle.script.dotnet.AssemblyTables.Rows;
import io.unbundle.script.rules.Definition;
import io.unbundle.script.rules.Field;
import io.unbundle.script.rules.FieldType;
import io.unbundle.script.rules.TypeName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The classes that one assembly defines, refers to and forwards, by name. */
final class Assembly {
    private static final int DEEPEST_NESTING = 64;

    // The low two bits of a coded index name a table.
    static final int TAG_TYPE_DEF = 0;
    static final int TAG_TYPE_REF = 1;
    private static final int TAG_TYPE_SPEC = 2;
    private static final int SCOPE_ASSEMBLY_REF = 2;
    private static final int SCOPE_TYPE_REF = 3;
    private static final int EXPORTED_TO_ASSEMBLY = 1;

    private final String name;
    private final AssemblyTables metadata;
    private final Map<Integer, Integer> enclosingRows = new HashMap<>();
    private final Map<String, Integer> rowsByKey = new HashMap<>();
    private final Map<String, String> forwards = new HashMap<>();
    private final Map<Integer, Definition> definitions = new HashMap<>();
    private final Lazy<AssemblyAttributes> attributes = new Lazy<>(() -> new AssemblyAttributes(this));

    Assembly(String name, AssemblyTables metadata) {
        this.name = name;
        this.metadata = metadata;
        Rows nesting = metadata.rows(TableKind.NESTED_CLASS);
        for (int row = 1; row <= nesting.count(); row++) {
            enclosingRows.put(nesting.get(row, 0), nesting.get(row, 1));
        }
        Rows types = metadata.rows(TableKind.TYPE_DEF);
        for (int row = 1; row <= types.count(); row++) {
            Integer outer = enclosingRows.get(row);
            String own = types.name(row, 1);
            rowsByKey.putIfAbsent(outer == null ? key(types.name(row, 2), own) : nestedKey(outer, own), row);
        }
        Rows exported = metadata.rows(TableKind.EXPORTED_TYPE);
        for (int row = 1; row <= exported.count(); row++) {
            int target = exported.get(row, 4);
            if ((target & 3) == EXPORTED_TO_ASSEMBLY) {
                forwards.put(key(exported.name(row, 3), exported.name(row, 2)), referencedAssembly(target >>> 2));
            }
        }
    }

    private static String key(String namespace, String name) {
        return namespace + '\0' + name;
    }

    private static String nestedKey(int outerRow, String name) {
        return outerRow + "/" + name;
    }

    AssemblyTables metadata() {
        return metadata;
    }

    /** Returns a class that is defined here. */
    @Nullable
    Definition find(TypeName type) {
        Integer row = null;
        for (String part : type.path().split("/", -1)) {
            row = rowsByKey.get(row == null ? key(type.namespace(), part) : nestedKey(row, part));
            if (row == null) {
                break;
            }
        }
        return row == null ? null : definitions.computeIfAbsent(row, this::define);
    }

    private Definition define(int row) {
        Rows types = metadata.rows(TableKind.TYPE_DEF);
        int base = types.get(row, 3);
        return new Definition(
                types.get(row, 0),
                arguments -> base >>> 2 == 0 ? FieldType.Other.UNSTORED : typeOf(base, arguments),
                () -> fieldRowsOf(row).mapToObj(this::field));
    }

    /** Metadata that was written without optimizing lists the fields through a table of pointers. */
    private IntStream fieldRowsOf(int row) {
        Rows types = metadata.rows(TableKind.TYPE_DEF);
        Rows pointers = metadata.rows(TableKind.FIELD_PTR);
        int count = pointers.count() > 0
                ? pointers.count()
                : metadata.rows(TableKind.FIELD).count();
        int end = row < types.count() ? types.get(row + 1, 4) : count + 1;
        return IntStream.range(types.get(row, 4), end).map(at -> pointers.count() > 0 ? pointers.get(at, 0) : at);
    }

    private Field field(int row) {
        Rows fields = metadata.rows(TableKind.FIELD);
        return new Field(
                fields.get(row, 0),
                () -> fields.name(row, 1),
                arguments -> new Signature(this, fields.blob(row, 2).skip(1), arguments).type(),
                attribute -> attributes.get().has(row, attribute));
    }

    /** Returns the assembly that a class has moved to. Nested classes move with the outermost one. */
    @Nullable
    String forwardOf(TypeName type) {
        return forwards.get(key(type.namespace(), type.path().split("/", 2)[0]));
    }

    /** Decodes a TypeDefOrRef index, which may be a generic class with its arguments. */
    private FieldType typeOf(int index, List<FieldType> arguments) {
        return (index & 3) == TAG_TYPE_SPEC
                ? new Signature(this, metadata.rows(TableKind.TYPE_SPEC).blob(index >>> 2, 0), arguments).type()
                : FieldType.of(nameOf(index), false, List.of());
    }

    /** Decodes a TypeDefOrRef index that points to a plain name. */
    TypeName nameOf(int index) {
        return switch (index & 3) {
            case TAG_TYPE_DEF -> definedName(index >>> 2, 0);
            case TAG_TYPE_REF -> referencedName(index >>> 2, 0);
            default -> throw metadata.corrupt("has a signature where the name of a class belongs");
        };
    }

    private TypeName definedName(int row, int depth) {
        Rows types = metadata.rows(TableKind.TYPE_DEF);
        Integer outer = enclosingRows.get(row);
        return outer == null
                ? new TypeName(name, types.name(row, 2), types.name(row, 1))
                : nested(definedName(outer, deeper(depth)), types.name(row, 1));
    }

    private TypeName referencedName(int row, int depth) {
        Rows references = metadata.rows(TableKind.TYPE_REF);
        int scope = references.get(row, 0);
        if ((scope & 3) == SCOPE_TYPE_REF) {
            return nested(referencedName(scope >>> 2, deeper(depth)), references.name(row, 1));
        }
        String home = (scope & 3) == SCOPE_ASSEMBLY_REF ? referencedAssembly(scope >>> 2) : name;
        return new TypeName(home, references.name(row, 2), references.name(row, 1));
    }

    private TypeName nested(TypeName outer, String inner) {
        if (outer.path().length() + inner.length() > TypeName.LONGEST) {
            throw metadata.corrupt("has a nested class whose name is over " + TypeName.LONGEST + " characters");
        }
        return new TypeName(outer.assembly(), outer.namespace(), outer.path() + "/" + inner);
    }

    private String referencedAssembly(int row) {
        return metadata.rows(TableKind.ASSEMBLY_REF).name(row, 3);
    }

    private int deeper(int depth) {
        if (depth == DEEPEST_NESTING) {
            throw metadata.corrupt("nests classes in a circle, or more than " + DEEPEST_NESTING + " deep");
        }
        return depth + 1;
    }
}
