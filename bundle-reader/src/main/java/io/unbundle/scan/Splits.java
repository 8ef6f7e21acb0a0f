package io.unbundle.scan;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.io.ByteSource;
import io.unbundle.place.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Joins the {@code .splitN} parts that Android builds cut their files into. */
final class Splits {
    private Splits() {}

    /** Returns the number of a part, or -1 for any other file. */
    static int partOf(String name) {
        int at = name.lastIndexOf(Node.SPLIT);
        String number = at < 0 ? "" : name.substring(at + Node.SPLIT.length());
        return !number.isEmpty() && number.matches("0|[1-9]\\d{0,6}") ? Integer.parseInt(number) : -1;
    }

    static String wholeOf(String partName) {
        return partName.substring(0, partName.lastIndexOf(Node.SPLIT));
    }

    /** Replaces each set of parts by its first, with the data of all. A set with a gap is reported and left out. */
    static List<Node> join(List<Node> nodes, Reporter problems) {
        Map<String, TreeMap<Integer, Node>> sets = new HashMap<>();
        for (Node node : nodes) {
            if (partOf(node.source()) >= 0) {
                sets.computeIfAbsent(wholeOf(node.source()), whole -> new TreeMap<>())
                        .put(partOf(node.source()), node);
            }
        }
        List<Node> joined = new ArrayList<>();
        for (Node node : nodes) {
            if (partOf(node.source()) < 0) {
                joined.add(node);
                continue;
            }
            TreeMap<Integer, Node> parts = sets.remove(wholeOf(node.source()));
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
                        new CorruptDataException("the part " + Node.SPLIT + missing + " of this split file is missing")
                                .as(ProblemKind.MISSING));
            }
        }
        return joined;
    }
}
