package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.CatalogEntry;
import io.unbundle.error.UsageException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Prints what catalogs and manifests list: assets, and then bundles. */
record CatalogRows(Build build, BuildCommand command) {
    void print(boolean largestFirst) {
        List<CatalogEntry> all = build.catalogEntries();
        if (all.isEmpty() && build.problems().isEmpty()) {
            throw new UsageException("--catalog: no catalog or manifest is among the files");
        }
        List<CatalogEntry> entries = all.stream()
                .filter(command.filters.ofEntries())
                .sorted(Comparator.comparingLong(entry -> largestFirst ? -entry.size() : 0))
                .toList();
        boolean several = entries.stream().map(CatalogEntry::source).distinct().count() > 1;
        Function<CatalogEntry, Row> rowOf = entry -> rowOf(entry, several || command.printsData());
        SectionPrinter out = new SectionPrinter(command);
        out.print(
                "",
                entries.stream().filter(entry -> !entry.isBundle()).toList(),
                rowOf,
                command.rows("address labels container bundle source")
                        .fold("address", "container", "bundle", "source")
                        .unlessEmpty("address", "labels", "container", "source"));
        out.print(
                "",
                entries.stream().filter(CatalogEntry::isBundle).toList(),
                rowOf,
                command.rows("bundle size dependencies source")
                        .unlessEmpty("size", "dependencies", "source")
                        .total("bundle", "size"));
    }

    private Row rowOf(CatalogEntry entry, boolean withSource) {
        Row row = new Row()
                .add("source", withSource ? entry.source() : null)
                .add("kind", entry.isBundle() ? "bundle" : "asset");
        if (entry.isBundle()) {
            row.add("size", entry.size() == 0 ? null : entry.size());
        } else {
            boolean repeatsAddress = !command.printsData() && entry.container().equals(entry.address());
            row.addOrNull("address", entry.address())
                    .add("labels", entry.labels())
                    .add("container", repeatsAddress ? null : entry.container())
                    .addOrNull("type", entry.type());
        }
        return row.addOrNull("bundle", entry.bundle()).add("dependencies", entry.dependencies());
    }
}
