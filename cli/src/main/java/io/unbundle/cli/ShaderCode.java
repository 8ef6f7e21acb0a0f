package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.export.shader.ExportedProgram;
import io.unbundle.export.shader.ParameterTable;
import io.unbundle.export.shader.ProgramExporter;
import io.unbundle.export.shader.ProgramText;
import io.unbundle.export.shader.SelectedVariants;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.CompiledShader;
import io.unbundle.shader.ShaderStage;
import io.unbundle.shader.ShaderVariant;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** What {@code shaders --code} does: writes programs into a folder, or prints them. */
final class ShaderCode {
    private final Build build;
    private final BuildCommand command;
    private final Predicate<Asset> shaders;
    private final Predicate<ShaderVariant> variants;
    private final List<ShaderStage> stages;

    /** A variant to print, with the bytes of its code and its share of its shader's. */
    private record Chosen(
            CompiledShader shader, ShaderVariant variant, Function<ShaderVariant, Row> rowOf, long bytes) {}

    private record Written(
            ShaderVariant variant, Function<ShaderVariant, Row> rowOf, ExportedProgram files, long bytes) {}

    ShaderCode(Build build, BuildCommand command, VariantFilters filters) {
        this.build = build;
        this.command = command;
        shaders = command.filters.of(build);
        variants = filters.of(ShaderVariant::standsFor);
        stages = filters.stages();
    }

    void writeTo(Path folder, CopyOption[] options) {
        ProgramExporter exporter = new ProgramExporter(build, folder, options);
        Consumer<Consumer<Written>> pass = each -> SelectedVariants.forEach(build, shaders, variants, selected -> {
            Function<ShaderVariant, Row> rowOf = rowMaker(selected.shader());
            long share = selected.bytesPerVariant();
            exporter.export(selected, (variant, files) -> each.accept(new Written(variant, rowOf, files, share)));
        });
        try (RowPrinter rows = command.rows("shader platform pass stage output keywords note")
                .whole("keywords")
                .unlessEmpty("note")
                .total("variant")) {
            rows.printAll(build, pass, this::withFiles, Written::bytes);
        }
    }

    /** A vertex variant that was picked for another stage has that stage's file as its output. */
    private Row withFiles(Written written) {
        ShaderVariant variant = written.variant;
        ExportedProgram files = written.files;
        Row row = written.rowOf.apply(variant);
        ShaderStage shown = stages.contains(variant.stage())
                ? variant.stage()
                : stages.stream()
                        .filter(files.outputs()::containsKey)
                        .findFirst()
                        .orElse(variant.stage());
        Row outputs = new Row();
        files.outputs().forEach((stage, path) -> outputs.add(stage.toString(), path));
        row.addWord("language", files.language())
                .add("output", files.outputs().get(shown))
                .add("outputs", outputs)
                .addOrNull("disassembly", files.disassembly())
                .addOrNull("parameters", files.parameters())
                .addOrNull("note", files.note());
        return files.error().isEmpty() ? row : row.add("error", files.error());
    }

    void print() {
        if (command.printsData()) {
            try (RowPrinter rows = command.jsonRows()) {
                rows.printAll(build, this::forEachChosen, this::rowOf, Chosen::bytes);
            }
            return;
        }
        try (PrintQueue<Chosen> queue = new PrintQueue<>(
                command.console(), build.threads(), (some, part) -> some.forEach(chosen -> printText(chosen, part)))) {
            forEachChosen(chosen -> queue.add(chosen, chosen.bytes));
        }
    }

    private void forEachChosen(Consumer<Chosen> action) {
        SelectedVariants.forEach(build, shaders, variants, selected -> {
            CompiledShader shader = selected.shader();
            Function<ShaderVariant, Row> rowOf = rowMaker(shader);
            long share = selected.bytesPerVariant();
            for (ShaderVariant variant : selected.variants()) {
                action.accept(new Chosen(
                        shader, variant, rowOf, share + variant.codeOwner().codeSize()));
            }
        });
    }

    private Optional<ParameterTable> parametersOf(Chosen chosen) {
        ShaderVariant variant = chosen.variant;
        return build.attempt(chosen.shader.asset(), () -> new ParameterTable(variant.parameters(), variant.platform()));
    }

    private ProgramText codeOf(Chosen chosen) {
        return build.attempt(chosen.shader.asset(), () -> ProgramText.of(chosen.variant.program(), build.limits()))
                .orElse(new ProgramText("", "the code cannot be read"));
    }

    private Row rowOf(Chosen chosen) {
        ProgramText code = codeOf(chosen);
        return chosen.rowOf
                .apply(chosen.variant)
                .addOrNull("code", code.text())
                .add("parameters", parametersOf(chosen).map(ShaderCode::rowsOf).orElse(null))
                .addOrNull("note", code.note());
    }

    private void printText(Chosen chosen, Console console) {
        ShaderVariant variant = chosen.variant;
        ProgramText code = codeOf(chosen);
        String tier = variant.tier() == ShaderVariant.ALL_TIERS ? "" : ", tier " + variant.tier();
        console.line("// " + chosen.shader.name() + ": " + variant.platform() + " " + variant.stage() + ", pass "
                + (variant.subShader() + "." + variant.pass() + " " + variant.passName()).strip() + tier);
        console.line("// Keywords: " + (variant.keywords().isEmpty() ? "none" : String.join(" ", variant.keywords())));
        parametersOf(chosen).ifPresent(table -> table.lines().forEach(line -> console.line("//   " + line)));
        if (!code.note().isEmpty()) {
            console.line("// Not printed: " + code.note());
        }
        code.text().lines().forEach(line -> console.line(line.replace("\t", "    ")));
        console.line("");
    }

    private static List<Row> rowsOf(ParameterTable table) {
        return table.rows().stream().map(ShaderCode::parameterRow).toList();
    }

    private static Row parameterRow(Map<String, Object> fields) {
        Row row = new Row();
        fields.forEach(row::add);
        return row;
    }

    /** Returns what makes the rows of one shader's variants, which all start alike. */
    static Function<ShaderVariant, Row> rowMaker(CompiledShader shader) {
        Row start = Row.of(shader.asset()).add("shader", shader.name());
        return variant -> start.copy()
                .add("platform", variant.platform().name())
                .add("platformId", variant.platform().id())
                .add("subShader", variant.subShader())
                .add("pass", variant.pass())
                .add("passName", variant.passName())
                .add("stage", variant.stage().toString())
                .add("tier", variant.tier())
                .add("keywords", variant.keywords())
                .add("codeSize", variant.codeSize())
                .add("codeCrc32", variant.codeCrc32());
    }
}
