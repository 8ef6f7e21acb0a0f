package io.unbundle.analysis.graph;

import io.unbundle.Problem;
import io.unbundle.analysis.graph.OutsideTarget.Cause;
import io.unbundle.error.LimitExceededException;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** The graph's arrays: the scanned runs end to end, with each reference turned into the index of its target. */
final class GraphTables {
    final int size;

    /** The files that hold any object, and the index of the first one of each. */
    final List<SerializedFile> files = new ArrayList<>();

    final int[] fileStarts;
    final Map<SerializedFile, Integer> startByFile = new HashMap<>();

    final long[] fieldHashes;
    final long[] streamHashes;
    final long[] streamSizes;
    final byte[] roles;

    /** The parent of each transform that has one, or else -1. */
    final int[] fathers;

    final byte[] names;
    final int[] nameStarts;

    /** Object {@code i} has the links from {@code linkStarts[i]} up to the next object's. */
    final int[] linkStarts;

    /** An object's index, or the complement of a position in {@link #outside}. */
    final int[] links;

    final List<OutsideTarget> outside = new ArrayList<>();
    final SortedMap<Integer, Problem> failures = new TreeMap<>();
    final BitSet unread = new BitSet();

    /** Takes the runs out of a list, so that each can be collected once it is copied. */
    GraphTables(Deque<ScannedRun> runs) {
        int objects = 0;
        int nameBytes = 0;
        int linkCount = 0;
        for (ScannedRun run : runs) {
            if (startByFile.putIfAbsent(run.file, objects) == null) {
                files.add(run.file);
            }
            objects = sum(objects, run.count, "objects");
            nameBytes = sum(nameBytes, run.names.length, "bytes of names");
            linkCount = sum(linkCount, run.links.length / 2, "references");
        }
        size = objects;
        fileStarts = files.stream().mapToInt(this::startOf).toArray();
        fieldHashes = new long[size];
        streamHashes = new long[size];
        streamSizes = new long[size];
        roles = new byte[size];
        fathers = new int[size];
        names = new byte[nameBytes];
        nameStarts = new int[size + 1];
        linkStarts = new int[size + 1];
        links = new int[linkCount];
        Map<OutsideTarget, Integer> outsidePositions = new HashMap<>();
        while (!runs.isEmpty()) {
            copy(runs.removeFirst(), outsidePositions);
        }
        failures.keySet().forEach(unread::set);
    }

    private static int sum(int total, int more, String what) {
        if (more > Integer.MAX_VALUE - 16 - total) {
            throw new LimitExceededException("the build has over 2 billion " + what + ", which no graph can hold");
        }
        return total + more;
    }

    Asset asset(int object) {
        int file = fileOf(object);
        return files.get(file).assets().get(object - fileStarts[file]);
    }

    Role role(int object) {
        return Role.ALL.get(roles[object]);
    }

    int startOf(SerializedFile file) {
        return Objects.requireNonNull(startByFile.get(file));
    }

    /** Returns the position in {@link #files} of the file that holds an object. */
    int fileOf(int object) {
        int found = Arrays.binarySearch(fileStarts, Objects.checkIndex(object, size));
        return found >= 0 ? found : -found - 2;
    }

    private void copy(ScannedRun run, Map<OutsideTarget, Integer> outsidePositions) {
        int first = startOf(run.file) + run.firstPosition;
        System.arraycopy(run.fieldHashes, 0, fieldHashes, first, run.count);
        System.arraycopy(run.streamHashes, 0, streamHashes, first, run.count);
        System.arraycopy(run.streamSizes, 0, streamSizes, first, run.count);
        System.arraycopy(run.roles, 0, roles, first, run.count);
        System.arraycopy(run.names, 0, names, nameStarts[first], run.names.length);
        for (int i = 0; i < run.count; i++) {
            fathers[first + i] = run.fathers[i] < 0 ? -1 : first - run.firstPosition + run.fathers[i];
            nameStarts[first + i + 1] = nameStarts[first] + run.nameEnds[i];
            linkStarts[first + i + 1] = linkStarts[first] + run.linkEnds[i];
        }
        run.failures.forEach((index, problem) -> failures.put(first + index, problem));
        for (int i = 0; i < run.links.length / 2; i++) {
            int fileId = (int) run.links[2 * i];
            long pathId = run.links[2 * i + 1];
            int target = find(run.file, fileId, pathId);
            links[linkStarts[first] + i] = target >= 0
                    ? target
                    : ~outsidePositions.computeIfAbsent(describe(run.file, fileId, pathId), this::addOutside);
        }
    }

    /** Returns the object that a reference means, or -1. */
    int find(SerializedFile from, int fileId, long pathId) {
        SerializedFile file = fileId == 0 ? from : from.fileOf(fileId).orElse(null);
        // A file beside the build can be open without being part of it.
        Integer start = file == null ? null : startByFile.get(file);
        int position = file == null || start == null ? -1 : file.positionOf(pathId);
        return start == null || position < 0 ? -1 : start + position;
    }

    private int addOutside(OutsideTarget target) {
        outside.add(target);
        return outside.size() - 1;
    }

    private static OutsideTarget describe(SerializedFile from, int fileId, long pathId) {
        if (fileId == 0) {
            return new OutsideTarget(from.name(), pathId, Cause.MISSING_OBJECT);
        }
        if (fileId < 0 || fileId > from.externals().size()) {
            return new OutsideTarget("external file " + fileId, pathId, Cause.MISSING_FILE);
        }
        External external = from.externals().get(fileId - 1);
        if (external.isBuiltIn()) {
            return new OutsideTarget(external.name(), pathId, Cause.BUILT_IN);
        }
        Cause cause = from.fileOf(fileId)
                .map(file -> file.positionOf(pathId) < 0 ? Cause.MISSING_OBJECT : Cause.NOT_OPENED)
                .orElse(Cause.MISSING_FILE);
        // The editor's own files name each other by GUID alone.
        return new OutsideTarget(
                external.name().isEmpty() ? external.guid().toString() : external.name(), pathId, cause);
    }
}
