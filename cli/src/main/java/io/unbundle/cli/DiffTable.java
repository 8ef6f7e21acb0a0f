package io.unbundle.cli;

import io.unbundle.analysis.diff.BuildDiff;
import io.unbundle.analysis.diff.BundleChange;
import io.unbundle.analysis.diff.FileChange;
import io.unbundle.analysis.diff.ObjectChange;
import io.unbundle.analysis.diff.PatchCause;
import io.unbundle.analysis.diff.SizeChange;
import io.unbundle.analysis.diff.ValueChange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A diff as people read it: why files are fetched, sizes by class and file, and a line for each change. */
record DiffTable(BuildCommand command) {
    private static final int MOST_CAUSES = 20;
    private static final int MOST_LINES = 8;
    private static final int LONGEST_TEXT = 30;
    private static final int TEXT_BEFORE_DIFFERENCE = 10;

    void printSummary(
            List<PatchCause> causes, List<SizeChange> types, List<BundleChange> bundles, List<FileChange> files) {
        print(linesOf(causes), "downloadSize files cause otherChanges sources");
        print(types.stream().map(DiffRows::of).toList(), "type oldSize newSize sizeChange");
        List<Row> greatestFirst = Stream.concat(
                        bundles.stream().map(DiffRows::of), files.stream().map(DiffRows::of))
                .sorted(Comparator.comparingLong(
                        row -> row.get("sizeChange") instanceof Long bytes ? -Math.abs(bytes) : 0))
                .toList();
        print(greatestFirst, "source oldSize newSize sizeChange change dependencies");
    }

    private static List<Row> linesOf(List<PatchCause> causes) {
        List<Row> lines = new ArrayList<>();
        for (PatchCause cause : causes.subList(0, Math.min(MOST_CAUSES, causes.size()))) {
            lines.add(DiffRows.of(cause).add("files", cause.files().size()).add("cause", cause.description()));
        }
        if (causes.size() > MOST_CAUSES) {
            List<PatchCause> rest = causes.subList(MOST_CAUSES, causes.size());
            lines.add(new Row()
                    .add(
                            "downloadSize",
                            rest.stream().mapToLong(PatchCause::downloadSize).sum())
                    .add(
                            "files",
                            rest.stream()
                                    .mapToInt(cause -> cause.files().size())
                                    .sum())
                    .add("cause", "+" + rest.size() + " more"));
        }
        return lines;
    }

    private void print(List<Row> summary, String columns) {
        if (!summary.isEmpty()) {
            try (RowPrinter rows = command.rows(columns)) {
                summary.forEach(rows::print);
            }
            command.say("");
        }
    }

    RowPrinter rows() {
        return command.rows("change type name source summary");
    }

    void printTotals(BuildDiff diff) {
        SizeChange total = diff.total();
        command.say("On disk: " + AmountText.bytes(total.before()) + " before, " + AmountText.bytes(total.after())
                + " now, " + AmountText.change(total.growth()));
        String others = diff.files().isEmpty()
                ? ""
                : ", " + AmountText.count(diff.files().size(), "other file");
        command.say("Total: " + AmountText.count(diff.objects().size(), "object") + others + " and "
                + AmountText.count(diff.bundles().size(), "bundle") + ", " + AmountText.bytes(diff.downloadSize())
                + " to download");
    }

    /** Returns a line for each difference of an object, of which the first names it. */
    List<Row> linesOf(ObjectChange change) {
        List<String> parts = partsOf(change);
        List<Row> lines = new ArrayList<>();
        lines.add(new Row()
                .addWord("change", change.change())
                .add("type", change.type())
                .add("name", change.name())
                .add("source", change.place().source())
                .add("summary", parts.isEmpty() ? null : parts.get(0)));
        for (int i = 1; i < Math.min(parts.size(), MOST_LINES); i++) {
            boolean cut = i == MOST_LINES - 1 && parts.size() > MOST_LINES;
            Row line = new Row().add("summary", cut ? "+" + (parts.size() - i) + " more" : parts.get(i));
            Stream.of("change", "type", "name", "source").forEach(column -> line.add(column, " "));
            lines.add(line);
        }
        return lines;
    }

    private List<String> partsOf(ObjectChange change) {
        Map<String, String> values = new HashMap<>();
        change.details().values().forEach(value -> values.put(value.field(), ": " + shown(value)));
        List<String> parts = DiffRows.besideFields(change, command.shortPaths()::of);
        if (change.sizeChange() != 0) {
            parts.add(0, AmountText.change(change.sizeChange()));
        }
        change.details().fields().forEach(field -> parts.add(field + values.getOrDefault(field, "")));
        return parts;
    }

    private static String shown(ValueChange value) {
        if (value.before() instanceof String before && value.after() instanceof String after) {
            int[] old = before.codePoints().toArray();
            int[] fresh = after.codePoints().toArray();
            boolean fit = Math.max(old.length, fresh.length) <= LONGEST_TEXT;
            int start = fit ? 0 : Math.max(0, Arrays.mismatch(old, fresh) - TEXT_BEFORE_DIFFERENCE);
            return excerpt(old, start) + " -> " + excerpt(fresh, start);
        }
        return value.before() + " -> " + value.after();
    }

    private static String excerpt(int[] text, int start) {
        int length = Math.min(LONGEST_TEXT, text.length - start);
        return '"'
                + (start > 0 ? "..." : "")
                + new String(text, start, length)
                + (start + length < text.length ? "..." : "")
                + '"';
    }
}
