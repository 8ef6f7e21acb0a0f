package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.error.UsageException;
import io.unbundle.export.shader.SelectedVariants;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.CompiledShader;
import io.unbundle.shader.ShaderVariant;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "shaders", description = "List shaders and their variants, get their code, and see what they cost.")
final class ShadersCommand extends BuildCommand {
    @Option(names = "--variants", description = "Print a row for each variant.")
    private boolean variants;

    @Option(names = "--code", description = "Print each variant's code and parameters, or with -o write them.")
    private boolean code;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PATH",
            description = "The folder for --code, or the .shadervariants file for --collect.")
    private @Nullable Path output;

    @Mixin
    private VariantFilters variantFilters;

    @Mixin
    private ShaderQuestions questions;

    @Mixin
    private Overwrite overwrite;

    @Override
    void run(Build build) {
        checkUsage();
        if (output != null && questions.isAsked()) {
            questions.writeCollection(build, this, output, overwrite.options());
        } else if (questions.isAsked()) {
            questions.print(build, this);
        } else if (output != null) {
            new ShaderCode(build, this, variantFilters).writeTo(output, overwrite.options());
        } else if (code) {
            new ShaderCode(build, this, variantFilters).print();
        } else if (variants) {
            listVariants(build);
        } else {
            listShaders(build);
        }
        if (variantFilters.matchedNothing() && !filters.matchedNothing()) {
            console().problem("no variant is selected by --keywords, --platform, --pass or --stage");
        }
    }

    /** An option that is passed over would make the output look like an answer to it. */
    private void checkUsage() {
        if (output != null && !code && !questions.isOnlyCollect()) {
            throw new UsageException("-o needs --code or --collect");
        }
        if (questions.describesCollection() && (output == null || code)) {
            throw new UsageException("--project and --merge need --collect and -o");
        }
        if (!variantFilters.isEmpty() && !code && !variants) {
            throw new UsageException("--keywords, --platform, --pass and --stage need --variants or --code");
        }
        if (questions.isAsked() && (code || variants)) {
            throw new UsageException("--by, --audit and --collect do not go with --variants or --code");
        }
    }

    private void listShaders(Build build) {
        Predicate<Asset> isShader = asset -> asset.is(CompiledShader.ANY);
        try (RowPrinter rows =
                rows("name variants uniquePrograms codeSize platforms source").total("shader", "codeSize")) {
            build.map(
                    isShader.and(filters.of(build)),
                    asset -> shaderRow(asset.as(CompiledShader.ANY)),
                    (asset, row) -> rows.print(row));
        }
    }

    private static Row shaderRow(CompiledShader shader) {
        return Row.of(shader.asset())
                .add("type", shader.asset().type())
                .add("name", shader.name())
                .add("variants", shader.variants().size())
                .add("uniquePrograms", shader.uniquePrograms())
                .add("codeSize", shader.codeSize())
                .add("keywords", shader.keywords())
                .add("platforms", shader.platforms());
    }

    private void listVariants(Build build) {
        try (RowPrinter rows = rows("shader platform subShader pass stage tier codeSize keywords")
                .whole("keywords")
                .total("variant")) {
            Predicate<Asset> shaders = filters.of(build);
            Predicate<ShaderVariant> wanted = variantFilters.of((variant, stage) -> variant.stage() == stage);
            Consumer<Consumer<Row>> pass = each -> SelectedVariants.forEach(
                    build,
                    shaders,
                    wanted,
                    selected -> selected.variants().stream()
                            .map(ShaderCode.rowMaker(selected.shader()))
                            .forEach(each));
            rows.printAll(build, pass, row -> row);
        }
    }
}
