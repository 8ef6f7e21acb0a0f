package io.unbundle.analysis.facts;

import io.unbundle.Build;
import io.unbundle.analysis.facts.BuildFacts.FileFacts;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The files that a player of one build must fetch to have another: each that it lacks under that path, or has with
 * other bytes.
 *
 * @param files those files of the new build, in its order
 */
public record Patch(List<FileFacts> files) {
    /** Compares on the threads of a build. Only files that have the path and size of an old one are read. */
    public static Patch between(BuildFacts before, BuildFacts after, Build threads) {
        List<FileFacts> olds = before.files();
        List<FileFacts> news = after.files();
        Map<String, List<FileFacts>> byPath = olds.stream().collect(Collectors.groupingBy(FileFacts::path));
        // Two APKs are versions of one file, whatever they are called.
        boolean singleFiles = olds.size() == 1 && news.size() == 1;
        boolean[] kept = new boolean[news.size()];
        threads.forEachIndex(kept.length, i -> {
            FileFacts fresh = news.get(i);
            kept[i] = (singleFiles ? olds : byPath.getOrDefault(fresh.path(), List.of()))
                    .stream()
                            .anyMatch(old -> old.size() == fresh.size()
                                    && old.hash().getAsLong() == fresh.hash().getAsLong());
        });
        return new Patch(IntStream.range(0, kept.length)
                .filter(i -> !kept[i])
                .mapToObj(news::get)
                .toList());
    }

    public long size() {
        return files.stream().mapToLong(FileFacts::size).sum();
    }
}
