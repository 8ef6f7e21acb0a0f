package io.unbundle.analysis.sqlite;

import io.unbundle.analysis.facts.ListedObjects;
import io.unbundle.analysis.facts.ObjectFacts;
import io.unbundle.analysis.graph.OutsideTarget;
import io.unbundle.analysis.graph.Role;
import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.ByteWriter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The objects of an index together with its table {@code marks}, which holds all else that {@code diff} goes by. */
final class MarkedObjects extends ListedObjects {
    /** How many objects a row of that table describes. */
    static final int PER_ROW = 1 << 12;

    private static final long[] NO_PATHS = {};

    private final Map<Integer, OutsideTarget> outside;
    private final byte[] roles;
    private final int[] owners;
    private final int[] tops;
    private final long[] ownHashes;
    private final long[] namelessFingerprints;
    private final long[] streamHashes;
    private final long[] tableHashes;
    private final Map<Integer, long[]> paths = new HashMap<>();
    private final int[] linkStarts;
    private int[] links = {};
    private int count;

    MarkedObjects(ListedObjects listed, Map<Integer, OutsideTarget> outside) {
        super(listed);
        this.outside = outside;
        int size = listed.size();
        roles = new byte[size];
        owners = new int[size];
        tops = new int[size];
        ownHashes = new long[size];
        namelessFingerprints = new long[size];
        streamHashes = new long[size];
        tableHashes = new long[size];
        linkStarts = new int[size + 1];
    }

    /** Encodes one row's objects, and adds their references that lead out of the build to a set. */
    static byte[] encode(ObjectFacts objects, int first, Set<Integer> outsideLinks) {
        ByteWriter out = new ByteWriter();
        for (int object = first; object < Math.min(objects.size(), first + PER_ROW); object++) {
            Role role = objects.role(object);
            out.u8(Role.ALL.indexOf(role)).i64(objects.ownHash(object));
            switch (role) {
                case ASSET -> out.i64(objects.namelessFingerprint(object)).i64(objects.streamHash(object));
                case TABLE -> out.i64(objects.tableHash(object));
                default -> out.i32(objects.owner(object)).i32(objects.top(object));
            }
            long[] paths = objects.paths(object);
            out.i32(paths.length);
            for (long path : paths) {
                out.i64(path);
            }
            int[] links = objects.links(object);
            out.i32(links.length);
            for (int link : links) {
                out.i32(link);
                if (link < 0) {
                    outsideLinks.add(link);
                }
            }
        }
        return out.toByteArray();
    }

    /** Takes the next row. */
    void decode(byte[] row) {
        ByteReader in = new ByteReader(row, "the table marks");
        for (; in.remaining() > 0; count++) {
            int object = within(count, size());
            roles[object] = (byte) within(in.u8(), Role.ALL.size());
            ownHashes[object] = in.i64();
            owners[object] = object;
            tops[object] = object;
            switch (role(object)) {
                case ASSET -> {
                    namelessFingerprints[object] = in.i64();
                    streamHashes[object] = in.i64();
                }
                case TABLE -> tableHashes[object] = in.i64();
                default -> {
                    owners[object] = within(in.i32(), size());
                    tops[object] = within(in.i32(), size());
                }
            }
            long[] own = new long[in.count(Long.BYTES, "paths")];
            Arrays.setAll(own, path -> in.i64());
            if (own.length > 0) {
                paths.put(object, own);
            }
            decodeLinks(object, in);
        }
    }

    private void decodeLinks(int object, ByteReader in) {
        int end = linkStarts[object] + in.count(Integer.BYTES, "references");
        links = end <= links.length ? links : Arrays.copyOf(links, Math.max(end, 2 * links.length));
        for (int at = linkStarts[object]; at < end; at++) {
            int link = in.i32();
            links[at] = link < 0 && outside.containsKey(link) ? link : within(link, size());
        }
        linkStarts[object + 1] = end;
    }

    /** Refuses a number in an index that is none of so many rows. */
    static int within(int number, int rows) {
        if (number < 0 || number >= rows) {
            throw new CorruptDataException("the index is damaged: it names row " + number + " of " + rows);
        }
        return number;
    }

    boolean isComplete() {
        return count == size();
    }

    @Override
    public long[] paths(int object) {
        return container(object).isEmpty() ? NO_PATHS : paths.getOrDefault(object, NO_PATHS);
    }

    @Override
    public Role role(int object) {
        return Role.ALL.get(roles[object]);
    }

    @Override
    public int owner(int object) {
        return owners[object];
    }

    @Override
    public int top(int object) {
        return tops[object];
    }

    @Override
    public int[] links(int object) {
        return Arrays.copyOfRange(links, linkStarts[object], linkStarts[object + 1]);
    }

    @Override
    public OutsideTarget outside(int link) {
        return Objects.requireNonNull(outside.get(link));
    }

    @Override
    public long namelessFingerprint(int object) {
        return namelessFingerprints[object];
    }

    @Override
    public long ownHash(int object) {
        return ownHashes[object];
    }

    @Override
    public long streamHash(int object) {
        return streamHashes[object];
    }

    @Override
    public long tableHash(int object) {
        return tableHashes[object];
    }
}
