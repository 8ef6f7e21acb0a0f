package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.container.Compression;
import io.unbundle.edit.Repacker;
import io.unbundle.edit.Saved;
import io.unbundle.internal.SlashPath;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "repack", description = "Write bundles in another compression, with the same contents and CRC.")
final class RepackCommand extends BuildCommand {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write into.")
    private Path output = Path.of("");

    @Option(names = "--compression", paramLabel = "NAME", description = "none, lz4, lz4hc (the default), lzma or zstd.")
    private Compression compression = Compression.LZ4HC;

    @Option(names = "--unwrap", description = "Write plain files, whatever the bundles lie in.")
    private boolean unwrap;

    @Option(names = "--force", description = "Write a compression that the player cannot load.")
    private boolean force;

    @Mixin
    private Overwrite overwrite;

    @Override
    boolean takesEveryFile() {
        return true;
    }

    @Override
    void run(Build build) {
        Repacker repacker = new Repacker(build, compression);
        if (force) {
            repacker.force();
        }
        List<Path> catalogs;
        try (RowPrinter rows = rows("source compression sizeBefore size crc")) {
            catalogs = (unwrap ? repacker.unwrap() : repacker)
                    .repack(
                            bundlesOf(this, build, "copied"),
                            output,
                            saved -> rows.print(rowOf(saved)),
                            overwrite.options());
        }
        catalogs.forEach(file -> console().problem("also wrote " + SlashPath.of(file)));
        repacker.notes().forEach(console()::problem);
        if (unwrap && catalogs.isEmpty()) {
            build.catalogs()
                    .forEach(catalog -> console().problem(catalog + " is not copied, and lists the old file sizes"));
        }
    }

    private Row rowOf(Saved saved) {
        return new Row()
                .add("source", saved.original().source())
                .add("output", SlashPath.of(output.relativize(saved.output())))
                .add("compression", compression.toString())
                .add("sizeBefore", saved.original().size())
                .add("size", saved.size())
                .add("crc", saved.crc());
    }

    /** A player's loose files are passed over, unless they were named or there is nothing else. */
    static List<Bundle> bundlesOf(BuildCommand command, Build build, String done) {
        List<Bundle> all = command.filters.bundles(build);
        List<Bundle> meant = all.stream()
                .filter(bundle -> bundle.archive().isPresent()
                        || bundle.path().filter(command.paths::contains).isPresent())
                .toList();
        if (meant.isEmpty()) {
            return all;
        }
        if (meant.size() < all.size()) {
            command.console()
                    .problem("loose serialized files are no bundles, and are not " + done + ": "
                            + (all.size() - meant.size()));
        }
        return meant;
    }
}
