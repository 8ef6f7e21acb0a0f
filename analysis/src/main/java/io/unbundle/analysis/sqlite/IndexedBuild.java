package io.unbundle.analysis.sqlite;

import io.unbundle.Problem;
import io.unbundle.analysis.facts.BuildFacts;
import io.unbundle.analysis.facts.BundlesOnly;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.internal.IoErrors;
import io.unbundle.internal.SlashPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A build as its {@link Index} holds it, which stands in for it as the old side of a comparison. */
public abstract class IndexedBuild {
    private final BuildFacts facts;

    private IndexedBuild(BuildFacts facts) {
        this.facts = facts;
    }

    private static final class Stored extends IndexedBuild implements BuildFacts.Facade {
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
            return Files.isRegularFile(file) && IndexHeader.of(file).isIndex();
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
    public static IndexedBuild read(Path file) {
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
            IndexHeader header = IndexHeader.of(file);
            int version = header.version();
            if (!header.isIndex()) {
                throw new CorruptDataException("this is no index").at(SlashPath.of(file));
            }
            if (version > Index.SCHEMA_VERSION) {
                throw new UnsupportedFormatException("the index has schema version " + version
                                + ", and this release reads up to " + Index.SCHEMA_VERSION)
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
}
