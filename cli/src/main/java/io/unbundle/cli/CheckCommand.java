package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.analysis.rules.Baseline;
import io.unbundle.analysis.rules.CheckResult;
import io.unbundle.analysis.rules.Finding;
import io.unbundle.analysis.rules.Rules;
import io.unbundle.error.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        preprocessor = CheckArguments.class,
        description = "Fail on missing bundles, dangling references, wrong CRCs and your own rules.")
final class CheckCommand extends BuildCommand {
    @SuppressWarnings("UnusedVariable") // CheckArguments reads it.
    @Option(names = "--config", paramLabel = "FILE", description = "Take rules, budgets and options from a TOML file.")
    private @Nullable Path config;

    @Mixin
    private RuleOptions ruleOptions;

    @Option(
            names = "--previous",
            paramLabel = "PATH",
            description = "The build that growth and the patch are measured from, or its index; may be repeated.")
    private List<Path> previous = new ArrayList<>();

    @Option(names = "--baseline", paramLabel = "FILE", description = "Accept the findings that this file lists.")
    private @Nullable Path baseline;

    @Option(names = "--update-baseline", description = "Write all present findings to the --baseline file, and pass.")
    private boolean updateBaseline;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the result as JUnit XML.")
    private @Nullable Path junit;

    @Mixin
    private Overwrite overwrite;

    @Mixin
    private MarkdownOption format;

    /** The rules of the {@code --config} file, which {@link CheckArguments} reads before the options are parsed. */
    Rules rules = new Rules();

    @Override
    boolean printsMarkdown() {
        return format.markdown;
    }

    @Override
    void run(Build build) {
        if (updateBaseline && (baseline == null || !filters.isEmpty())) {
            throw new UsageException("--update-baseline needs --baseline FILE, and takes no filter");
        }
        ruleOptions.applyTo(rules);
        Baseline known = baseline == null || (updateBaseline && Files.notExists(baseline))
                ? Baseline.EMPTY
                : Baseline.read(baseline);
        if (!filters.isEmpty()) {
            rules.only(new HashSet<>(build.select(filters.withScenes(build)))::contains);
        }
        requireSelection(build);
        CheckResult result = check(build);
        if (updateBaseline && baseline != null) {
            known = known.updatedBy(result);
            known.write(baseline);
        }
        result = result.accepting(known);
        if (junit != null) {
            result.writeJUnit(junit, overwrite.options());
        }
        console().decide(result.isComplete(), !result.findings().isEmpty());
        print(result);
    }

    private CheckResult check(Build build) {
        if (previous.isEmpty()) {
            return rules.check(build);
        }
        try (OldBuild old = new OldBuild(this, previous, build, buildOptions())) {
            return old.apply(rules::previous, rules::previous).check(build);
        }
    }

    private void print(CheckResult result) {
        try (RowPrinter rows = rows("rule key message").complete(result.isComplete())) {
            for (Finding finding : result.findings()) {
                rows.print(new Row()
                        .add("rule", finding.rule().toString())
                        .add("key", printsData() ? finding.key() : finding.title())
                        .addOrNull("folder", finding.folder())
                        .addOrNull("source", finding.source())
                        .add("message", finding.message())
                        .add("amount", finding.rule().hasAmount() ? finding.amount() : null)
                        .add("memorySaved", finding.memorySaved())
                        .add("downloadSaved", finding.downloadSaved()));
            }
        }
        if (result.isComplete()) {
            String accepted = baseline == null
                    ? ""
                    : ". Accepted by the baseline: " + result.accepted().size();
            String summary = "Checked " + AmountText.count(result.rules().size(), "rule") + " on "
                    + AmountText.count(result.bundles().size(), "bundle") + ", with "
                    + AmountText.count(result.catalogs().size(), "catalog") + " and "
                    + AmountText.count(result.crcs(), "CRC")
                    + ". Findings: " + result.findings().size() + accepted + ".";
            if (printsData()) {
                console().flush();
                console().problem(summary);
            } else {
                say(summary);
            }
        }
    }
}
