package io.unbundle.analysis.sqlite;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.analysis.facts.BuildFacts;
import io.unbundle.analysis.facts.BundlesOnly;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.internal.PackedText;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.export.output.OverwriteRule;
import io.unbundle.internal.IoErrors;
import io.unbundle.internal.SlashPath;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes a build as a SQLite database, whose schema {@code docs/index-schema.md} describes. An index that is
 * {@linkplain #read read} again stands in for its build, as the old side of a comparison.
 *
 * <p>An existing file is replaced only by a complete new one, and only if it is an unchanged index or {@link
 * java.nio.file.StandardCopyOption#REPLACE_EXISTING} is given. Another file in the way is a {@link
 * io.unbundle.error.UsageException}, and a failure to write an {@link java.io.UncheckedIOException}. What cannot be
 * read joins the build's problems, and is in the table {@code problems}.
 *
 * <p>It needs the optional dependency {@code org.xerial:sqlite-jdbc}. Without that, each call throws an {@link
 * io.unbundle.error.UnsupportedFormatException} before it scans or writes anything.
 */
public abstract class Index {
    /** The version of the schema, which the database has as its {@code user_version}. */
    public static final int SCHEMA_VERSION = 3;

    /** "UNBD", by which a program can tell such a database from others. */
    private static final int APPLICATION_ID = 0x554E4244;

    private static final int HEADER_SIZE = 100;
    private static final int CHANGE_COUNTER_AT = 24;
    private static final int USER_VERSION_AT = 60;
    private static final int APPLICATION_ID_AT = 68;

    private final BuildFacts facts;

    private Index(BuildFacts facts) {
        this.facts = facts;
    }

    private static final class Stored extends Index implements BuildFacts.Facade {
        Stored(BuildFacts facts) {
            super(facts);
        }

        @Override
        public BuildFacts facts() {
            return super.facts;
        }
    }

    /** Tells by its header whether a path is an index, of any version. One that cannot be read is none. */
    public static boolean isIndex(Path file) {
        try {
            return Files.isRegularFile(file) && headerOf(file).getInt(APPLICATION_ID_AT) == APPLICATION_ID;
        } catch (IOException e) {
            return false;
        }
    }

    /**
     * Takes an index as the old side of comparisons, which read it as they need. It holds no open file.
     *
     * @throws io.unbundle.error.UnbundleException if the file is no index, is damaged, or is of a later release
     * @throws UsageException if it was written with a filter
     * @throws java.io.UncheckedIOException if it cannot be read
     */
    public static Index read(Path file) {
        Database.LIBRARY.require();
        IndexFile index = new IndexFile(file, versionOf(file));
        IndexedFacts facts = new IndexedFacts(index);
        if (facts.isFiltered()) {
            throw new UsageException(index.source() + " was written with a filter, and lacks objects of its build");
        }
        return new Stored(index.isComparable() ? facts : new BundlesOnly(facts, index.source()));
    }

    private static int versionOf(Path file) {
        try {
            ByteBuffer header = headerOf(file);
            int version = header.getInt(USER_VERSION_AT);
            if (header.getInt(APPLICATION_ID_AT) != APPLICATION_ID) {
                throw new CorruptDataException("this is no index").at(SlashPath.of(file));
            }
            if (version > SCHEMA_VERSION) {
                throw new UnsupportedFormatException("the index has schema version " + version
                                + ", and this release reads up to " + SCHEMA_VERSION)
                        .at(SlashPath.of(file));
            }
            return version;
        } catch (IOException e) {
            throw IoErrors.cannotRead(file, e);
        }
    }

    /** Returns what could not be read of its build, and what comparisons so far have needed and not found in it. */
    public List<Problem> problems() {
        return facts.problems();
    }

    /** Returns what an index of an earlier release cannot tell, or nothing. */
    public List<Problem> notes() {
        return facts instanceof BundlesOnly earlier ? List.of(earlier.limits()) : List.of();
    }

    /** Scans a build and writes all of it. */
    public static void write(Build build, Path file, CopyOption... options) {
        fill(build, () -> ReferenceGraph.of(build), null, file, options);
    }

    /** Scans a build and writes its bundles, the objects that pass a filter, and the references between those. */
    public static void write(Build build, Predicate<Asset> filter, Path file, CopyOption... options) {
        fill(build, () -> ReferenceGraph.of(build), filter, file, options);
    }

    /** Writes all of a build that has been scanned already. */
    public static void write(ReferenceGraph graph, Path file, CopyOption... options) {
        fill(graph.build(), () -> graph, null, file, options);
    }

    /** SQLite's header counts the transactions that changed the file, and an index is written in one. */
    private static boolean isUnchanged(Path file) throws IOException {
        ByteBuffer header = headerOf(file);
        return header.getInt(APPLICATION_ID_AT) == APPLICATION_ID && header.getInt(CHANGE_COUNTER_AT) == 1;
    }

    private static ByteBuffer headerOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return ByteBuffer.wrap(Arrays.copyOf(in.readNBytes(HEADER_SIZE), HEADER_SIZE));
        }
    }

    /** SQLite would replay the old database's log into the new one. */
    private static Path prepare(Path named, OverwriteRule outputs) {
        Database.LIBRARY.require();
        Path file = outputs.prepare(named);
        for (String suffix : List.of("-wal", "-journal")) {
            Path log = file.resolveSibling(file.getFileName() + suffix);
            if (Files.exists(log)) {
                throw IoErrors.cannotWrite(
                        file, new IOException("it is in use; close the program that has it open, or delete " + log));
            }
        }
        return file;
    }

    /** The output is checked before the scan, which takes long. */
    private static void fill(
            Build build,
            Supplier<ReferenceGraph> scan,
            @Nullable Predicate<Asset> filter,
            Path named,
            CopyOption... options) {
        OverwriteRule outputs = OverwriteRule.recognized(Index::isUnchanged, options);
        Path file = prepare(named, outputs);
        List<Problem> ofOpening = build.problems();
        ReferenceGraph scanned = scan.get();
        ObjectGraph graph = ObjectGraph.of(scanned);
        BitSet selected = new BitSet(graph.size());
        if (filter == null) {
            selected.set(0, graph.size());
        } else {
            Arrays.stream(graph.indexesOf(filter)).forEach(selected::set);
        }
        outputs.create(file, temporary -> {
            try (Database database = Database.create(temporary)) {
                database.execute(PackedText.text(Index.class, "schema.sql"));
                new IndexRows(scanned, selected, database).write(ofOpening);
                database.execute(
                        "PRAGMA application_id = " + APPLICATION_ID + "; PRAGMA user_version = " + SCHEMA_VERSION);
                database.commit();
            } catch (SQLException | BatchInserter.Failure e) {
                throw new IOException(e.getMessage(), e);
            }
        });
    }
}
