package io.unbundle.script.il2cpp;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.script.binary.MemoryImage;
import io.unbundle.script.rules.TypeCodes;

/**
 * The array of types in a game's binary. Each type is a word whose meaning depends on its code, two bytes with the
 * modifiers of the field that has it, and the code.
 */
record TypeTable(MemoryImage image, long array) {
    /** A binary of another build fails on nearly every class, so a sample will do. */
    private static final int CLASSES_CHECKED = 256;

    /** A class has one plain record, and one more if it is passed by reference. Other data seldom looks like one. */
    private static final int MOST_RECORDS = 8;

    /**
     * Finds the array without symbols or code, and without the struct that registers it, which changes between versions
     * and does not survive link-time optimization. The last class has a record that holds its row. The array points to
     * that record from the index that the metadata gives, and must do the same for the other classes.
     */
    static TypeTable find(MemoryImage image, GlobalMetadata metadata) {
        int last = metadata.types.count() - 1;
        long offset = (long) metadata.types.index(last, metadata.columns.ownType) * image.pointerSize();
        return image.wordsOf(last)
                .filter(type -> isRecord(image, type) && isPlainClass(tagOf(image, type)))
                .limit(MOST_RECORDS)
                .flatMap(image::pointersTo)
                .mapToObj(entry -> new TypeTable(image, entry - offset))
                .filter(table -> table.fits(metadata))
                .findFirst()
                .orElseThrow(() -> new UnsupportedFormatException("it lacks the types that " + GlobalMetadata.FILE_NAME
                        + " refers to; it may be packed, or of another version of the game"));
    }

    /** Tells whether the type of each class leads back to that class. A few, such as {@code int}, have only a code. */
    private boolean fits(GlobalMetadata metadata) {
        int classes = metadata.types.count();
        int provedOverOthers = 0;
        for (int row = classes - 1; row >= 0; row -= classes / CLASSES_CHECKED + 1) {
            int index = metadata.types.index(row, metadata.columns.ownType);
            if (!has(index)) {
                return false;
            }
            long type = at(index);
            boolean hasRow = isClass(code(type));
            if (hasRow && index(type) != row) {
                return false;
            }
            provedOverOthers += hasRow ? 1 : -1;
        }
        return provedOverOthers > 0;
    }

    private static boolean isRecord(MemoryImage image, long type) {
        return image.has(type, image.pointerSize() + 4L);
    }

    /** Returns a type's code, above the 16 bits of its modifiers. */
    private static int tagOf(MemoryImage image, long type) {
        return image.i32(type + image.pointerSize()) & 0xFF_FFFF;
    }

    private static boolean isPlainClass(int tag) {
        return isClass(tag >>> 16) && (tag & 0xFFFF) == 0;
    }

    private static boolean isClass(int code) {
        return code == TypeCodes.CLASS || code == TypeCodes.VALUE_TYPE;
    }

    private boolean has(int index) {
        return index >= 0
                && image.has(array, (index + 1L) * image.pointerSize())
                && isRecord(image, image.word(array, index));
    }

    /** Returns the address of a type. */
    long at(int index) {
        if (!has(index)) {
            throw RowTable.corrupt("points to type " + index + ", which the binary does not have");
        }
        return image.word(array, index);
    }

    int code(long type) {
        return tagOf(image, type) >>> 16;
    }

    int fieldFlags(long type) {
        return tagOf(image, type) & 0xFFFF;
    }

    /** Returns the row of a class or a generic parameter. */
    int index(long type) {
        return image.i32(type);
    }

    /** Returns the element type of an array. */
    long element(long type) {
        return image.word(type, 0);
    }

    /** Returns the row of a generic instance's class. */
    int genericClass(long type, MetadataFormat format) {
        long instance = image.word(type, 0);
        return index(format.instancesPointToTypes() ? image.word(instance, 0) : instance);
    }

    int argumentCount(long type) {
        return image.i32(arguments(type));
    }

    long argument(long type, int position) {
        return image.word(image.word(arguments(type), 1), position);
    }

    private long arguments(long type) {
        return image.word(image.word(type, 0), 1);
    }
}
