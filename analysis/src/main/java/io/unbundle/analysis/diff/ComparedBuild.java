package io.unbundle.analysis.diff;

import io.unbundle.Bundle;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.graph.Role;
import io.unbundle.analysis.internal.Digest;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** One of the two builds, and the marks by which its objects are recognized in the other. Each mark is a hash. */
final class ComparedBuild {
    final ObjectGraph graph;

    private final Map<SerializedFile, Long> places = new HashMap<>();

    ComparedBuild(ObjectGraph graph, BundlePairing bundles, boolean isNew) {
        this.graph = graph;
        for (Bundle bundle : graph.build().bundles()) {
            Optional<Bundle> partner = bundles.partnerOf(bundle);
            String pair = isNew ? bundle.source() : partner.map(Bundle::source).orElse("\0" + bundle.source());
            Set<String> partnerFiles = new HashSet<>();
            partner.ifPresent(other -> other.files().forEach(file -> partnerFiles.add(file.name())));
            for (SerializedFile file : bundle.files()) {
                // A file's name follows from its bundle's, and so may change with it.
                String name = file.name();
                String lasting = partnerFiles.contains(name) ? name : name.endsWith(".sharedAssets") ? "." : "";
                places.put(file, Digest.mix(Digest.of(pair), Digest.of(lasting)));
            }
        }
    }

    /** The bundle and file, which are equal for two that are paired. */
    long place(int object) {
        return Objects.requireNonNull(places.get(graph.asset(object).file()));
    }

    /** The paths that it is loaded by, or 0 if there are none. */
    long paths(int object) {
        long paths = 0;
        for (String path : graph.asset(object).containers()) {
            paths += Digest.of(path);
        }
        return paths;
    }

    long type(int object) {
        return graph.asset(object).classId();
    }

    /** The class and name. A component goes by its game object's name if it is a transform, and else by its script. */
    long label(int object) {
        Asset asset = graph.asset(object);
        int named = graph.role(object) == Role.TRANSFORM ? graph.owner(object) : object;
        if (graph.role(object) == Role.COMPONENT && asset.is(MonoBehaviour.TYPE)) {
            int[] links = graph.links(object);
            named = links.length > 1 && links[1] >= 0 ? links[1] : object;
        }
        return Digest.mix(asset.classId(), graph.role(object) == Role.TABLE ? 0 : Digest.of(graph.name(named)));
    }

    long pathId(int object) {
        return graph.asset(object).pathId();
    }

    /** Tells whether an object is no part of a game object above it. */
    boolean isTop(int object) {
        return graph.top(object) == object;
    }
}
