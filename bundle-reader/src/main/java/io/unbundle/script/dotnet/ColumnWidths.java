package io.unbundle.script.dotnet;

import java.util.Map;

/** The width of each table's columns, which follows from the sizes of the heaps and tables (ECMA-335 II.24.2.6). */
final class ColumnWidths {
    private final Map<TableKind, Long> rowCounts;
    private final int text;
    private final int guid;
    private final int blob;
    private final int type;

    ColumnWidths(int heapSizes, Map<TableKind, Long> rowCounts) {
        this.rowCounts = rowCounts;
        text = (heapSizes & 1) == 0 ? 2 : 4;
        guid = (heapSizes & 2) == 0 ? 2 : 4;
        blob = (heapSizes & 4) == 0 ? 2 : 4;
        type = coded(2, TableKind.TYPE_DEF, TableKind.TYPE_REF, TableKind.TYPE_SPEC);
    }

    int[] of(TableKind table) {
        return switch (table) {
            case MODULE -> row(2, text, guid, guid, guid);
            case TYPE_REF ->
                row(
                        coded(2, TableKind.MODULE, TableKind.MODULE_REF, TableKind.ASSEMBLY_REF, TableKind.TYPE_REF),
                        text,
                        text);
            case TYPE_DEF -> row(4, text, text, type, index(TableKind.FIELD), index(TableKind.METHOD_DEF));
            case FIELD_PTR -> row(index(TableKind.FIELD));
            case FIELD, PROPERTY -> row(2, text, blob);
            case METHOD_PTR -> row(index(TableKind.METHOD_DEF));
            case METHOD_DEF -> row(4, 2, 2, text, blob, index(TableKind.PARAM));
            case PARAM_PTR -> row(index(TableKind.PARAM));
            case PARAM -> row(2, 2, text);
            case INTERFACE_IMPL -> row(index(TableKind.TYPE_DEF), type);
            case MEMBER_REF -> row(memberOwner(), text, blob);
            case CONSTANT -> row(2, coded(2, TableKind.FIELD, TableKind.PARAM, TableKind.PROPERTY), blob);
            case CUSTOM_ATTRIBUTE -> row(attributeOwner(), coded(3, TableKind.METHOD_DEF, TableKind.MEMBER_REF), blob);
            case FIELD_MARSHAL -> row(coded(1, TableKind.FIELD, TableKind.PARAM), blob);
            case DECL_SECURITY -> row(2, coded(2, TableKind.TYPE_DEF, TableKind.METHOD_DEF, TableKind.ASSEMBLY), blob);
            case CLASS_LAYOUT -> row(2, 4, index(TableKind.TYPE_DEF));
            case FIELD_LAYOUT, FIELD_RVA -> row(4, index(TableKind.FIELD));
            case STAND_ALONE_SIG, TYPE_SPEC -> row(blob);
            case EVENT_MAP -> row(index(TableKind.TYPE_DEF), index(TableKind.EVENT));
            case EVENT_PTR -> row(index(TableKind.EVENT));
            case EVENT -> row(2, text, type);
            case PROPERTY_MAP -> row(index(TableKind.TYPE_DEF), index(TableKind.PROPERTY));
            case PROPERTY_PTR -> row(index(TableKind.PROPERTY));
            case METHOD_SEMANTICS -> row(2, index(TableKind.METHOD_DEF), coded(1, TableKind.EVENT, TableKind.PROPERTY));
            case METHOD_IMPL -> row(index(TableKind.TYPE_DEF), method(), method());
            case MODULE_REF -> row(text);
            case IMPL_MAP -> row(2, coded(1, TableKind.FIELD, TableKind.METHOD_DEF), text, index(TableKind.MODULE_REF));
            case ENC_LOG -> row(4, 4);
            case ENC_MAP, ASSEMBLY_PROCESSOR -> row(4);
            case ASSEMBLY -> row(4, 8, 4, blob, text, text);
            case ASSEMBLY_OS -> row(4, 4, 4);
            case ASSEMBLY_REF -> row(8, 4, blob, text, text, blob);
            case ASSEMBLY_REF_PROCESSOR -> row(4, index(TableKind.ASSEMBLY_REF));
            case ASSEMBLY_REF_OS -> row(4, 4, 4, index(TableKind.ASSEMBLY_REF));
            case FILE -> row(4, text, blob);
            case EXPORTED_TYPE -> row(4, 4, text, text, implementation());
            case MANIFEST_RESOURCE -> row(4, 4, text, implementation());
            case NESTED_CLASS -> row(index(TableKind.TYPE_DEF), index(TableKind.TYPE_DEF));
            case GENERIC_PARAM -> row(2, 2, coded(1, TableKind.TYPE_DEF, TableKind.METHOD_DEF), text);
            case METHOD_SPEC -> row(method(), blob);
            case GENERIC_PARAM_CONSTRAINT -> row(index(TableKind.GENERIC_PARAM), type);
        };
    }

    private static int[] row(int... widths) {
        return widths;
    }

    private int method() {
        return coded(1, TableKind.METHOD_DEF, TableKind.MEMBER_REF);
    }

    private int implementation() {
        return coded(2, TableKind.FILE, TableKind.ASSEMBLY_REF, TableKind.EXPORTED_TYPE);
    }

    private int memberOwner() {
        return coded(
                3,
                TableKind.TYPE_DEF,
                TableKind.TYPE_REF,
                TableKind.MODULE_REF,
                TableKind.METHOD_DEF,
                TableKind.TYPE_SPEC);
    }

    private int attributeOwner() {
        return coded(
                5,
                TableKind.METHOD_DEF,
                TableKind.FIELD,
                TableKind.TYPE_REF,
                TableKind.TYPE_DEF,
                TableKind.PARAM,
                TableKind.INTERFACE_IMPL,
                TableKind.MEMBER_REF,
                TableKind.MODULE,
                TableKind.DECL_SECURITY,
                TableKind.PROPERTY,
                TableKind.EVENT,
                TableKind.STAND_ALONE_SIG,
                TableKind.MODULE_REF,
                TableKind.TYPE_SPEC,
                TableKind.ASSEMBLY,
                TableKind.ASSEMBLY_REF,
                TableKind.FILE,
                TableKind.EXPORTED_TYPE,
                TableKind.MANIFEST_RESOURCE,
                TableKind.GENERIC_PARAM,
                TableKind.GENERIC_PARAM_CONSTRAINT,
                TableKind.METHOD_SPEC);
    }

    private int index(TableKind target) {
        return coded(0, target);
    }

    /** A coded index spends its low bits on saying which table the rest points into. */
    private int coded(int tagBits, TableKind... targets) {
        for (TableKind target : targets) {
            if (rowCounts.getOrDefault(target, 0L) >= 1 << (16 - tagBits)) {
                return 4;
            }
        }
        return 2;
    }
}
