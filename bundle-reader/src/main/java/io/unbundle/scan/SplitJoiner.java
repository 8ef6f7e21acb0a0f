package io.unbundle.scan;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.io.ByteSource;
import io.unbundle.io.SourcePath;
import io.unbundle.place.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Joins the {@code .splitN} parts that Android builds cut their files into. */
final class SplitJoiner {
    private SplitJoiner() {}

    /** Replaces each set of parts by its first, with the data of all. A set with a gap is reported and left out. */
    static List<InputFile> join(List<InputFile> nodes, Reporter problems) {
        Map<String, TreeMap<Integer, InputFile>> sets = new HashMap<>();
        for (InputFile node : nodes) {
            SourcePath source = SourcePath.of(node.source());
            if (source.partNumber() >= 0) {
                sets.computeIfAbsent(source.whole(), whole -> new TreeMap<>()).put(source.partNumber(), node);
            }
        }
        List<InputFile> joined = new ArrayList<>();
        for (InputFile node : nodes) {
            SourcePath source = SourcePath.of(node.source());
            if (source.partNumber() < 0) {
                joined.add(node);
                continue;
            }
            TreeMap<Integer, InputFile> parts = sets.remove(source.whole());
            if (parts != null && parts.lastKey() == parts.size() - 1) {
                ByteSource whole = ByteSource.concat(
                        parts.values().stream().map(InputFile::data).toList());
                List<Place> places =
                        parts.values().stream().map(InputFile::place).toList();
                long storedSize = parts.values().stream()
                        .mapToLong(part -> part.nesting().storedSize())
                        .sum();
                joined.add(parts.firstEntry()
                        .getValue()
                        .joined(new Place.Split(places, new SplitSource(whole, parts.size())), storedSize));
            } else if (parts != null) {
                int missing = 0;
                while (parts.containsKey(missing)) {
                    missing++;
                }
                problems.report(
                        parts.firstEntry().getValue().source(),
                        new CorruptDataException(
                                        "the part " + SourcePath.partEnding(missing) + " of this split file is missing")
                                .as(ProblemKind.MISSING));
            }
        }
        return joined;
    }
}
