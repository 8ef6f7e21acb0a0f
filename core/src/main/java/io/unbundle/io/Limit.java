package io.unbundle.io;

import io.unbundle.error.Remedy;
import java.util.Locale;

/** A bound on what input may ask for. Each default lies above what real builds need. */
public enum Limit {
    /** Levels of a type tree, with those of the managed references that it leads to. */
    TREE_DEPTH(128, Remedy.TREE_DEPTH),
    /** Archives inside archives. */
    CONTAINER_NESTING(8, Remedy.CONTAINER_NESTING),
    /** Decompressed bytes for each compressed one. LZMA reaches about 7,000 on a run of zeros. */
    EXPANSION_RATIO(10_000, Remedy.EXPANSION_RATIO),
    /** Values in one object that take no bytes, so that the object's size does not bound their number. */
    EMPTY_ELEMENTS(1 << 20, Remedy.EMPTY_ELEMENTS),
    /** Pixels of one decoded image. Unity's largest texture is 16,384 by 16,384. */
    TEXTURE_PIXELS(1 << 28, Remedy.TEXTURE_PIXELS),
    /** Bytes of temporary files that one build holds at a time. */
    TEMP_BYTES(32L << 30, Remedy.TEMP_BYTES),
    /** Bytes of one thing that is held in memory whole, such as an object. The default is about half the heap. */
    BUFFER_BYTES(usableHeap() / 2, Remedy.BUFFER_BYTES),
    /** Bytes of the directories, object tables and type trees that a build keeps. The default is 3/4 of the heap. */
    TABLE_BYTES(Runtime.getRuntime().maxMemory() / 4 * 3, Remedy.TABLE_BYTES);

    final Remedy remedy;

    private final long defaultValue;

    Limit(long defaultValue, Remedy remedy) {
        this.defaultValue = defaultValue;
        this.remedy = remedy;
    }

    /** The program itself takes up to 24 MB. */
    private static long usableHeap() {
        long heap = Runtime.getRuntime().maxMemory();
        return Math.max(heap / 4, heap - (24 << 20));
    }

    /** Returns the value that holds unless {@link Limits#with} sets another. */
    public long defaultValue() {
        return defaultValue;
    }

    /** Returns the name on the command line, such as {@code tree-depth}. */
    public String optionName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
