package io.unbundle.analysis.diff;

import io.unbundle.Build;
import io.unbundle.FileKind;
import io.unbundle.analysis.diff.PairTable.Ties;
import io.unbundle.analysis.facts.BuildFacts;
import io.unbundle.analysis.facts.BuildFacts.PartFacts;
import io.unbundle.analysis.internal.Digest;
import io.unbundle.io.SourcePath;
import io.unbundle.model.BundleNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares the files that hold no objects. Catalogs and manifests follow from the bundles, and are left out. */
final class FileComparison {
    private final List<PartFacts> olds;
    private final List<PartFacts> news;
    private final PairTable pairs;

    private FileComparison(BuildFacts before, BuildFacts after) {
        olds = partsOf(before);
        news = partsOf(after);
        pairs = new PairTable(olds.size(), news.size());
        match(PartFacts::path, Ties.IN_ORDER);
        match(part -> SourcePath.of(part.path()).inArchive(), Ties.SKIP);
        match(FileComparison::lastingPathOf, Ties.SKIP);
        if (pairs.unpairedOld().length > 0 && pairs.unpairedNew().length > 0) {
            match(part -> part.size() + " " + part.hash().getAsLong(), Ties.IN_ORDER);
        }
    }

    /** Returns the files of the new build that differ, in its order, and then the removed ones. */
    static List<FileChange> of(BuildFacts before, BuildFacts after, Build threads) {
        return new FileComparison(before, after).changes(threads);
    }

    private static List<PartFacts> partsOf(BuildFacts build) {
        return build.files().stream()
                .flatMap(file -> file.parts().stream())
                .filter(part -> part.kind() != FileKind.CATALOGS)
                .toList();
    }

    private static String lastingPathOf(PartFacts part) {
        return BundleNames.lastingPart(SourcePath.of(part.path()).inArchive());
    }

    private void match(Function<PartFacts, String> name, Ties ties) {
        pairs.matchRest(
                old -> Digest.of(name.apply(olds.get(old))), fresh -> Digest.of(name.apply(news.get(fresh))), ties);
    }

    private List<FileChange> changes(Build threads) {
        List<Optional<FileChange>> found = new ArrayList<>(Collections.nCopies(news.size(), Optional.empty()));
        threads.forEachIndex(news.size(), fresh -> found.set(fresh, changeOf(fresh)));
        Stream<FileChange> removed = IntStream.of(pairs.unpairedOld())
                .mapToObj(olds::get)
                .map(old -> new FileChange(
                        Change.REMOVED, old.kind(), old.source(), Optional.of(old.source()), old.downloadSize(), 0));
        return Stream.concat(found.stream().flatMap(Optional::stream), removed).toList();
    }

    private Optional<FileChange> changeOf(int number) {
        PartFacts fresh = news.get(number);
        Optional<PartFacts> before =
                pairs.oldOf(number) == PairTable.NONE ? Optional.empty() : Optional.of(olds.get(pairs.oldOf(number)));
        boolean renamed = before.filter(old -> !lastingPathOf(old).equals(lastingPathOf(fresh)))
                .isPresent();
        if (!renamed
                && before.filter(old -> old.size() == fresh.size()
                                && old.hash().getAsLong() == fresh.hash().getAsLong())
                        .isPresent()) {
            return Optional.empty();
        }
        return Optional.of(new FileChange(
                before.isEmpty() ? Change.ADDED : renamed ? Change.MOVED : Change.CHANGED,
                fresh.kind(),
                fresh.source(),
                before.map(PartFacts::source),
                before.map(PartFacts::downloadSize).orElse(0L),
                fresh.downloadSize()));
    }
}
