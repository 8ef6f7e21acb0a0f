package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.container.Entry;
import io.unbundle.container.WebData;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "info", description = "Show each file's format, compression and sizes.")
final class InfoCommand extends BuildCommand {
    @Option(names = "--crc", description = "Decompress each file, and show the CRC that its .manifest should hold.")
    private boolean crc;

    private final Set<String> unreferenced = new HashSet<>();

    @Override
    boolean takesEveryFile() {
        return true;
    }

    @Override
    void run(Build build) {
        Set<Bundle> selected = Set.copyOf(filters.bundles(build));
        build.unreferenced().forEach(bundle -> unreferenced.add(bundle.source()));
        RowPrinter table = rows("format unityVersion compression size uncompressedSize entries " + (crc ? "crc " : "")
                + (unreferenced.isEmpty() ? "" : "unreferenced ") + "source");
        try (RowPrinter rows = table.total("file", "size")) {
            build.mapBundles(
                    bundle -> Optional.of(bundle).filter(selected::contains).map(this::rowOf),
                    (bundle, row) -> row.ifPresent(rows::print));
            if (filters.isEmpty()) {
                build.webData().forEach(web -> rows.print(rowOf(web)));
            }
        }
    }

    private Row rowOf(Bundle bundle) {
        Row row = new Row()
                .add("source", bundle.source())
                .add("format", bundle.format())
                .add("unityVersion", bundle.unityVersion())
                .add("compression", bundle.compression());
        addSizes(row, bundle.size(), bundle.data().size(), bundle.entries());
        bundle.archive()
                .ifPresentOrElse(
                        archive -> row.add("formatVersion", archive.header().version())
                                .add("blocks", archive.blocks().size()),
                        () -> bundle.files()
                                .forEach(file ->
                                        row.add("formatVersion", file.format().version())));
        row.add("unreferenced", unreferenced.contains(bundle.source()));
        return crc ? row.add("crc", bundle.crc()) : row;
    }

    private static Row rowOf(WebData web) {
        Row row = new Row()
                .add("source", web.source())
                .add("format", "UnityWebData")
                .add("unityVersion", "")
                .add("compression", web.compression());
        return addSizes(row, web.size(), web.uncompressedSize(), web.entries());
    }

    private static Row addSizes(Row row, long size, long uncompressedSize, List<Entry> entries) {
        return row.add("size", size)
                .add("uncompressedSize", uncompressedSize)
                .add("entries", entries.size())
                .addEach("entryNames", entries, Entry::path);
    }
}
