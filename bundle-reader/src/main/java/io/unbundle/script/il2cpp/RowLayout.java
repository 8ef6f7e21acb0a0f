package io.unbundle.script.il2cpp;

import io.unbundle.script.il2cpp.RowTable.Column;

/** Where one file's rows keep what is needed of them. */
final class RowLayout {
    /** Classes, fields and assemblies all start with their name. */
    static final Column NAME = new Column(0, 4);

    static final Column NAMESPACE = NAME.next(0, 4);

    /** The bytes of an index into each of these tables. */
    record Widths(int type, int definition, int genericContainer, int field, int method) {}

    // Of a class.
    final Column ownType;
    final Column declaringType;
    final Column parentType;
    final Column flags;
    final Column firstField;
    final Column firstMethod;
    final Column methodCount;
    final Column fieldCount;
    final Column traits;

    // Of a field.
    final Column fieldType;

    /** The row of its attributes in the oldest formats, then its token, and absent from the newest. */
    final Column fieldAttributeKey;

    // Of an assembly.
    final Column imageFirstType;
    final Column imageTypeCount;
    final Column imageFirstAttribute;
    final Column imageAttributeCount;

    /** Only in the formats that store no tokens. */
    final Column imageFirstField;

    RowLayout(MetadataFormat format, Widths widths, int typeRowSize) {
        ownType = NAMESPACE.next(format.rowsPointToAttributes() ? 4 : 0, widths.type);
        declaringType = ownType.next(format.hasByReferenceTypes() ? 4 : 0, widths.type);
        parentType = declaringType.next(0, widths.type);
        flags = parentType.next(
                (format.hasElementTypes() ? 4 : 0)
                        + (format.hasGenericContexts() ? 8 : 0)
                        + widths.genericContainer
                        + (format.hasMarshalingColumns() ? 16 : 0),
                4);
        firstField = flags.next(0, widths.field);
        firstMethod = firstField.next(0, widths.method);
        // A class ends with eight counts of two bytes, its traits and perhaps its token.
        methodCount = new Column(typeRowSize - (format.storesTokens() ? 24 : 20), 2);
        fieldCount = methodCount.next(2, 2);
        traits = fieldCount.next(10, 4);

        fieldType = NAME.next(0, widths.type);
        fieldAttributeKey = fieldType.next(0, 4);

        imageFirstType = NAME.next(4, widths.definition);
        imageTypeCount = imageFirstType.next(0, 4);
        // Between them are the range of exported classes, the entry point and the token.
        imageFirstAttribute = imageTypeCount.next(widths.definition + 4 + widths.method + 4, 4);
        imageAttributeCount = imageFirstAttribute.next(0, 4);
        // Between them are its first invoker, and the ranges of its generic contexts and static constructors.
        imageFirstField = imageAttributeCount.next(4 + 8 + widths.definition + 4, widths.field);
    }
}
