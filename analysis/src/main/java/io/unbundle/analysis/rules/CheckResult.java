package io.unbundle.analysis.rules;

import io.unbundle.Bundle;
import io.unbundle.Problem;
import io.unbundle.error.UsageException;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What {@link Rules#check} found.
 *
 * @param rules the rules that were checked
 * @param findings the breaches that no baseline accepts, by rule and then in the build's order
 * @param accepted the breaches that the baseline accepts
 * @param problems what could not be read, and so was not checked
 * @param bundles the bundles that were checked
 * @param catalogs the sources of the Addressables catalogs that they were compared with
 * @param crcs how many CRCs from catalogs and manifests were compared
 */
public record CheckResult(
        List<Rule> rules,
        List<Finding> findings,
        List<Finding> accepted,
        List<Problem> problems,
        List<Bundle> bundles,
        List<String> catalogs,
        int crcs) {
    /** Creates a result with copies of the lists. */
    public CheckResult {
        rules = List.copyOf(rules);
        findings = List.copyOf(findings);
        accepted = List.copyOf(accepted);
        problems = List.copyOf(problems);
        bundles = List.copyOf(bundles);
        catalogs = List.copyOf(catalogs);
    }

    /** Returns a result that has not passed, to write over an earlier one before a check that may fail to finish. */
    public static CheckResult unfinished() {
        List<Problem> problems = List.of(new Problem("check", "it did not finish"));
        return new CheckResult(List.of(), List.of(), List.of(), problems, List.of(), List.of(), 0);
    }

    /** Returns this result with the findings that a baseline accepts set aside. */
    public CheckResult accepting(Baseline baseline) {
        List<Finding> open = new ArrayList<>();
        List<Finding> known = new ArrayList<>(accepted);
        for (Finding finding : findings) {
            if (baseline.accepts(finding)) {
                known.add(finding);
            } else {
                open.add(baseline.entryFor(finding)
                        .map(entry -> grown(finding, entry))
                        .orElse(finding));
            }
        }
        return new CheckResult(rules, open, known, problems, bundles, catalogs, crcs);
    }

    private static Finding grown(Finding finding, Baseline.Entry entry) {
        String message = String.format(Locale.ROOT, "%s; the baseline accepts %,d", finding.message(), entry.upTo());
        return new Finding(
                finding.rule(),
                finding.key(),
                finding.source(),
                message,
                finding.amount(),
                finding.folder(),
                finding.memorySaved(),
                finding.downloadSaved());
    }

    /** Tells whether everything could be read. If not, there may be more findings. */
    public boolean isComplete() {
        return problems.isEmpty();
    }

    /** Tells whether everything could be read and there is no finding. */
    public boolean passed() {
        return isComplete() && findings.isEmpty();
    }

    /**
     * Writes JUnit XML with a suite for each rule. A finding is a failure, an accepted one is skipped, and a problem is
     * an error. An existing file is replaced only by a complete one, and only if it is an unchanged result or {@link
     * java.nio.file.StandardCopyOption#REPLACE_EXISTING} is given.
     *
     * @throws java.io.UncheckedIOException if the file cannot be written
     * @throws UsageException if another file is in the way
     */
    public void writeJUnit(Path file, CopyOption... options) {
        JUnitXml.SEAL.write(file, out -> JUnitXml.write(this, out), options);
    }
}
