package io.unbundle.analysis.diff;

import io.unbundle.analysis.facts.BuildFacts;
import io.unbundle.analysis.facts.ObjectFacts;
import io.unbundle.analysis.facts.OpenFacts;
import io.unbundle.analysis.graph.Role;
import io.unbundle.analysis.internal.Digest;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** One of the two builds, and the marks by which its objects are recognized in the other. Each mark is a hash. */
final class ComparedBuild {
    final BuildFacts build;
    final ObjectFacts graph;
    /** The mark of each serialized file. */
    private final long[] places;

    private final List<List<ObjectFacts.File>> filesByBundle = new ArrayList<>();

    ComparedBuild(BuildFacts build) {
        this.build = build;
        graph = build.objects();
        places = new long[graph.files().size()];
        build.bundles().forEach(bundle -> filesByBundle.add(new ArrayList<>(1)));
        graph.files().forEach(file -> filesByBundle.get(file.bundle()).add(file));
    }

    /**
     * Marks the files, once the bundles are paired.
     *
     * @param partners gives a bundle's number in the other build, or {@link PairTable#NONE}
     * @param marks gives a bundle's mark, which is equal for two that are paired
     */
    void place(ComparedBuild other, IntUnaryOperator partners, IntToLongFunction marks) {
        int position = 0;
        for (int bundle = 0; bundle < filesByBundle.size(); bundle++) {
            int partner = partners.applyAsInt(bundle);
            Set<String> partnerFiles = new HashSet<>();
            if (partner != PairTable.NONE) {
                other.filesByBundle.get(partner).forEach(file -> partnerFiles.add(file.name()));
            }
            for (ObjectFacts.File file : filesByBundle.get(bundle)) {
                // A file's name follows from its bundle's, and so may change with it.
                String name = file.name();
                String lasting = partnerFiles.contains(name) ? name : name.endsWith(".sharedAssets") ? "." : "";
                places[position++] = Digest.mix(marks.applyAsLong(bundle), Digest.of(lasting));
            }
        }
    }

    String firstFileOf(int bundle) {
        return filesByBundle.get(bundle).isEmpty()
                ? ""
                : filesByBundle.get(bundle).get(0).name();
    }

    IntStream objectsOf(int bundle) {
        return filesByBundle.get(bundle).stream()
                .flatMapToInt(file -> IntStream.range(file.start(), file.start() + file.count()));
    }

    ObjectFacts.File fileOf(int object) {
        return graph.files().get(graph.fileOf(object));
    }

    /** Reads an object, unless its build is an index. A failure is a problem of the build. */
    <T> Optional<T> read(int object, Function<Asset, T> reading) {
        return build instanceof OpenFacts open
                ? graph.asset(object).flatMap(asset -> open.build().attempt(asset, () -> reading.apply(asset)))
                : Optional.empty();
    }

    ObjectPlace describe(int object) {
        ObjectFacts.File file = fileOf(object);
        String source = build.bundles().get(file.bundle()).source();
        return new ObjectPlace(source, file.name(), graph.pathId(object), graph.id(object), graph.container(object));
    }

    /** The bundle and file, which are equal for two that are paired. */
    long place(int object) {
        return places[graph.fileOf(object)];
    }

    /** The paths that it is loaded by, or 0 if there are none. */
    long paths(int object) {
        long paths = 0;
        for (long path : graph.paths(object)) {
            paths += path;
        }
        return paths;
    }

    long type(int object) {
        return graph.classId(object);
    }

    /** The class and name. A component goes by its game object's name if it is a transform, and else by its script. */
    long label(int object) {
        int classId = graph.classId(object);
        int named = graph.role(object) == Role.TRANSFORM ? graph.owner(object) : object;
        if (graph.role(object) == Role.COMPONENT && MonoBehaviour.TYPE.includes(classId)) {
            int[] links = graph.links(object);
            named = links.length > 1 && links[1] >= 0 ? links[1] : object;
        }
        return Digest.mix(classId, isTable(object) ? 0 : Digest.of(graph.name(named)));
    }

    long pathId(int object) {
        return graph.pathId(object);
    }

    boolean hasLastingId(int object) {
        return Asset.isLastingId(pathId(object));
    }

    boolean isTable(int object) {
        return graph.role(object) == Role.TABLE;
    }

    /** Tells whether an object is no part of a game object above it. */
    boolean isTop(int object) {
        return graph.top(object) == object;
    }
}
