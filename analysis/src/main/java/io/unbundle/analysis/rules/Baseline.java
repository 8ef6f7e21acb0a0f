package io.unbundle.analysis.rules;

import io.unbundle.error.UnbundleException;
import io.unbundle.error.UsageException;
import io.unbundle.export.output.OverwriteRule;
import io.unbundle.internal.IoErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The findings that a team knows and accepts, kept as a JSON file that people may edit. A finding with an amount is
 * accepted only while it does not grow. Immutable.
 */
public final class Baseline {
    /** This baseline accepts no finding. */
    public static final Baseline EMPTY = new Baseline(List.of());

    /** The entries of each finding, by folder. */
    private final SortedMap<Id, SortedMap<String, Entry>> entries =
            new TreeMap<>(Comparator.comparing(Id::rule).thenComparing(Id::key));

    /**
     * One accepted finding.
     *
     * @param rule its rule
     * @param key its {@link Finding#key}
     * @param upTo the largest amount that is accepted; 0 if the rule has no amounts
     * @param note why it is accepted, in a person's words; may be empty
     * @param folder the one build that it is accepted in; empty for any
     */
    record Entry(Rule rule, String key, long upTo, String note, String folder) {}

    private record Id(Rule rule, String key) {
        /** macOS hands out file names with their accents apart, and other systems do not. */
        Id {
            key = Normalizer.normalize(key.strip(), Normalizer.Form.NFC);
        }
    }

    /** Makes a baseline of entries. Of two for one finding, that with the larger amount holds. */
    private Baseline(List<Entry> accepted) {
        for (Entry entry : accepted) {
            entries.computeIfAbsent(new Id(entry.rule, entry.key), id -> new TreeMap<>())
                    .merge(entry.folder, entry, (some, other) -> other.upTo > some.upTo ? other : some);
        }
    }

    /**
     * Reads a baseline file.
     *
     * @throws UnbundleException with the line and the cause, if it is no baseline or one of a later release
     * @throws java.io.UncheckedIOException if the file cannot be read
     */
    public static Baseline read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new Baseline(BaselineJson.read(in));
        } catch (UnbundleException e) {
            throw e.at(file.toString());
        } catch (IOException e) {
            throw IoErrors.cannotRead(file, e);
        }
    }

    /** Returns the entries, by rule and key. */
    List<Entry> entries() {
        return entries.values().stream()
                .flatMap(byFolder -> byFolder.values().stream())
                .toList();
    }

    /** Returns the entry about a finding, whether or not its amount is enough. */
    Optional<Entry> entryFor(Finding finding) {
        Map<String, Entry> byFolder =
                entries.getOrDefault(new Id(finding.rule(), finding.key()), Collections.emptySortedMap());
        return byFolder.values().stream()
                .filter(entry -> isIn(finding, entry.folder))
                .min(Comparator.comparingLong(Entry::upTo))
                .or(() -> Optional.ofNullable(byFolder.get("")));
    }

    /** A build that is checked alone has no folder in its findings, and is known by its path. */
    private static boolean isIn(Finding finding, String folder) {
        return !folder.isEmpty()
                && (finding.folder().isEmpty()
                        ? BuildFolders.isIn(finding.source(), folder)
                        : finding.folder().equals(folder));
    }

    /** Tells whether a finding is listed, and has not grown. */
    public boolean accepts(Finding finding) {
        return entryFor(finding).filter(entry -> finding.amount() <= entry.upTo).isPresent();
    }

    /**
     * Returns a baseline that accepts all of a result's findings at their present amounts. Notes stay. Entries that
     * were not found again go, unless their rule or folder was not checked or the result is incomplete.
     */
    public Baseline updatedBy(CheckResult result) {
        List<String> checkedFolders = entries().stream()
                .map(Entry::folder)
                .distinct()
                .filter(folder ->
                        result.bundles().stream().anyMatch(bundle -> BuildFolders.isIn(bundle.source(), folder)))
                .toList();
        List<Entry> updated = new ArrayList<>();
        Stream.concat(result.findings().stream(), result.accepted().stream())
                .map(finding -> new Entry(
                        finding.rule(),
                        finding.key(),
                        finding.amount(),
                        entryFor(finding).map(Entry::note).orElse(""),
                        checkedFolders.stream()
                                .filter(folder -> isIn(finding, folder))
                                .findFirst()
                                .orElse(finding.folder())))
                .forEach(updated::add);
        entries().stream()
                .filter(entry -> !result.isComplete()
                        || !result.rules().contains(entry.rule)
                        || !(entry.folder.isEmpty() || checkedFolders.contains(entry.folder)))
                .forEach(updated::add);
        return new Baseline(updated);
    }

    /**
     * Writes the file, sorted and with one entry a line. An existing file is replaced only by a complete one, and only
     * if it is a baseline or {@link java.nio.file.StandardCopyOption#REPLACE_EXISTING} is given.
     *
     * @throws java.io.UncheckedIOException if the file cannot be written
     * @throws UsageException if another file is in the way
     */
    public void write(Path file, CopyOption... options) {
        OverwriteRule outputs = OverwriteRule.recognized(Baseline::isBaseline, options);
        outputs.write(outputs.prepare(file), out -> BaselineJson.write(entries(), out));
    }

    /** People are meant to edit a baseline, and {@link #updatedBy} carries their notes over. */
    private static boolean isBaseline(Path file) {
        try {
            read(file);
            return true;
        } catch (UnbundleException e) {
            return false;
        }
    }
}
