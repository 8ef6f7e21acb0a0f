package io.unbundle.analysis.facts;

import io.unbundle.analysis.graph.OutsideTarget;
import io.unbundle.analysis.graph.Role;
import io.unbundle.analysis.internal.Digest;
import io.unbundle.serialized.Asset;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Objects as every version of the index lists them. Without their own hashes and the order of their references, each
 * stands by itself and differs whenever its fingerprint does.
 */
public class ListedObjects implements ObjectFacts {
    private static final long[] NO_PATHS = {};
    private static final int[] NO_LINKS = {};

    private final List<File> files;
    private final List<String> idPrefixes;
    private final List<Row> rows;
    private final IntFunction<Optional<List<Variant>>> variants;

    /** One object. Its fingerprint is 0 if it could not be read. */
    public record Row(
            int file,
            long pathId,
            int classId,
            String name,
            String ownerName,
            String container,
            long totalSize,
            long fingerprint) {}

    public ListedObjects(
            List<File> files, List<String> idPrefixes, List<Row> rows, IntFunction<Optional<List<Variant>>> variants) {
        this.files = files;
        this.idPrefixes = idPrefixes;
        this.rows = rows;
        this.variants = variants;
    }

    protected ListedObjects(ListedObjects listed) {
        this(listed.files, listed.idPrefixes, listed.rows, listed.variants);
    }

    /** Returns the objects of an open build, with no more known of them than an index lists. */
    static ObjectFacts of(ObjectFacts open) {
        List<Row> rows = IntStream.range(0, open.size())
                .mapToObj(object -> new Row(
                        open.fileOf(object),
                        open.pathId(object),
                        open.classId(object),
                        open.name(object),
                        open.ownerName(object),
                        open.container(object),
                        open.totalSize(object),
                        open.isRead(object) ? open.fingerprint(object) : 0))
                .toList();
        return new ListedObjects(open.files(), List.of(), rows, open::variants) {
            @Override
            public Optional<Asset> asset(int object) {
                return open.asset(object);
            }

            @Override
            public String id(int object) {
                return open.id(object);
            }

            @Override
            public int[] select(Predicate<Asset> filter) {
                return open.select(filter);
            }
        };
    }

    @Override
    public List<File> files() {
        return files;
    }

    @Override
    public int size() {
        return rows.size();
    }

    @Override
    public int fileOf(int object) {
        return rows.get(object).file;
    }

    @Override
    public int[] select(Predicate<Asset> filter) {
        return IntStream.range(0, size()).toArray();
    }

    @Override
    public Optional<Asset> asset(int object) {
        return Optional.empty();
    }

    @Override
    public String id(int object) {
        return idPrefixes.get(fileOf(object)) + pathId(object);
    }

    @Override
    public long pathId(int object) {
        return rows.get(object).pathId;
    }

    @Override
    public int classId(int object) {
        return rows.get(object).classId;
    }

    @Override
    public String name(int object) {
        return rows.get(object).name;
    }

    @Override
    public String ownerName(int object) {
        return rows.get(object).ownerName;
    }

    @Override
    public String container(int object) {
        return rows.get(object).container;
    }

    @Override
    public long[] paths(int object) {
        return container(object).isEmpty() ? NO_PATHS : new long[] {Digest.of(container(object))};
    }

    @Override
    public long totalSize(int object) {
        return rows.get(object).totalSize;
    }

    @Override
    public boolean isRead(int object) {
        return rows.get(object).fingerprint != 0;
    }

    @Override
    public Role role(int object) {
        return Role.isTable(classId(object)) ? Role.TABLE : Role.ASSET;
    }

    @Override
    public int owner(int object) {
        return object;
    }

    @Override
    public int top(int object) {
        return object;
    }

    @Override
    public int[] links(int object) {
        return NO_LINKS;
    }

    @Override
    public OutsideTarget outside(int link) {
        throw new IndexOutOfBoundsException(link);
    }

    @Override
    public long fingerprint(int object) {
        return rows.get(object).fingerprint;
    }

    @Override
    public long namelessFingerprint(int object) {
        return fingerprint(object);
    }

    /** A table's fingerprint changes with path ids, and so says nothing. */
    @Override
    public long ownHash(int object) {
        return role(object) == Role.TABLE ? 0 : Digest.mix(fingerprint(object), totalSize(object));
    }

    @Override
    public long streamHash(int object) {
        return 0;
    }

    @Override
    public long tableHash(int object) {
        return 0;
    }

    @Override
    public Optional<List<Variant>> variants(int object) {
        return variants.apply(object);
    }
}
