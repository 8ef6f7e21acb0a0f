package io.unbundle.analysis.rules;

import io.unbundle.Bundle;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.graph.OutsideTarget;
import io.unbundle.analysis.graph.Role;
import io.unbundle.serialized.Asset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/**
 * Finds references to objects that their file does not have. One into a file that is absent, ambiguous or unreadable
 * is not among them: that is a missing bundle or a problem, and is reported once.
 */
record DanglingReferences(Inspection inspection, ObjectGraph graph) {
    /** References that share a key are one finding, which describes the first. */
    void findIn(Bundle bundle) {
        Set<String> externals = bundle.files().stream()
                .flatMap(file -> file.externals().stream())
                .map(external -> external.name().isEmpty() ? external.guid().toString() : external.name())
                .collect(Collectors.toSet());
        Map<String, String> messages = new LinkedHashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        // Unity leaves objects that it stripped in preload tables, and passes over them when it loads.
        graph.objectsOf(bundle)
                .filter(object -> graph.role(object) != Role.TABLE)
                .forEach(object -> forEachBroken(object, externals, (key, message) -> {
                    messages.putIfAbsent(key, message);
                    counts.merge(key, 1, Integer::sum);
                }));
        messages.forEach((key, message) -> {
            int count = counts.getOrDefault(key, 1);
            String more = count == 1 ? "" : " (" + count + " such references)";
            inspection.add(Rule.DANGLING_REFERENCE, key, bundle.source(), message + more, count);
        });
    }

    private void forEachBroken(int object, Set<String> externals, BiConsumer<String, String> action) {
        int[] broken = Arrays.stream(graph.links(object))
                .filter(link -> link < 0 && dangles(graph.outside(link), externals))
                .toArray();
        if (broken.length > 0 && inspection.selects(graph.asset(object))) {
            Asset asset = graph.asset(object);
            String key = inspection.keyOf(asset, graph.name(graph.owner(object)));
            Map<Integer, String> fields = graph.fields(object);
            for (int link : broken) {
                String field = fields.getOrDefault(link, "a field");
                action.accept(
                        key + " " + FindingKeys.ofField(field),
                        field + " of " + asset.id() + " points at " + graph.outside(link) + ", which does not exist");
            }
        }
    }

    /** A damaged reference can name a file that is not even in its own file's list of externals. */
    private static boolean dangles(OutsideTarget target, Set<String> externals) {
        return target.cause() == OutsideTarget.Cause.MISSING_OBJECT
                || (target.isMissing() && !externals.contains(target.file()));
    }
}
