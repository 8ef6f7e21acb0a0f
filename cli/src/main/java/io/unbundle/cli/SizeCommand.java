package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.analysis.size.Sizes;
import io.unbundle.analysis.size.Sizes.Group;
import io.unbundle.error.UsageException;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "size", description = "Add up sizes by type, bundle, folder, format or root, largest first.")
final class SizeCommand extends BuildCommand {
    private static final Group NOTHING = new Group("total", 0, 0, 0);

    @Option(names = "--by", paramLabel = "KEY", description = "type (the default), bundle, folder, format or root.")
    private Sizes.By grouping = Sizes.By.TYPE;

    @Option(names = "--top", paramLabel = "N", description = "Only the N largest groups.")
    private int top = Integer.MAX_VALUE;

    @Override
    void run(Build build) {
        if (top < 1) {
            throw new UsageException("--top must be 1 or more, not " + top);
        }
        List<Group> groups = Sizes.of(build).filter(filters.withScenes(build)).by(grouping);
        Group total = groups.stream().reduce(NOTHING, Group::plus);
        RowPrinter table = rows("size share downloadSize objects " + keyColumn());
        try (RowPrinter rows = table.complete(build.problems().isEmpty())) {
            groups.stream().limit(top).forEach(group -> rows.print(rowOf(group, total)));
            if (!json && groups.size() > top) {
                Group others = new Group("+" + (groups.size() - top) + " more", 0, 0, 0);
                rows.print(rowOf(groups.stream().skip(top).reduce(others, Group::plus), total));
            }
            if (!json && groups.size() > 1) {
                rows.print(rowOf(total, total));
            }
        }
    }

    private String keyColumn() {
        return grouping == Sizes.By.BUNDLE ? "source" : grouping.name().toLowerCase(Locale.ROOT);
    }

    private Row rowOf(Group group, Group total) {
        double share = (double) group.size() / Math.max(1, total.size());
        return new Row()
                .add(json ? "key" : keyColumn(), group.key())
                .add("objects", group.objects())
                .add("size", group.size())
                .add("downloadSize", group.downloadSize())
                .add("share", json ? share : String.format(Locale.ROOT, "%5.1f%%", 100 * share));
    }
}
