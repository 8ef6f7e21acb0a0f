package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.export.Unpacker;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "unpack", description = "Write the files inside each bundle, decompressed.")
final class UnpackCommand extends BuildCommand {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write into.")
    private Path output = Path.of("");

    @Mixin
    private Overwrite overwrite;

    @Override
    boolean takesEveryFile() {
        return true;
    }

    @Override
    void run(Build build) {
        try (RowPrinter rows = rows("source size output").total("file", "size")) {
            Unpacker.unpack(
                    build,
                    filters.bundles(build),
                    output,
                    file -> rows.print(new Row()
                            .add("source", file.source())
                            .add("entry", file.entry().path())
                            .add("output", file.output())
                            .add("size", file.entry().data().size())),
                    overwrite.options());
        }
    }
}
