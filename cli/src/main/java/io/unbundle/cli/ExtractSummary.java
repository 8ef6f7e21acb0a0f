package io.unbundle.cli;

import io.unbundle.export.extract.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Counts what came of an extraction, so that thousands of skipped and unchanged objects take a few lines. */
final class ExtractSummary {
    private final Map<Outcome.Status, Long> counts = new EnumMap<>(Outcome.Status.class);
    private final Map<String, Map<String, Long>> skippedTypesByReason = new LinkedHashMap<>();
    private boolean listed;

    /** Counts an outcome, and tells whether it deserves a line of its own. */
    boolean add(Outcome outcome) {
        counts.merge(outcome.status(), 1L, Long::sum);
        boolean skipped = outcome.status() == Outcome.Status.SKIPPED;
        if (skipped) {
            skippedTypesByReason
                    .computeIfAbsent(outcome.message(), reason -> new LinkedHashMap<>())
                    .merge(outcome.asset().type(), 1L, Long::sum);
        }
        boolean line = !skipped
                && (outcome.status() != Outcome.Status.UNCHANGED
                        || !outcome.message().isEmpty());
        listed |= line;
        return line;
    }

    void print(BuildCommand command) {
        if (listed && !skippedTypesByReason.isEmpty()) {
            command.console().line();
        }
        try (RowPrinter rows = command.rows("skipped types reason")) {
            skippedTypesByReason.forEach((reason, types) -> {
                long skipped =
                        types.values().stream().mapToLong(Long::longValue).sum();
                List<String> mostFirst = new ArrayList<>(types.keySet());
                mostFirst.sort(Comparator.comparingLong(type -> -types.getOrDefault(type, 0L)));
                rows.print(new Row()
                        .add("skipped", skipped)
                        .add("types", mostFirst)
                        .add("reason", reason));
            });
        }
        if (!counts.isEmpty()) {
            command.console()
                    .line(counts.entrySet().stream()
                            .map(count -> String.format(Locale.ROOT, "%,d %s", count.getValue(), count.getKey())
                                    .toLowerCase(Locale.ROOT))
                            .collect(Collectors.joining(", ")));
        }
        if (counts.keySet().equals(Set.of(Outcome.Status.SKIPPED)) && command.filters.lacksDependencies()) {
            command.console().line("To write what these objects use, add --with-dependencies.");
        }
    }
}
