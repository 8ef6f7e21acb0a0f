package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.rules.Saving;
import io.unbundle.analysis.rules.Savings;
import io.unbundle.analysis.size.Sizes;
import io.unbundle.analysis.size.Sizes.Group;
import io.unbundle.error.UsageException;
import io.unbundle.serialized.Asset;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "size", description = "Add up sizes, downloads and memory by type, bundle, folder, format or root.")
final class SizeCommand extends BuildCommand {
    private static final int USUAL_SAVINGS = 10;

    @Option(
            names = "--by",
            paramLabel = "KEY",
            description = "type (the default), bundle, folder, format, root or object.")
    private Sizes.@Nullable By grouping;

    @Option(names = "--sort", paramLabel = "KEY", description = "size (the default), download or memory.")
    private @Nullable Measure measure;

    @Option(names = "--top", paramLabel = "N", description = "Only the N largest groups.")
    private @Nullable Integer top;

    @Option(
            names = "--savings",
            description = "List the ten largest savings: duplicates, unused variants and import mistakes.")
    private boolean savings;

    @Mixin
    private MarkdownOption format;

    private enum Measure {
        SIZE,
        DOWNLOAD,
        MEMORY;

        long of(Group group) {
            return switch (this) {
                case SIZE -> group.size();
                case DOWNLOAD -> group.downloadSize();
                case MEMORY -> group.memory();
            };
        }
    }

    @Override
    boolean printsMarkdown() {
        return format.markdown;
    }

    @Override
    void run(Build build) {
        if (top != null && top < 1) {
            throw new UsageException("--top must be 1 or more, not " + top);
        }
        if (savings && (grouping != null || measure != null)) {
            throw new UsageException("--savings takes neither --by nor --sort");
        }
        if (savings) {
            printSavings(build, Objects.requireNonNullElse(top, USUAL_SAVINGS));
        } else {
            printGroups(
                    build,
                    Objects.requireNonNullElse(grouping, Sizes.By.TYPE),
                    Objects.requireNonNullElse(top, Integer.MAX_VALUE));
        }
    }

    private void printGroups(Build build, Sizes.By by, int most) {
        Sizes sizes = Sizes.of(build).filter(filters.withScenes(build));
        Measure order = Objects.requireNonNullElse(measure, Measure.SIZE);
        List<Group> groups = sizes.by(by).stream()
                .sorted(Comparator.comparingLong(order::of).reversed())
                .toList();
        Group total = by.addsUpMemory() ? sum("total", groups) : sizes.total();
        String keyColumn = by == Sizes.By.BUNDLE ? "source" : by.name().toLowerCase(Locale.ROOT);
        String key = printsData() ? "key" : keyColumn;
        RowPrinter table = rows("size share downloadSize memory objects " + keyColumn);
        try (RowPrinter rows = table.complete(build.problems().isEmpty())) {
            groups.stream().limit(most).forEach(group -> rows.print(rowOf(key, group, total, true)));
            if (!printsData() && groups.size() > most) {
                Group others = sum("+" + (groups.size() - most) + " more", groups.subList(most, groups.size()));
                rows.print(rowOf(key, others, total, by.addsUpMemory()));
            }
            if (!printsData() && !printsMarkdown() && groups.size() > 1) {
                rows.print(rowOf(key, total, total, true));
            }
        }
        // The end of a long table may be left out.
        if (printsMarkdown()) {
            say("Total: " + AmountText.count(total.objects(), "object") + ", " + AmountText.bytes(total.downloadSize())
                    + " to download, and " + AmountText.bytes(total.memory()) + " of memory if all were loaded.");
        }
    }

    private static Group sum(String key, List<Group> groups) {
        return groups.stream().reduce(new Group(key, 0, 0, 0, 0), Group::plus);
    }

    private Row rowOf(String key, Group group, Group total, boolean withMemory) {
        double share = (double) group.size() / Math.max(1, total.size());
        return new Row()
                .add(key, group.key())
                .add("objects", group.objects())
                .add("size", group.size())
                .add("downloadSize", group.downloadSize())
                .add("memory", withMemory ? group.memory() : null)
                .add("share", printsData() ? share : String.format(Locale.ROOT, "%5.1f%%", 100 * share));
    }

    private void printSavings(Build build, int most) {
        List<Saving> all = Savings.of(ReferenceGraph.of(build), filters.withScenes(build));
        RowPrinter table = rows("memorySaved downloadSaved type name copies advice");
        try (RowPrinter rows = table.complete(build.problems().isEmpty())) {
            all.stream().limit(most).forEach(saving -> rows.print(rowOf(saving)));
        }
        if (!printsData() && all.isEmpty() && build.problems().isEmpty()) {
            say("No savings were found.");
        }
    }

    private static Row rowOf(Saving saving) {
        Asset first = saving.objects().get(0);
        return Row.of(first)
                .add("kind", saving.kind())
                .add("type", first.type())
                .add("name", saving.name())
                .add("copies", saving.objects().size())
                .addEach("ids", saving.objects(), Asset::id)
                .add("memorySaved", saving.memorySaved())
                .add("downloadSaved", saving.downloadSaved())
                .add("advice", saving.advice());
    }
}
