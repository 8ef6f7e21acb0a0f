package io.unbundle.export.mesh;

import io.unbundle.Problem;
import io.unbundle.error.UnbundleException;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** What a prefab refers to but its file cannot hold, so that nothing is left out silently. */
final class PrefabLosses {
    private static final int MOST_NAMED = 3;

    private final Set<String> lines = new LinkedHashSet<>();
    private final Map<String, Set<Asset>> clipsByLoss = new LinkedHashMap<>();
    private boolean reportedProblems;

    /** Resolves a reference, and notes it if it is not null and yet leads nowhere. */
    Optional<Asset> follow(Asset owner, Value field, String kind) {
        Optional<Asset> target = owner.resolve(field);
        Reference reference = field.asReference();
        if (target.isEmpty() && !reference.isNull()) {
            String file = owner.file()
                    .external(reference.fileId())
                    .map(External::name)
                    .orElse(owner.file().name());
            add(kind + " " + reference.pathId() + " of " + file + " is not in the build");
        }
        return target;
    }

    /** Reads a part that the file can do without. If that fails, it is noted and added to the build's problems. */
    <T> Optional<T> attempt(Asset part, Supplier<T> read) {
        try {
            return Optional.of(read.get());
        } catch (UnbundleException e) {
            part.file().context().report(e.at(part.location()));
            reportedProblems = true;
            boolean isOwn = e.location().isEmpty() || e.location().equals(part.location());
            add(part.type() + " " + part.name() + " is left out: "
                    + (isOwn ? e.reason() : Problem.of("", e).withoutRemedy()));
            return Optional.empty();
        }
    }

    boolean reportedProblems() {
        return reportedProblems;
    }

    void add(String line) {
        lines.add(line);
    }

    /** Notes that a clip goes without something, such as "translations of human bones". All such clips share a line. */
    void add(Asset clip, String loss) {
        clipsByLoss.computeIfAbsent(loss, key -> new LinkedHashSet<>()).add(clip);
    }

    List<String> lines() {
        List<String> all = new ArrayList<>(lines);
        clipsByLoss.forEach((loss, clips) -> all.add(loss + " are left out of "
                + clips.stream().limit(MOST_NAMED).map(Asset::name).collect(Collectors.joining(", "))
                + (clips.size() > MOST_NAMED ? " and " + (clips.size() - MOST_NAMED) + " more" : "")));
        return List.copyOf(all);
    }
}
