package io.unbundle.analysis.rules;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Select;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.size.Sizes;
import io.unbundle.error.UsageException;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run of the rules: which are on, the part of a build that they look at, and what they have found. */
final class Inspection {
    /** The key of a finding about the whole build. */
    static final String BUILD = "build";

    private static final int MOST_NAMED = 3;

    final Build build;

    /** The bundles that hold a selected object, in the build's order. */
    final Set<Bundle> bundles = new LinkedHashSet<>();

    /** Those bundles, and all that loading them loads. */
    final Set<Bundle> loaded = new LinkedHashSet<>();

    final BuildFolders folders;

    final boolean wholeBuild;

    private final Set<Rule> rules;
    private final Map<Rule, Long> budgets;
    private final List<Asset> selected;
    private Predicate<Asset> pulledIn = Select.all();
    private @Nullable ReferenceGraph graph;
    private @Nullable Sizes sizes;
    private final List<Finding> findings = new ArrayList<>();

    Inspection(Build build, @Nullable Predicate<Asset> filter, Set<Rule> rules, Map<Rule, Long> budgets) {
        this.build = build;
        this.rules = rules;
        this.budgets = budgets;
        wholeBuild = filter == null;
        selected = filter == null ? List.of() : build.select(filter);
        folders = new BuildFolders(build.bundles());
        if (wholeBuild) {
            bundles.addAll(build.bundles());
            loaded.addAll(bundles);
        } else {
            requireAny(selected, "the filter selects no object");
            selected.forEach(asset -> bundles.add(build.bundleOf(asset.file())));
            loaded.addAll(build.dependencies().loadOrder(bundles));
        }
    }

    /** Tells whether any of some rules is on. */
    boolean checks(Rule... some) {
        return checksAny(List.of(some));
    }

    boolean checksAny(List<Rule> some) {
        return !Collections.disjoint(rules, some);
    }

    long budgetOf(Rule rule) {
        return budgets.getOrDefault(rule, Long.MAX_VALUE);
    }

    /** Refuses to check nothing, unless that may be due to what could not be read, which fails the check anyway. */
    void requireAny(Collection<?> matches, String otherwise) {
        if (matches.isEmpty() && build.problems().isEmpty()) {
            throw new UsageException(otherwise + ", so nothing would be checked");
        }
    }

    <T> List<T> requireAny(List<T> matches, Scope scope) {
        requireAny(matches, "nothing matches " + scope);
        return matches;
    }

    /** Adds what the selected objects pull in: a prefab's components, materials and textures have no path to select. */
    void followSelection(ReferenceGraph scanned) {
        graph = scanned;
        if (!wholeBuild) {
            pulledIn = pulledInBy(selected);
        }
    }

    /** Returns the graph, and scans the build unless that has been done. */
    ReferenceGraph graph() {
        graph = graph == null ? ReferenceGraph.of(build) : graph;
        return graph;
    }

    Sizes sizes() {
        sizes = sizes != null ? sizes : graph == null ? Sizes.of(build) : Sizes.of(graph);
        return sizes;
    }

    Predicate<Asset> pulledInBy(List<Asset> starts) {
        ObjectGraph objects = ObjectGraph.of(graph());
        BitSet reached = new BitSet();
        IntStream.of(objects.reachedFrom(
                        starts.stream().mapToInt(objects::indexOf).filter(object -> object >= 0)))
                .forEach(reached::set);
        return asset -> objects.indexOf(asset) >= 0 && reached.get(objects.indexOf(asset));
    }

    boolean selects(Asset asset) {
        return pulledIn.test(asset);
    }

    /** Adds a finding, unless its rule is off. */
    void add(Finding finding) {
        if (rules.contains(finding.rule())) {
            findings.add(finding);
        }
    }

    void add(Rule rule, String key, String source, String message, long amount) {
        add(new Finding(rule, key, source, message, amount, folders.folderOf(source), 0, 0));
    }

    void add(Rule rule, String key, String source, String message) {
        add(rule, key, source, message, 0);
    }

    void budget(Rule rule, String key, String source, long amount, String unit) {
        budget(rule, key, source, amount, unit, budgetOf(rule));
    }

    /** Adds a finding if an amount is over its budget. */
    void budget(Rule rule, String key, String source, long amount, String unit, long budget) {
        if (amount > budget) {
            String message = String.format(Locale.ROOT, "%,d %s, over the budget of %,d", amount, unit, budget);
            add(rule, key, source, message, amount);
        }
    }

    String keyOf(Asset asset, String name) {
        return FindingKeys.of(build.bundleOf(asset.file()), asset, name);
    }

    /** Names the first few of some bundles. */
    static String some(Collection<Bundle> bundles) {
        String named =
                bundles.stream().limit(MOST_NAMED).map(Bundle::relativePath).collect(Collectors.joining(", "));
        return bundles.size() <= MOST_NAMED ? named : named + " and " + (bundles.size() - MOST_NAMED) + " more";
    }

    CheckResult result(int crcs) {
        List<Finding> sorted = findings.stream()
                .distinct()
                .sorted(Comparator.comparing(Finding::rule))
                .toList();
        // Catalogs are read late, and one that cannot be is a problem.
        List<String> catalogs = checks(Rule.MISSING_BUNDLE, Rule.CRC) ? build.catalogs() : List.of();
        return new CheckResult(
                List.copyOf(rules), sorted, List.of(), build.problems(), List.copyOf(loaded), catalogs, crcs);
    }
}
