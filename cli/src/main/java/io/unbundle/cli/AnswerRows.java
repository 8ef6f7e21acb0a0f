package io.unbundle.cli;

import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.serialized.Asset;

/** The rows of an answer that rests on a whole build. If some of that could not be read, they say so. */
record AnswerRows(Rows rows, Console console, boolean complete) implements Rows {
    /** Starts a row about an object of a graph. */
    static Row about(ReferenceGraph graph, Asset asset) {
        return Row.of(asset).add("type", asset.type()).add("name", graph.name(asset));
    }

    /** Names an object for a table. A component goes by the name of its game object. */
    static String label(ReferenceGraph graph, Asset asset) {
        return (asset.type() + " " + graph.name(graph.owner(asset))).stripTrailing();
    }

    @Override
    public void print(Row row) {
        rows.print(complete ? row : row.add("incomplete", true));
    }

    @Override
    public void close() {
        rows.close();
        if (!complete) {
            console.flush();
            console.problem("this answer is incomplete, because not everything could be read");
        }
    }
}
