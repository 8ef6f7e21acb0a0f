package io.unbundle.script.il2cpp;

import io.unbundle.internal.ByteReader;
import io.unbundle.script.dotnet.Compressed;
import io.unbundle.script.il2cpp.RowTable.Column;
import java.util.HashMap;
import java.util.Map;

/** Finds the attributes of fields. */
final class Il2CppAttributes {
    private static final Column FIRST = new Column(0, 4);
    private static final Column SECOND = FIRST.next(0, 4);
    private static final Column THIRD = SECOND.next(0, 4);
    private static final int FIELD_TOKEN = 0x04;

    /** Far above real code. It keeps fields that share one endless list from taking quadratic time. */
    private static final int MOST_ATTRIBUTES = 1024;

    private final GlobalMetadata metadata;
    private final RowLayout columns;
    private final RowTable ranges;
    private final Map<Integer, Map<Integer, Integer>> rangesByImage = new HashMap<>();

    Il2CppAttributes(GlobalMetadata metadata) {
        this.metadata = metadata;
        columns = metadata.columns;
        ranges = metadata.attributeRanges;
    }

    /** Tells whether a field of an assembly has the attribute whose class is in a given row. */
    boolean has(int image, int field, int attributeClass) {
        MetadataFormat format = metadata.format;
        int key = format.storesTokens()
                ? metadata.fields.get(field, columns.fieldAttributeKey)
                : (FIELD_TOKEN << 24) + field - metadata.images.index(image, columns.imageFirstField) + 1;
        int range = format.rowsPointToAttributes() ? key : rangesOf(image).getOrDefault(key, RowTable.NONE);
        if (range == RowTable.NONE || attributeClass == RowTable.NONE) {
            return false;
        }
        ByteReader in = new ByteReader(metadata.attributes, "the table of attributes in " + GlobalMetadata.FILE_NAME);
        if (format.storesAttributeConstructors()) {
            return lists(
                    in,
                    Compressed.unsigned(in.seek(ranges.get(range, SECOND))),
                    metadata.types.index(attributeClass, columns.firstMethod),
                    metadata.types.get(attributeClass, columns.methodCount));
        }
        return lists(
                in.seek(4L * ranges.get(range, format.rowsPointToAttributes() ? FIRST : SECOND)),
                ranges.get(range, format.rowsPointToAttributes() ? SECOND : THIRD),
                metadata.types.index(attributeClass, columns.ownType),
                1);
    }

    /** Tells whether one of the next indexes lies in a range. */
    private boolean lists(ByteReader in, int count, int first, int length) {
        if (count > MOST_ATTRIBUTES) {
            throw in.corrupt("gives a field " + count + " attributes");
        }
        for (int i = 0; i < count; i++) {
            long index = metadata.format.encodesConstructors() ? methodOf(in.i32()) : in.i32();
            if (index >= first && index - first < length) {
                return true;
            }
        }
        return false;
    }

    private Map<Integer, Integer> rangesOf(int image) {
        Map<Integer, Integer> byToken = rangesByImage.get(image);
        if (byToken == null) {
            byToken = new HashMap<>();
            int first = metadata.images.get(image, columns.imageFirstAttribute);
            for (int i = metadata.images.get(image, columns.imageAttributeCount) - 1; i >= 0; i--) {
                int token = ranges.get(first + i, FIRST);
                if (token >>> 24 == FIELD_TOKEN) {
                    byToken.put(token, first + i);
                }
            }
            rangesByImage.put(image, byToken);
        }
        return byToken;
    }

    /**
     * The top three bits tell a method's row, 3 until 6000.6 and then 2, from a generic method's, which no attribute of
     * Unity's has. The lowest bit is a mark.
     */
    private static int methodOf(int encoded) {
        int kind = encoded >>> 29;
        return kind == 2 || kind == 3 ? (encoded & 0x1FFF_FFFF) >>> 1 : Integer.MIN_VALUE;
    }
}
