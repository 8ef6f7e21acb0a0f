package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.analysis.variants.Cost;
import io.unbundle.analysis.variants.KeywordCost;
import io.unbundle.analysis.variants.KeywordCount;
import io.unbundle.analysis.variants.ShaderCopy;
import io.unbundle.analysis.variants.VariantCosts;
import io.unbundle.error.UsageException;
import io.unbundle.serialized.Asset;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Prints where a build's shader variants come from. */
record ShaderCostRows(Build build, Predicate<Asset> filter, boolean forPeople, SectionPrinter out) {
    void by(String group) {
        switch (group.toLowerCase(Locale.ROOT)) {
            case "keyword" -> byKeyword();
            case "pass" -> print("passName", VariantCosts.byPass(build, filter));
            case "platform" -> print("platform", VariantCosts.byPlatform(build, filter));
            case "bundle" -> byBundle();
            default -> throw new UsageException("--by " + group + ": expected keyword, pass, platform or bundle");
        }
    }

    private void byKeyword() {
        out.print(
                "",
                VariantCosts.byKeyword(build, filter),
                ShaderCostRows::keywordRow,
                "keyword scope setByEngine shaders variants uniquePrograms codeSize savedBytes effect");
        if (forPeople) {
            List<KeywordCount> counts = KeywordCount.of(build, filter);
            long global = counts.stream().filter(KeywordCount::isGlobal).count();
            printCounts(
                    "Global keywords, and the shader with most local ones (--keyword-limits lists all):",
                    counts.stream().limit(global + 1).toList());
        }
    }

    private void byBundle() {
        print("source", VariantCosts.byBundle(build, filter));
        if (forPeople) {
            printCopies(
                    "Shaders whose copies have different variants (--copies lists all):",
                    ShaderCopy.of(build, filter).stream()
                            .filter(ShaderCopy::differs)
                            .toList());
        }
    }

    private void print(String field, List<Cost> costs) {
        out.print("", costs, cost -> costRow(field, cost), "shaders variants uniquePrograms codeSize " + field);
    }

    void printCounts(String title, List<KeywordCount> counts) {
        out.print(title, counts, ShaderCostRows::countRow, "scope keywords limit overLimit unityVersion shader");
    }

    void printCopies(String title, List<ShaderCopy> copies) {
        out.print(
                title,
                copies,
                ShaderCostRows::copyRow,
                "shader variantSet variants lackedVariants source lackedKeywords");
    }

    private static Row costRow(String field, Cost cost) {
        return new Row()
                .add(field, cost.name())
                .add("shaders", cost.shaders())
                .add("variants", cost.variants())
                .add("uniquePrograms", cost.uniquePrograms())
                .add("codeSize", cost.codeSize());
    }

    private static Row keywordRow(KeywordCost keyword) {
        return costRow("keyword", keyword.cost())
                .addWord("scope", keyword.scope())
                .add("setByEngine", keyword.setByEngine())
                .add("savedBytes", keyword.savedBytes())
                .add("effect", keyword.effect());
    }

    private static Row countRow(KeywordCount count) {
        Asset shader = count.shader();
        return (shader == null ? new Row() : Row.of(shader))
                .add("scope", count.isGlobal() ? "global" : "local")
                .addOrNull("shader", count.shaderName())
                .add("unityVersion", count.unityVersion())
                .add("keywords", count.keywords())
                .add("limit", count.limit().isPresent() ? count.limit().getAsLong() : null)
                .add("overLimit", count.isOverLimit());
    }

    private static Row copyRow(ShaderCopy copy) {
        return Row.of(copy.shader())
                .add("shader", copy.name())
                .add("copies", copy.copies())
                .add("differs", copy.differs())
                .add("variantSet", copy.variantSet())
                .add("variants", copy.variants())
                .add("lackedVariants", copy.lackedVariants())
                .add("lackedKeywords", copy.lackedKeywords());
    }
}
