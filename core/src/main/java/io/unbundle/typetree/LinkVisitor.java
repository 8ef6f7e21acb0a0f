package io.unbundle.typetree;

/** Is told of all that an object points at, in stored order, with the byte range of each pointer in the object. */
public interface LinkVisitor {
    /** Visits a reference, null ones included. */
    void reference(long start, long end, int fileId, long pathId);

    /** Visits a pointer into a stream file, empty ones included. */
    default void stream(long start, long end, StreamRange range) {}
}
