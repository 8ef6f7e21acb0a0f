package io.unbundle.analysis.sqlite;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.internal.PackedText;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.export.output.OverwriteRule;
import io.unbundle.internal.IoErrors;
import io.unbundle.serialized.Asset;
import java.io.IOException;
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
 * Writes a build as a SQLite database, whose schema {@code docs/index-schema.md} describes. {@link
 * IndexedBuild} reads one as the old side of a comparison.
 *
 * <p>An existing file is replaced only by a complete new one, and only if it is an unchanged index or {@link
 * java.nio.file.StandardCopyOption#REPLACE_EXISTING} is given. Another file in the way is a {@link
 * io.unbundle.error.UsageException}, and a failure to write an {@link java.io.UncheckedIOException}. What cannot be
 * read joins the build's problems, and is in the table {@code problems}.
 *
 * <p>It needs the optional dependency {@code org.xerial:sqlite-jdbc}. Without that, each call throws an {@link
 * io.unbundle.error.UnsupportedFormatException} before it scans or writes anything.
 */
public final class Index {
    /** The version of the schema, which the database has as its {@code user_version}. */
    public static final int SCHEMA_VERSION = 3;

    private Index() {}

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
        IndexHeader header = IndexHeader.of(file);
        return header.isIndex() && header.transactions() == 1;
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
                database.execute("PRAGMA application_id = " + IndexHeader.APPLICATION_ID + "; PRAGMA user_version = "
                        + SCHEMA_VERSION);
                database.commit();
            } catch (SQLException | BatchInserter.Failure e) {
                throw new IOException(e.getMessage(), e);
            }
        });
    }
}
