package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.container.Compression;
import io.unbundle.edit.CompressionTrial;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Give the size and decoding speed of your bundles in each compression.")
final class BenchCommand extends BuildCommand {
    @Option(
            names = "--compression",
            split = ",",
            paramLabel = "NAME",
            description = "Only these, of none, lz4, lz4hc, lzma and zstd.")
    private List<Compression> compressions = new ArrayList<>();

    @Override
    void run(Build build) {
        List<Bundle> bundles = RepackCommand.bundlesOf(this, build, "measured");
        List<CompressionTrial> trials = (compressions.isEmpty()
                        ? Stream.of(Compression.values())
                        : compressions.stream())
                .map(compression -> CompressionTrial.of(build, bundles, compression))
                .filter(trial -> trial.size() > 0)
                .toList();
        RowPrinter table = rows("compression size ratio decoding notLoadable").unlessEmpty("notLoadable");
        try (RowPrinter rows = table.complete(build.problems().isEmpty())) {
            trials.forEach(trial -> rows.print(rowOf(trial)));
        }
    }

    private Row rowOf(CompressionTrial trial) {
        Row row = new Row().add("compression", trial.compression().toString()).add("size", trial.size());
        if (!printsData()) {
            double ratio = 100.0 * trial.size() / Math.max(1, trial.uncompressedSize());
            return row.add("ratio", String.format(Locale.ROOT, "%4.0f%%", ratio))
                    .add("decoding", String.format(Locale.ROOT, "%,6.0f MB/s", trial.decodeBytesPerSecond() / 1e6))
                    .addOrNull("notLoadable", trial.obstacle());
        }
        return row.add("uncompressedSize", trial.uncompressedSize())
                .add("decodeBytesPerSecond", trial.decodeBytesPerSecond())
                .add("loadable", trial.obstacle().isEmpty())
                .addOrNull("reason", trial.obstacle());
    }
}
