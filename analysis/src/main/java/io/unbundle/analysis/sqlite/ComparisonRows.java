package io.unbundle.analysis.sqlite;

import io.unbundle.Address;
import io.unbundle.analysis.facts.BuildFacts.FileFacts;
import io.unbundle.analysis.facts.BuildFacts.PartFacts;
import io.unbundle.analysis.facts.OpenFacts;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.graph.OutsideTarget;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.size.Sizes;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Writes what a later build is compared with: the files on disk, the catalogs, the sizes and the objects' marks. */
final class ComparisonRows {
    private static final List<Sizes.By> GROUPINGS = List.of(Sizes.By.TYPE, Sizes.By.ROOT);

    private final ReferenceGraph graph;
    private final OpenFacts facts;
    private final Map<Sizes.By, List<Sizes.Group>> sizes = new EnumMap<>(Sizes.By.class);
    private final List<byte[]> marks = new ArrayList<>();
    private final Set<Integer> outsideLinks = new TreeSet<>();
    /** For each file on disk, its own hash and then those of its parts. */
    private long[][] hashes = {};

    ComparisonRows(ReferenceGraph graph) {
        this.graph = graph;
        facts = OpenFacts.of(ObjectGraph.of(graph));
    }

    /** Does the slow work, which needs no database. */
    void prepare(Predicate<Asset> filter) {
        Sizes measured = Sizes.of(graph).filter(filter);
        GROUPINGS.forEach(grouping -> sizes.put(grouping, measured.by(grouping)));
        List<FileFacts> files = facts.files();
        hashes = new long[files.size()][];
        graph.build().forEachIndex(files.size(), file -> hashes[file] = hashesOf(files.get(file)));
    }

    private static long[] hashesOf(FileFacts file) {
        return Stream.concat(Stream.of(file.hash()), file.parts().stream().map(PartFacts::hash))
                .mapToLong(LongSupplier::getAsLong)
                .toArray();
    }

    void write(Database database) {
        writeFiles(database);
        writeCatalogs(database);
        BatchInserter groups = database.table("sizes", 6);
        sizes.forEach((grouping, all) -> all.forEach(group -> groups.add(
                grouping.name().toLowerCase(Locale.ROOT),
                group.key(),
                group.objects(),
                group.size(),
                group.downloadSize(),
                group.memory())));
    }

    /** Encodes at least one row. An index that lacks some objects gets none, and so cannot stand for its build. */
    void prepareMarks() {
        for (int first = 0; first <= facts.objects().size(); first += MarkedObjects.PER_ROW) {
            marks.add(MarkedObjects.encode(facts.objects(), first, outsideLinks));
        }
    }

    void writeMarks(Database database) {
        BatchInserter rows = database.table("marks", 2);
        for (int row = 0; row < marks.size(); row++) {
            rows.add(row * MarkedObjects.PER_ROW, marks.get(row));
        }
        BatchInserter targets = database.table("marked_targets", 3);
        for (int link : outsideLinks) {
            OutsideTarget target = facts.objects().outside(link);
            targets.add(link, target.file(), target.pathId());
        }
    }

    private void writeFiles(Database database) {
        BatchInserter files = database.table("disk_files", 5);
        BatchInserter bundles = database.table("disk_bundles", 2);
        BatchInserter parts = database.table("other_files", 7);
        int number = 0;
        for (FileFacts file : facts.files()) {
            files.add(number, file.source(), file.path(), file.size(), hashes[number][0]);
            for (int bundle : file.bundles()) {
                bundles.add(number, bundle);
            }
            for (int i = 0; i < file.parts().size(); i++) {
                PartFacts part = file.parts().get(i);
                parts.add(
                        number,
                        part.source(),
                        part.path(),
                        part.kind().toString(),
                        part.size(),
                        part.downloadSize(),
                        hashes[number][i + 1]);
            }
            number++;
        }
    }

    private void writeCatalogs(Database database) {
        BatchInserter catalogs = database.table("catalogs", 2);
        BatchInserter addresses = database.table("addresses", 4);
        BatchInserter labels = database.table("labels", 2);
        int catalog = 0;
        int entry = 0;
        for (Map.Entry<String, Map<String, Set<Address>>> each :
                facts.catalogs().entrySet()) {
            catalogs.add(catalog, each.getKey());
            for (Map.Entry<String, Set<Address>> path : each.getValue().entrySet()) {
                for (Address address : path.getValue()) {
                    addresses.add(entry, catalog, path.getKey(), address.address());
                    for (String label : address.labels()) {
                        labels.add(entry, label);
                    }
                    entry++;
                }
            }
            catalog++;
        }
    }
}
