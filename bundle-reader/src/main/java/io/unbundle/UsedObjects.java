package io.unbundle;

import io.unbundle.error.ProblemKind;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Reference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Follows references from some objects, and reads no others. */
final class UsedObjects {
    private final Build build;
    private final Set<Asset> reached;
    private final List<Asset> fresh;

    private UsedObjects(Build build, List<Asset> starts) {
        this.build = build;
        reached = new HashSet<>(starts);
        fresh = new ArrayList<>(starts);
    }

    /** Returns the objects and all that they lead to. */
    static Set<Asset> from(Build build, List<Asset> starts) {
        UsedObjects used = new UsedObjects(build, starts);
        while (!used.fresh.isEmpty()) {
            // Each round goes forwards through a file, which LZMA data needs.
            List<Asset> round = used.fresh.stream()
                    .sorted(Comparator.comparing(Asset::source).thenComparingInt(Asset::position))
                    .toList();
            used.fresh.clear();
            round.forEach(asset -> build.attempt(asset, () -> used.scan(asset)));
        }
        return used.reached;
    }

    private Asset scan(Asset asset) {
        asset.scan((start, end, fileId, pathId) -> follow(asset.file(), new Reference(fileId, pathId)));
        return asset;
    }

    private void follow(SerializedFile file, Reference reference) {
        file.resolve(reference).filter(reached::add).ifPresent(fresh::add);
        int id = reference.fileId();
        if (!reference.isNull()) {
            file.external(id)
                    .filter(external -> file.fileOf(id).isEmpty() && !external.isBuiltIn())
                    .ifPresent(external -> build.report(new Problem(
                            file.location(),
                            "the selected objects need " + external.name() + ", which is not among the open files",
                            ProblemKind.MISSING)));
        }
    }
}
