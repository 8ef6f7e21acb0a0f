package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.analysis.variants.NeededVariant;
import io.unbundle.analysis.variants.StrippingCandidate;
import io.unbundle.analysis.variants.VariantAudit;
import io.unbundle.analysis.variants.VariantFinding;
import io.unbundle.analysis.variants.Verdict;
import io.unbundle.serialized.Asset;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Prints which variants are missing, which are wasted, and which the materials need. */
record ShaderAuditRows(
        Build build, BuildCommand command, Predicate<Asset> filter, VariantAudit audit, SectionPrinter out) {
    private static final int CANDIDATES_IN_TABLE = 20;

    void printFindings() {
        List<VariantFinding> findings = audit.findings(filter);
        List<StrippingCandidate> candidates = audit.strippingCandidates(filter);
        command.requireSelection(build);
        command.console().decide(build.problems().isEmpty(), count(findings, Verdict.MISSING) > 0);
        if (!command.printsData()) {
            printTables(findings, candidates);
        } else {
            out.print("", findings, ShaderAuditRows::findingRow, command.jsonRows());
            out.print("", candidates, ShaderAuditRows::candidateRow, command.jsonRows());
        }
    }

    void printNeeded() {
        out.print(
                "",
                audit.neededVariants(filter),
                ShaderAuditRows::neededRow,
                command.rows("shader passType materials shipped keywords")
                        .whole("keywords")
                        .total("variant"));
        long without = withoutShader(audit, filter).count();
        if (without > 0) {
            command.console().flush();
            command.console()
                    .problem("materials left out because their shader was not found: " + without
                            + "; --audit names them");
        }
    }

    /** Returns the findings about materials whose shader is not among the files. */
    static Stream<VariantFinding> withoutShader(VariantAudit audit, Predicate<Asset> filter) {
        return audit.findings(filter).stream()
                .filter(finding -> finding.passType().isEmpty() && finding.shader() == null);
    }

    private void printTables(List<VariantFinding> findings, List<StrippingCandidate> candidates) {
        out.print(
                "",
                findings.stream()
                        .filter(finding -> isNarrowed() || finding.verdict() != Verdict.PRESENT)
                        .sorted(Comparator.comparing(VariantFinding::verdict).reversed())
                        .toList(),
                // Each missing variant is a job to do, and keeps its line.
                finding -> findingRow(finding).add("alone", finding.verdict() == Verdict.MISSING ? finding : null),
                command.rows("verdict count name shader source reason")
                        .unlessEmpty("shader")
                        .fold("verdict", "reason", "alone"));
        out.print(
                "Stale keywords, which the shader does not have:",
                findings.stream()
                        .filter(finding -> !finding.staleKeywords().isEmpty())
                        .toList(),
                ShaderAuditRows::findingRow,
                command.rows("name shader staleKeywords").fold("shader", "staleKeywords"));
        // A keyword and its only set of keywords would be the same line twice.
        Set<List<?>> shown = new HashSet<>();
        for (StrippingCandidate.Kind kind : StrippingCandidate.Kind.values()) {
            printCandidates(
                    kind,
                    candidates.stream()
                            .filter(candidate -> candidate.kind() == kind)
                            .filter(candidate ->
                                    shown.add(List.of(candidate.shader(), candidate.keywords(), candidate.variants())))
                            .toList());
        }
        out.note(count(findings, Verdict.PRESENT) + " present, " + count(findings, Verdict.MISSING) + " missing, "
                + count(findings, Verdict.CANNOT_TELL) + " cannot tell");
    }

    private void printCandidates(StrippingCandidate.Kind kind, List<StrippingCandidate> all) {
        boolean cut = !isNarrowed() && all.size() > CANDIDATES_IN_TABLE;
        out.print(
                (kind == StrippingCandidate.Kind.KEYWORD ? "Keywords" : "Variants")
                        + " that no material or collection asks for, though a script may"
                        + (cut ? " (the largest of " + all.size() + "; --json or --name lists all):" : ":"),
                cut ? all.subList(0, CANDIDATES_IN_TABLE) : all,
                ShaderAuditRows::candidateRow,
                command.rows("shader shaderIsUsed variants savedBytes keywords").whole("keywords"));
    }

    /** Whoever names a material wants its answer, also if all is well. */
    private boolean isNarrowed() {
        return !command.filters.isEmpty();
    }

    private static long count(List<VariantFinding> findings, Verdict verdict) {
        return findings.stream().filter(finding -> finding.verdict() == verdict).count();
    }

    private static Row findingRow(VariantFinding finding) {
        Asset shader = finding.shader();
        return Row.of(finding.asset())
                .add("kind", finding.passType().isEmpty() ? "material" : "collection")
                .add("name", finding.name())
                .addOrNull("shader", finding.shaderName())
                .add("shaderId", shader == null ? null : shader.id())
                .addOrNull("passType", finding.passType())
                .add("keywords", finding.keywords())
                .add("staleKeywords", finding.staleKeywords())
                .add("verdict", finding.verdict())
                .add("cause", finding.cause())
                .add("reason", finding.reason());
    }

    private static Row candidateRow(StrippingCandidate candidate) {
        return Row.of(candidate.shader())
                .add("kind", "unused-" + candidate.kind())
                .add("shader", candidate.shaderName())
                .add("keywords", candidate.keywords())
                .add("variants", candidate.variants())
                .add("savedBytes", candidate.savedBytes())
                .add("shaderIsUsed", candidate.shaderIsUsed());
    }

    private static Row neededRow(NeededVariant variant) {
        return new Row()
                .add("shader", variant.shader())
                .add("passType", variant.passType())
                .add("passTypeId", variant.passType().id())
                .add("keywords", variant.keywords())
                .add("materials", variant.materials())
                .add("shipped", variant.shipped());
    }
}
