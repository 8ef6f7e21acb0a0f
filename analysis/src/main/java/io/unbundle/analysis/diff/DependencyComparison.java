package io.unbundle.analysis.diff;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Dependencies;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Compares what a bundle needed with what it needs, whether or not each build has the bundles that are needed. */
final class DependencyComparison {
    private final Dependencies before;
    private final Dependencies after;
    private final BundlePairing pairing;

    /** Declarations come from catalogs too, so against a copy that lacks the catalog they prove nothing. */
    private final boolean withDeclared;

    /** A bundle that is needed. If it is missing, only one of its name and its serialized file's may be known. */
    private record Need(String name, String file) {}

    DependencyComparison(Build before, Build after, BundlePairing pairing) {
        this.before = before.dependencies();
        this.after = after.dependencies();
        this.pairing = pairing;
        withDeclared = before.catalogs().isEmpty() == after.catalogs().isEmpty();
    }

    BundleChange describe(Change change, Optional<Bundle> old, Bundle fresh) {
        List<Need> needs = needsOf(after, fresh, UnaryOperator.identity());
        List<Need> needed = old.map(bundle -> needsOf(
                        before, bundle, other -> pairing.partnerOf(other).orElse(other)))
                .orElse(List.of());
        return new BundleChange(change, old, Optional.of(fresh), minus(needs, needed), minus(needed, needs));
    }

    private List<Need> needsOf(Dependencies dependencies, Bundle bundle, UnaryOperator<Bundle> inNewBuild) {
        List<Need> needs = new ArrayList<>();
        for (Bundle needed : withDeclared ? dependencies.of(bundle) : dependencies.referencedBy(bundle)) {
            Bundle now = inNewBuild.apply(needed);
            needs.add(
                    new Need(now.relativePath(), BundlePairing.firstFileOf(now).toLowerCase(Locale.ROOT)));
        }
        for (Dependencies.Missing missing : dependencies.missing(bundle)) {
            if (withDeclared || !missing.file().isEmpty()) {
                needs.add(new Need(missing.name(), missing.file().toLowerCase(Locale.ROOT)));
            }
        }
        return needs;
    }

    private static List<String> minus(List<Need> needs, List<Need> others) {
        Set<String> known = new HashSet<>();
        others.forEach(other -> known.addAll(List.of(other.name, other.file)));
        known.remove("");
        return needs.stream()
                .filter(need -> !known.contains(need.name) && !known.contains(need.file))
                .map(Need::name)
                .sorted()
                .toList();
    }
}
