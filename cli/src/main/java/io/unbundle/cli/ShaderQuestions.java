package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.error.UsageException;
import io.unbundle.serialized.Asset;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code shaders} that ask about a whole build's variants. */
final class ShaderQuestions {
    @Option(names = "--by", paramLabel = "GROUP", description = "Total by keyword, pass, platform or bundle.")
    private @Nullable String by;

    @Option(names = "--keyword-limits", description = "Show the keyword counts beside Unity's limits.")
    private boolean keywordLimits;

    @Option(names = "--copies", description = "List the shaders that are in several bundles, and how they differ.")
    private boolean copies;

    @Option(
            names = "--audit",
            description = "Check that the variants of materials and collections shipped; exit 1 if one is missing.")
    private boolean audit;

    @Option(
            names = "--collect",
            description = "List the variants that the build's materials need, or with -o write them.")
    private boolean collect;

    boolean isAsked() {
        return count() > 0;
    }

    boolean isOnlyCollect() {
        return collect && count() == 1;
    }

    int run(Build build, BuildCommand command) {
        if (count() > 1) {
            throw new UsageException("give only one of --by, --keyword-limits, --copies, --audit and --collect");
        }
        Predicate<Asset> filter = command.filters.of(build);
        if (audit) {
            return new ShaderAuditRows(build, command, filter).audit();
        }
        ShaderCostRows costs = new ShaderCostRows(build, command, filter);
        if (by != null) {
            costs.by(by);
        } else if (keywordLimits) {
            costs.keywordLimits();
        } else if (copies) {
            costs.copies();
        } else {
            new ShaderAuditRows(build, command, filter).collect();
        }
        return Status.DONE;
    }

    private long count() {
        return Stream.of(by != null, keywordLimits, copies, audit, collect)
                .filter(asked -> asked)
                .count();
    }
}
