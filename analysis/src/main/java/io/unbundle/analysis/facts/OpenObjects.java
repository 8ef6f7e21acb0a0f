package io.unbundle.analysis.facts;

import io.unbundle.Bundle;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.graph.OutsideTarget;
import io.unbundle.analysis.graph.Role;
import io.unbundle.analysis.internal.Digest;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.shader.Shader;
import io.unbundle.shader.ShaderVariant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The objects of a build that is open and scanned. */
final class OpenObjects implements ObjectFacts {
    private static final long[] NO_PATHS = {};

    private final ObjectGraph graph;
    private final List<File> files = new ArrayList<>();
    /** The position in {@link #files} of each file of the graph, which has only those that hold an object. */
    private final int[] positions;

    OpenObjects(ObjectGraph graph) {
        this.graph = graph;
        List<Bundle> bundles = graph.build().bundles();
        int start = 0;
        for (int bundle = 0; bundle < bundles.size(); bundle++) {
            for (SerializedFile file : bundles.get(bundle).files()) {
                int count = (int) graph.objectsOf(file).count();
                files.add(new File(bundle, file.name(), start, count));
                start += count;
            }
        }
        positions = IntStream.range(0, files.size())
                .filter(file -> files.get(file).count() > 0)
                .toArray();
    }

    @Override
    public List<File> files() {
        return files;
    }

    @Override
    public int size() {
        return graph.size();
    }

    @Override
    public int fileOf(int object) {
        return positions[graph.fileOf(object)];
    }

    @Override
    public int[] select(Predicate<Asset> filter) {
        return graph.indexesOf(filter);
    }

    @Override
    public Optional<Asset> asset(int object) {
        return Optional.of(graph.asset(object));
    }

    @Override
    public String id(int object) {
        return graph.asset(object).id();
    }

    @Override
    public long pathId(int object) {
        return graph.asset(object).pathId();
    }

    @Override
    public int classId(int object) {
        return graph.asset(object).classId();
    }

    @Override
    public String name(int object) {
        return graph.name(object);
    }

    @Override
    public String ownerName(int object) {
        return graph.name(graph.owner(object));
    }

    @Override
    public String container(int object) {
        return graph.asset(object).container();
    }

    @Override
    public long[] paths(int object) {
        List<String> paths = graph.asset(object).containers();
        return paths.isEmpty() ? NO_PATHS : paths.stream().mapToLong(Digest::of).toArray();
    }

    @Override
    public long totalSize(int object) {
        return graph.totalSize(object);
    }

    @Override
    public boolean isRead(int object) {
        return graph.isRead(object);
    }

    @Override
    public Role role(int object) {
        return graph.role(object);
    }

    @Override
    public int owner(int object) {
        return graph.owner(object);
    }

    @Override
    public int top(int object) {
        return graph.top(object);
    }

    @Override
    public int[] links(int object) {
        return graph.links(object);
    }

    @Override
    public OutsideTarget outside(int link) {
        return graph.outside(link);
    }

    @Override
    public long fingerprint(int object) {
        return graph.fingerprint(object);
    }

    @Override
    public long namelessFingerprint(int object) {
        return graph.namelessFingerprint(object);
    }

    @Override
    public long ownHash(int object) {
        return graph.ownHash(object);
    }

    @Override
    public long streamHash(int object) {
        return graph.streamHash(object);
    }

    @Override
    public long tableHash(int object) {
        Asset table = graph.asset(object);
        return isRead(object)
                ? graph.build().attempt(table, () -> Tables.hashOf(table)).orElse(0L)
                : 0;
    }

    @Override
    public Optional<List<Variant>> variants(int object) {
        Asset asset = graph.asset(object);
        return graph.build().attempt(asset, () -> {
            Shader shader = asset.as(Shader.TYPE);
            // Before Unity 5.3 a shader is one text, which is compared as a field.
            return (shader.listsVariants() ? shader.variants() : List.<ShaderVariant>of())
                    .stream()
                            .map(variant -> new Variant(
                                    variant.platform(),
                                    variant.subShader(),
                                    variant.pass(),
                                    variant.stage(),
                                    variant.tier(),
                                    variant.keywords(),
                                    Digest.mix(variant.codeSize(), variant.codeCrc32())))
                            .toList();
        });
    }
}
