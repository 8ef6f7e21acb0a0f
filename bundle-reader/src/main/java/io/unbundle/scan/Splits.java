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
final class Splits {
    private Splits() {}

    /** Replaces each set of parts by its first, with the data of all. A set with a gap is reported and left out. */
    static List<Node> join(List<Node> nodes, Reporter problems) {
        Map<String, TreeMap<Integer, Node>> sets = new HashMap<>();
        for (Node node : nodes) {
            SourcePath source = SourcePath.of(node.source());
            if (source.partNumber() >= 0) {
                sets.computeIfAbsent(source.whole(), whole -> new TreeMap<>()).put(source.partNumber(), node);
            }
        }
        List<Node> joined = new ArrayList<>();
        for (Node node : nodes) {
            SourcePath source = SourcePath.of(node.source());
            if (source.partNumber() < 0) {
                joined.add(node);
                continue;
            }
            TreeMap<Integer, Node> parts = sets.remove(source.whole());
            if (parts != null && parts.lastKey() == parts.size() - 1) {
                ByteSource whole = ByteSource.concat(
                        parts.values().stream().map(Node::data).toList());
                List<Place> places = parts.values().stream().map(Node::place).toList();
                joined.add(parts.firstEntry()
                        .getValue()
                        .at(new Place.Split(places, new SplitSource(whole, parts.size()))));
            } else if (parts != null) {
                int missing = 0;
                while (parts.containsKey(missing)) {
                    missing++;
                }
                problems.report(
                        parts.firstEntry().getValue().source(),
                        new CorruptDataException("the part " + SourcePath.of("").part(missing)
                                        + " of this split file is missing")
                                .as(ProblemKind.MISSING));
            }
        }
        return joined;
    }
}
