package io.unbundle.analysis.graph;

import io.unbundle.Problem;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.util.Map;
import java.util.TreeMap;

/** What the scan keeps of some consecutive objects of one file, until all files are open and can be linked. */
final class ScannedRun {
    final SerializedFile file;
    final int firstPosition;
    final int count;

    /** The hash of each object's bytes, without its pointers and without a name that only labels it. */
    final long[] fieldHashes;

    final long[] streamHashes;
    final long[] streamSizes;
    final byte[] roles;

    /** The position in the file of each transform's parent, or -1. */
    final int[] fathers;

    final int[] nameEnds;
    final int[] linkEnds;
    final Map<Integer, Problem> failures = new TreeMap<>();

    byte[] names = {};

    /** A file id and a path id for each reference that is not null. */
    long[] links = {};

    /** Whether an object has data in a stream file outside its bundle. */
    boolean streamsFromOutside;

    ScannedRun(SerializedFile file, int firstPosition, int count) {
        this.file = file;
        this.firstPosition = firstPosition;
        this.count = count;
        fieldHashes = new long[count];
        streamHashes = new long[count];
        streamSizes = new long[count];
        roles = new byte[count];
        fathers = new int[count];
        nameEnds = new int[count];
        linkEnds = new int[count];
    }

    /** Takes over the findings of a file with the same bytes. */
    ScannedRun(SerializedFile file, ScannedRun original) {
        this.file = file;
        firstPosition = original.firstPosition;
        count = original.count;
        fieldHashes = original.fieldHashes;
        streamHashes = original.streamHashes;
        streamSizes = original.streamSizes;
        roles = original.roles;
        fathers = original.fathers;
        nameEnds = original.nameEnds;
        linkEnds = original.linkEnds;
        names = original.names;
        links = original.links;
    }

    /** Tells whether all of it was read, with no stream from outside its bundle. */
    boolean standsAlone() {
        return failures.isEmpty() && !streamsFromOutside;
    }

    Asset asset(int index) {
        return file.assets().get(firstPosition + index);
    }

    void fail(int index, RuntimeException failure) {
        fail(index, Problem.of(asset(index).location(), failure));
    }

    synchronized void fail(int index, Problem problem) {
        failures.putIfAbsent(index, problem);
    }
}
