package io.unbundle.analysis.rules;

import io.unbundle.AbsentBundle;
import io.unbundle.Bundle;
import io.unbundle.Dependencies;
import io.unbundle.UnreferencedBundle;
import io.unbundle.analysis.internal.UnreadFiles;
import io.unbundle.io.SourcePath;
import io.unbundle.serialized.External;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules that bundles' directories and tables settle. */
final class BundleRules {
    private record Lack(String folder, String name) {
        Lack folded() {
            return new Lack(folder, FindingKeys.ofMissing(name).toLowerCase(Locale.ROOT));
        }
    }

    private BundleRules() {}

    /** A missing bundle is one finding for each build, however many bundles and objects need it. */
    static void findMissing(Inspection inspection) {
        Dependencies dependencies = inspection.build.dependencies();
        Map<Lack, Set<Bundle>> neededBy = new LinkedHashMap<>();
        for (Bundle bundle : inspection.loaded) {
            Stream.concat(
                            dependencies.missing(bundle).stream().map(Dependencies.Missing::name),
                            dependencies.of(bundle).stream()
                                    .filter(needed -> inspection.folders.isOfAnotherBuild(needed, bundle))
                                    .map(FindingKeys::of))
                    .forEach(name -> neededBy.computeIfAbsent(
                                    new Lack(inspection.folders.folderOf(bundle.source()), name),
                                    key -> new LinkedHashSet<>())
                            .add(bundle));
        }
        Set<Lack> reported = new HashSet<>();
        UnreadFiles unread = new UnreadFiles(inspection.build);
        neededBy.forEach((lack, needers) -> {
            reported.add(lack.folded());
            String source = needers.iterator().next().source();
            String message = absenceOf(lack.name, source, unread) + "; needed by " + Inspection.some(needers);
            inspection.add(Rule.MISSING_BUNDLE, FindingKeys.ofMissing(lack.name), source, message);
        });
        if (inspection.wholeBuild) {
            for (AbsentBundle absent : inspection.build.absentBundles()) {
                String key = FindingKeys.ofMissing(absent.name());
                if (reported.add(new Lack(inspection.folders.folderOf(absent.listedIn()), absent.name()).folded())) {
                    String message = absenceOf(absent.name(), absent.listedIn(), unread) + "; listed in "
                            + External.baseName(absent.listedIn())
                            + absent.foundAs()
                                    .map(source -> "; a game would not load it from " + source)
                                    .orElse("");
                    inspection.add(Rule.MISSING_BUNDLE, key, absent.listedIn(), message);
                }
            }
        }
    }

    private static String absenceOf(String name, String from, UnreadFiles unread) {
        if (unread.named(name, from).isPresent()) {
            return name + " is there, but cannot be read";
        }
        return name + (unread.mayHold(name) ? " is missing, or is in a file that cannot be read" : " is missing");
    }

    /** The key keeps its hash, since a leftover is never built again, and the next one is a new finding. */
    static void findUnreferenced(Inspection inspection) {
        for (UnreferencedBundle bundle : inspection.build.unreferenced()) {
            String key = SourcePath.of(bundle.relativePath()).inArchive();
            String catalog = External.baseName(bundle.catalog());
            String message = String.format(Locale.ROOT, "%,d bytes that %s does not list", bundle.size(), catalog);
            inspection.add(Rule.UNREFERENCED_BUNDLE, key, bundle.source(), message);
        }
    }

    static void findCycles(Inspection inspection) {
        for (List<Bundle> cycle : inspection.build.dependencies().cycles()) {
            if (cycle.stream().anyMatch(inspection.bundles::contains)
                    && cycle.stream().anyMatch(BundleRules::isAssetBundle)) {
                inspection.add(
                        Rule.CYCLE,
                        cycle.stream().map(FindingKeys::of).sorted().collect(Collectors.joining(", ")),
                        cycle.get(0).source(),
                        cycle.size() + " bundles need each other: " + Inspection.some(cycle));
            }
        }
    }

    /** Of the scopes that hold a bundle, the last sets its budget. */
    static void findOversized(Inspection inspection, Map<Scope, Long> scoped) {
        Map<Bundle, Long> budgets = new HashMap<>();
        scoped.forEach((scope, most) -> inspection
                .requireAny(scope.bundlesIn(inspection.build), scope)
                .forEach(bundle -> budgets.put(bundle, most)));
        for (Bundle bundle : inspection.bundles) {
            long budget = budgets.getOrDefault(bundle, inspection.budgetOf(Rule.BUNDLE_SIZE));
            if (bundle.size() > budget) {
                inspection.budget(
                        Rule.BUNDLE_SIZE, FindingKeys.of(bundle), bundle.source(), bundle.size(), "bytes", budget);
            }
        }
    }

    /** Unity lays out a player's loose files by itself, and they refer to each other freely. */
    private static boolean isAssetBundle(Bundle bundle) {
        return bundle.archive().isPresent();
    }
}
