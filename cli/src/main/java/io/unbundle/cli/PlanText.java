package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.analysis.duplicates.Duplicate;
import io.unbundle.analysis.duplicates.Duplicates;
import io.unbundle.analysis.duplicates.Fix;
import io.unbundle.analysis.references.Reasons;
import io.unbundle.analysis.references.Root;
import java.util.List;
import java.util.function.UnaryOperator;

/** A plan as people read it: each step is a sentence, with every asset that it is for on a line below. */
record PlanText(Console console, Reasons reasons, Duplicates duplicates, UnaryOperator<String> shortened) {
    private static final int MOST_NAMED = 2;
    private static final int INDENT = 10;

    void print(Build build, List<Fix> fixes) {
        for (Fix fix : fixes) {
            console.line(fix.advice(shortened.apply(fix.bundle())), ":");
            fix.items().forEach(this::print);
            printSome(
                    "used by ",
                    fix.usedBy().stream().map(Bundle::source).map(shortened).toList());
            if (fix.remedy() == Fix.Remedy.PLAYER) {
                printSome(
                        "needed by ",
                        fix.items().stream()
                                .flatMap(item -> item.removed().stream())
                                .flatMap(copy -> reasons.nearestRoots(copy).stream())
                                .map(root ->
                                        root.kind() == Root.Kind.BUILT_IN ? "Always Included Shaders" : root.label())
                                .distinct()
                                .toList());
            }
            console.line("");
        }
        if (!fixes.isEmpty()) {
            long saved = fixes.stream().mapToLong(Fix::downloadSaved).sum();
            console.line(AmountText.count(fixes.size(), "step") + " would save about " + AmountText.bytes(saved)
                    + " of the " + AmountText.bytes(build.downloadSize()) + " download.");
        }
    }

    private void print(Fix.Item item) {
        Duplicate duplicate = item.duplicate();
        List<String> paths = duplicates.pathsOf(duplicate);
        List<String> files = paths.size() < duplicate.names().size() ? duplicate.names() : paths;
        line(AmountText.bytes(item.downloadSaved()), duplicate.type() + " " + files.get(0));
        files.stream().skip(1).forEach(file -> line("", "= " + file));
    }

    private void printSome(String start, List<String> names) {
        if (!names.isEmpty()) {
            int shown = Math.min(MOST_NAMED, names.size());
            String more = shown < names.size() ? " +" + (names.size() - shown) + " more" : "";
            line("", start + String.join(", ", names.subList(0, shown)) + more);
        }
    }

    private void line(String saving, String text) {
        console.line(" ".repeat(Math.max(0, INDENT - saving.length())), saving, "  ", text.strip());
    }
}
