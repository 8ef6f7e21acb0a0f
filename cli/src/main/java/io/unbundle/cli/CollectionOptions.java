package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.analysis.variants.VariantAudit;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.UsageException;
import io.unbundle.export.project.VariantCollection;
import io.unbundle.internal.Slashes;
import io.unbundle.model.ShaderVariantCollection;
import io.unbundle.serialized.Asset;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code shaders --collect} that write a ShaderVariantCollection. */
final class CollectionOptions {
    @Option(
            names = "--project",
            paramLabel = "DIR",
            description = "With --collect -o: the Unity project, for its GUIDs.")
    private @Nullable Path project;

    @Option(names = "--merge", paramLabel = "FILE", description = "With --collect -o: add this collection's variants.")
    private List<Path> merged = new ArrayList<>();

    boolean isEmpty() {
        return project == null && merged.isEmpty();
    }

    void write(Build build, BuildCommand command, Path output, CopyOption[] options) {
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
        try (Rows rows = command.rows("output", "shaders", "variants")) {
            rows.print(new Row()
                    .add("output", Slashes.of(output))
                    .add("shaders", collection.shaderCount())
                    .add("variants", collection.variantCount())
                    .add("shadersNotFound", collection.shadersNotFound()));
        }
    }
}
