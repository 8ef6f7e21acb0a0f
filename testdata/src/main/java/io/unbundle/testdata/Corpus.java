package io.unbundle.testdata;

import java.nio.file.Path;

/** Where real Unity files lie, which are not in the repository. Tests that need them skip without them. */
public final class Corpus {
    /** The folder that the property {@code unbundle.corpus} names. Tests run in their module's folder. */
    public static final Path FOLDER = Path.of(System.getProperty("unbundle.corpus", "../../shared/corpus"));

    /** A folder for each build. */
    public static final Path FILES = FOLDER.resolve("files");

    private Corpus() {}
}
