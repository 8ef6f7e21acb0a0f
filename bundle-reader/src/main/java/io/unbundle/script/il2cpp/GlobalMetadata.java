package io.unbundle.script.il2cpp;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteReader;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.script.il2cpp.RowTable.Column;
import io.unbundle.script.rules.TypeName;

/**
 * The tables of {@code global-metadata.dat} that describe classes and fields. They name a type only by its index in
 * the {@link TypeTable}.
 */
public final class GlobalMetadata {
    public static final String FILE_NAME = "global-metadata.dat";

    private static final int HEADER_OF_24_2 = 264;

    // Places in the header. Those from the images on vary.
    private static final int STRINGS = 2;
    private static final int METHODS = 5;
    private static final int FIELDS = 11;
    private static final int GENERIC_PARAMETERS = 12;
    private static final int GENERIC_CONTAINERS = 14;
    private static final int TYPES = 19;

    final MetadataFormat format;
    final RowTable fields;
    final RowTable types;
    final RowTable images;
    final RowLayout columns;

    /** For each owner of attributes, where they are in {@link #attributes}. */
    final RowTable attributeRanges;

    final byte[] attributes;

    private final MetadataFile file;
    private final byte[] strings;
    private final RowTable genericParameters;

    /** Reads the tables in the order of the file, which may be compressed. */
    public GlobalMetadata(ByteSource source, Limits limits) {
        file = new MetadataFile(source, limits);
        if (file.version < MetadataFormat.OLDEST) {
            throw new UnsupportedFormatException(
                    "it has version " + file.version + ", which does not say which fields are serialized");
        }
        format = file.version == 24 ? formatOf24() : MetadataFormat.of(file.version);
        strings = file.section(STRINGS, "names");
        fields = file.rows(FIELDS, "fields", format.rowsPointToAttributes() ? 16 : 12);
        genericParameters = file.rows(GENERIC_PARAMETERS, "generic parameters", 16);
        types = file.rows(TYPES, "classes", format.typeRow);
        int imagesAt = TYPES + (format.hasGenericContexts() || format.hasInlineArrays() ? 2 : 1);
        images = file.rows(imagesAt, "assemblies", format.imageRow);
        int attributesAt = imagesAt + (format.hasUsageTables() ? 6 : 4);
        if (format.storesAttributeConstructors()) {
            attributes = file.section(attributesAt, "attributes");
            attributeRanges = file.rows(attributesAt + 1, "attribute lists", 8);
        } else {
            attributeRanges = file.rows(attributesAt, "attribute lists", format.rowsPointToAttributes() ? 8 : 12);
            attributes = file.section(attributesAt + 1, "attributes");
        }
        columns = new RowLayout(format, widths(), types.rowSize());
        images.checkRanges(columns.imageTypeCount, types);
        types.checkRanges(columns.fieldCount, fields);
        if (!format.rowsPointToAttributes()) {
            images.checkRanges(columns.imageAttributeCount, attributeRanges);
        }
    }

    /** Three formats share this number. The token of every assembly is 1, which shows how long their rows are. */
    private MetadataFormat formatOf24() {
        if (file.offsetOf(0) == HEADER_OF_24_2) {
            return MetadataFormat.V24_2;
        }
        byte[] stored = file.section(TYPES + 2, "assemblies");
        RowTable longRows = new RowTable("assemblies", stored, MetadataFormat.V24_1.imageRow);
        boolean fits = stored.length % longRows.rowSize() == 0;
        for (int row = 0; row < longRows.count(); row++) {
            fits &= longRows.get(row, new Column(28, Integer.BYTES)) == 1;
        }
        return fits ? MetadataFormat.V24_1 : MetadataFormat.V24_0;
    }

    private RowLayout.Widths widths() {
        if (!format.hasRowCounts()) {
            return new RowLayout.Widths(4, 4, 4, 4, 4);
        }
        // The number of types is in the binary. A field is a name, a type and perhaps a token.
        int type = fields.rowSize() - (format.storesTokens() ? 8 : 4);
        if (type != 1 && type != 2 && type != 4) {
            throw RowTable.corrupt("has fields of " + fields.rowSize() + " bytes");
        }
        return new RowLayout.Widths(
                type,
                indexWidth(TYPES),
                indexWidth(GENERIC_CONTAINERS),
                format.narrowsFieldIndexes() ? indexWidth(FIELDS) : 4,
                format.narrowsMethodIndexes() ? indexWidth(METHODS) : 4);
    }

    private int indexWidth(int place) {
        long count = file.rowCount(place);
        return count <= 0xFF ? 1 : count <= 0xFFFF ? 2 : 4;
    }

    /** Names the format if its version is not known, and so is read as the last known one before it. Else empty. */
    public String unknownFormat() {
        return MetadataFormat.isKnown(file.version) ? "" : "IL2CPP metadata of version " + file.version;
    }

    String text(RowTable table, int row, Column column) {
        ByteReader heap = new ByteReader(strings, FILE_NAME).seek(table.get(row, column));
        return heap.slice(Math.min(heap.remaining(), TypeName.LONGEST), "a name in " + FILE_NAME)
                .cString();
    }

    /** Returns which of its class's generic parameters one is. */
    int positionOf(int genericParameter) {
        return genericParameters.get(genericParameter, new Column(genericParameters.rowSize() - 4, 2));
    }
}
