package io.unbundle.analysis.facts;

import io.unbundle.Address;
import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Dependencies;
import io.unbundle.DiskFile;
import io.unbundle.FileKind;
import io.unbundle.OtherFile;
import io.unbundle.Problem;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.internal.Digest;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.size.Sizes;
import io.unbundle.internal.Lazy;
import io.unbundle.io.ByteSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The facts of a build that is open. Each is worked out when it is first asked for. */
public final class OpenFacts implements BuildFacts {
    private final Build build;
    private final Supplier<Sizes> sizes;
    private final Lazy<ObjectFacts> objects;
    private final Lazy<Map<Bundle, Integer>> numbers = new Lazy<>(this::numberBundles);
    private final Lazy<List<BundleFacts>> bundles = new Lazy<>(this::describeBundles);
    private final Lazy<List<FileFacts>> files = new Lazy<>(this::describeFiles);
    private final Lazy<Map<String, Long>> roots = new Lazy<>(this::measureRoots);

    private OpenFacts(Build build, Supplier<ObjectGraph> graph, Supplier<Sizes> sizes) {
        this.build = build;
        this.sizes = sizes;
        objects = new Lazy<>(() -> new OpenObjects(graph.get()));
    }

    /** Takes a way to get the build's graph, which is used only if the objects or roots are asked for. */
    public static OpenFacts of(Build build, Supplier<ReferenceGraph> graph) {
        Lazy<ReferenceGraph> once = new Lazy<>(graph);
        return new OpenFacts(build, () -> ObjectGraph.of(once.get()), () -> Sizes.of(once.get()));
    }

    public static OpenFacts of(ObjectGraph graph) {
        return new OpenFacts(graph.build(), () -> graph, () -> Sizes.of(graph.build()));
    }

    public Build build() {
        return build;
    }

    @Override
    public long downloadSize() {
        return build.downloadSize();
    }

    @Override
    public List<BundleFacts> bundles() {
        return bundles.get();
    }

    private List<BundleFacts> describeBundles() {
        return build.bundles().stream()
                .map(bundle -> new BundleFacts(
                        bundle.source(), bundle.relativePath(), bundle.name(), bundle.size(), bundle.downloadSize()))
                .toList();
    }

    private Map<Bundle, Integer> numberBundles() {
        Map<Bundle, Integer> byBundle = new HashMap<>();
        build.bundles().forEach(bundle -> byBundle.put(bundle, byBundle.size()));
        return byBundle;
    }

    private int numberOf(Bundle bundle) {
        return Objects.requireNonNull(numbers.get().get(bundle));
    }

    @Override
    public List<Need> needsOf(int number) {
        Bundle bundle = build.bundles().get(number);
        Dependencies dependencies = build.dependencies();
        Set<Bundle> referenced = Set.copyOf(dependencies.referencedBy(bundle));
        List<Need> needs = new ArrayList<>();
        for (Bundle needed : dependencies.of(bundle)) {
            needs.add(new Need(numberOf(needed), "", "", referenced.contains(needed)));
        }
        for (Dependencies.Missing missing : dependencies.missing(bundle)) {
            needs.add(
                    new Need(-1, missing.name(), missing.file(), !missing.file().isEmpty()));
        }
        return needs;
    }

    @Override
    public List<FileFacts> files() {
        return files.get();
    }

    private List<FileFacts> describeFiles() {
        return build.diskFiles().stream().map(this::describe).toList();
    }

    private FileFacts describe(DiskFile file) {
        LongSupplier hash = hashOf(file.source(), file.data());
        List<PartFacts> parts = new ArrayList<>(0);
        for (DiskFile.Part part : file.parts()) {
            if (part.kind() != FileKind.ARCHIVE_HEADERS) {
                parts.add(new PartFacts(
                        part.source(),
                        part.relativePath(),
                        part.kind(),
                        part.data().size(),
                        part.downloadSize(),
                        part.source().equals(file.source()) ? hash : hashOf(part.source(), part.data())));
            }
        }
        for (Bundle bundle : file.bundles()) {
            // A stream file names the bundle that it serves, and does not hold it.
            if (bundle.source().startsWith(file.source())) {
                build.attempt(bundle.source(), bundle::otherFiles)
                        .orElse(List.of())
                        .forEach(other -> parts.add(describe(bundle, other)));
            }
        }
        List<Integer> held = file.bundles().stream().map(this::numberOf).toList();
        return new FileFacts(file.source(), file.relativePath(), file.size(), hash, held, parts);
    }

    private PartFacts describe(Bundle bundle, OtherFile file) {
        double share = (double) file.size() / Math.max(1, bundle.data().size());
        return new PartFacts(
                file.source(),
                bundle.relativePath() + file.source().substring(bundle.source().length()),
                FileKind.OTHER_FILES,
                file.size(),
                Math.round(share * bundle.downloadSize()),
                hashOf(file.source(), file.data()));
    }

    private LongSupplier hashOf(String source, ByteSource data) {
        Supplier<Long> hashing = () -> {
            Digest digest = new Digest();
            digest.add(data, 0, data.size());
            return digest.finish();
        };
        return new Lazy<>(() -> build.attempt(source, hashing).orElse(0L))::get;
    }

    @Override
    public Map<String, Map<String, Set<Address>>> catalogs() {
        Map<String, Map<String, Set<Address>>> catalogs = new LinkedHashMap<>();
        build.catalogs().forEach(catalog -> catalogs.put(catalog, build.addressesIn(catalog)));
        return catalogs;
    }

    @Override
    public Map<String, Long> roots() {
        return roots.get();
    }

    private Map<String, Long> measureRoots() {
        return sizes.get().by(Sizes.By.ROOT).stream()
                .collect(Collectors.toMap(Sizes.Group::key, Sizes.Group::downloadSize));
    }

    @Override
    public ObjectFacts objects() {
        return objects.get();
    }

    @Override
    public List<Problem> problems() {
        return build.problems();
    }
}
