package io.unbundle.analysis.sqlite;

import io.unbundle.Problem;
import io.unbundle.Select;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.internal.PackedText;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.error.Remedy;
import io.unbundle.serialized.Asset;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Fills an index. The database takes one thread, so the others work out its next rows meanwhile. */
record IndexRows(ReferenceGraph scanned, BitSet selected, Database database) {
    /** Takes the problems that the build had before it was scanned. */
    void write(List<Problem> ofOpening) {
        Map<Problem, Stage> stages = new HashMap<>();
        scanned.build().problems().forEach(problem -> stages.put(problem, Stage.OBJECTS));
        ofOpening.forEach(problem -> stages.put(problem, Stage.FILES));
        ObjectGraph graph = ObjectGraph.of(scanned);
        boolean hasAll = selected.cardinality() == graph.size();
        Predicate<Asset> isSelected = asset -> graph.indexOf(asset) >= 0 && selected.get(graph.indexOf(asset));
        GraphRows graphRows = new GraphRows(scanned, selected, database);
        ComparisonRows comparison = new ComparisonRows(scanned);
        both(
                () -> {
                    graphRows.writeObjects();
                    new DetailRows(graph, selected, database)
                            .write()
                            .forEach(problem -> stages.putIfAbsent(problem, Stage.DETAILS));
                },
                () -> {
                    graphRows.prepare();
                    comparison.prepare(hasAll ? Select.all() : isSelected);
                });
        both(
                () -> {
                    graphRows.writeRest();
                    comparison.write(database);
                    database.createIndexes(
                            PackedText.text(IndexRows.class, "indexes.sql"),
                            scanned.build().threads());
                },
                hasAll ? comparison::prepareMarks : () -> {});
        comparison.writeMarks(database);
        BatchInserter problems = database.table("problems", 3);
        scanned.build()
                .problems()
                .forEach(problem -> problems.add(
                        problem.location(),
                        problem.explain(Remedy::apiName),
                        stages.getOrDefault(problem, Stage.OBJECTS).toString()));
    }

    private void both(Runnable writing, Runnable preparing) {
        scanned.build().forEachIndex(2, task -> (task == 0 ? writing : preparing).run());
    }
}
