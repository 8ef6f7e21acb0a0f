package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.analysis.variants.KeywordCount;
import io.unbundle.analysis.variants.ShaderCopy;
import io.unbundle.analysis.variants.VariantAudit;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.UsageException;
import io.unbundle.export.project.VariantCollection;
import io.unbundle.internal.SlashPath;
import io.unbundle.model.ShaderVariantCollection;
import io.unbundle.serialized.Asset;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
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

    @Option(
            names = "--project",
            paramLabel = "DIR",
            description = "With --collect -o: the Unity project, for its GUIDs.")
    private @Nullable Path project;

    @Option(names = "--merge", paramLabel = "FILE", description = "With --collect -o: add this collection's variants.")
    private List<Path> merged = new ArrayList<>();

    boolean describesCollection() {
        return project != null || !merged.isEmpty();
    }

    boolean isAsked() {
        return count() > 0;
    }

    boolean isOnlyCollect() {
        return collect && count() == 1;
    }

    void print(Build build, BuildCommand command) {
        if (count() > 1) {
            throw new UsageException("give only one of --by, --keyword-limits, --copies, --audit and --collect");
        }
        Predicate<Asset> filter = command.filters.of(build);
        SectionPrinter out = new SectionPrinter(command);
        ShaderCostRows costs = new ShaderCostRows(build, filter, !command.printsData(), out);
        if (by != null) {
            costs.by(by);
        } else if (keywordLimits) {
            costs.printCounts("", KeywordCount.of(build, filter));
        } else if (copies) {
            costs.printCopies("", ShaderCopy.of(build, filter));
        } else if (audit) {
            new ShaderAuditRows(build, command, filter, VariantAudit.of(build), out).printFindings();
        } else {
            new ShaderAuditRows(build, command, filter, VariantAudit.of(build), out).printNeeded();
        }
    }

    void writeCollection(Build build, BuildCommand command, Path output, CopyOption[] options) {
        if (project == null) {
            throw new UsageException("--collect -o needs --project, since a build lacks the shaders' GUIDs");
        }
        VariantCollection collection = new VariantCollection(build, BuildCommand.readProject(project, build));
        merged.forEach(collection::addAll);
        Predicate<Asset> filter = command.filters.of(build);
        VariantAudit audit = VariantAudit.of(build);
        audit.neededVariants(filter)
                .forEach(variant ->
                        collection.add(variant.shader(), variant.passType().id(), variant.keywords()));
        build.map(
                asset -> asset.is(ShaderVariantCollection.TYPE) && filter.test(asset),
                asset -> asset.as(ShaderVariantCollection.TYPE),
                (asset, built) -> collection.addAll(built));
        ShaderAuditRows.withoutShader(audit, filter)
                .forEach(finding -> build.report(new Problem(
                        finding.asset().location(),
                        "left out of the collection: " + finding.reason(),
                        ProblemKind.LEFT_OUT)));
        command.requireSelection(build);
        collection.write(output, options);
        try (RowPrinter rows = command.rows("output shaders variants")) {
            rows.print(new Row()
                    .add("output", SlashPath.of(output))
                    .add("shaders", collection.shaderCount())
                    .add("variants", collection.variantCount())
                    .add("shadersNotFound", collection.shadersNotFound()));
        }
    }

    private int count() {
        return Collections.frequency(List.of(by != null, keywordLimits, copies, audit, collect), true);
    }
}
