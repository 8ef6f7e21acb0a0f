package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.analysis.sqlite.Index;
import io.unbundle.internal.SlashPath;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "index", description = "Write bundles, objects, references and variants as a SQLite database.")
final class IndexCommand extends BuildCommand {
    /** The driver logs a stack trace for each place where it finds no native code, and then fails all the same. */
    private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The database to write.")
    private Path output = Path.of("");

    @Mixin
    private Overwrite overwrite;

    static void silenceDriver() {
        DRIVER_LOG.setLevel(Level.OFF);
    }

    @Override
    void run(Build build) {
        silenceDriver();
        // A mistyped path must not cost the last good index.
        if (build.bundles().isEmpty()) {
            return;
        }
        if (filters.isEmpty()) {
            Index.write(build, output, overwrite.options());
        } else {
            Index.write(build, filters.of(build), output, overwrite.options());
        }
        try (RowPrinter rows = rows("bundles output").complete(build.problems().isEmpty())) {
            rows.print(new Row()
                    .add("output", SlashPath.of(output))
                    .add("bundles", build.bundles().size())
                    .add("schemaVersion", Index.SCHEMA_VERSION));
        }
    }
}
