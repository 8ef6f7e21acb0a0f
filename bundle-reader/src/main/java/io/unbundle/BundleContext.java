package io.unbundle;

import io.unbundle.error.UnbundleException;
import io.unbundle.internal.Lazy;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.FileContext;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.serialized.TreeCache;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeTree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The build as the serialized files of one bundle see it. */
final class BundleContext implements FileContext {
    final Bundle bundle;
    final Shared shared;

    private final Map<String, Lazy<Optional<SerializedFile>>> externals = new ConcurrentHashMap<>(2);
    private final Lazy<Contents> contents;
    private final Lazy<Optional<Bundle>> managers = new Lazy<>(this::findManagers);

    BundleContext(Bundle bundle, Shared shared) {
        this.bundle = bundle;
        this.shared = shared;
        contents = new Lazy<>(() -> Contents.of(bundle, shared.problems));
    }

    static BundleContext of(SerializedFile file) {
        if (file.context() instanceof BundleContext context) {
            return context;
        }
        throw new IllegalArgumentException(file + " is not part of a build");
    }

    Contents contents() {
        return contents.get();
    }

    Optional<Resolver.Location> locate(String name) {
        return shared.resolver.find(name, bundle).or(() -> shared.neighbours.find(name, bundle));
    }

    @Override
    public Limits limits() {
        return shared.storage.limits();
    }

    @Override
    public void keep(long bytes) {
        shared.storage.tables().keep(bytes);
    }

    @Override
    public TreeCache trees() {
        return shared.trees;
    }

    @Override
    public String source(String fileName) {
        return bundle.source();
    }

    @Override
    public String idOf(SerializedFile file) {
        return shared.resolver.count(file.name()) > 1 ? bundle.source() + "#" + file.name() : file.name();
    }

    @Override
    public Optional<SerializedFile> findFile(External external) {
        return externals
                .computeIfAbsent(external.path(), path -> new Lazy<>(() -> open(external.name())))
                .get();
    }

    private Optional<SerializedFile> open(String name) {
        return locate(name).map(Resolver.Location::bundle).flatMap(holder -> holder.file(name));
    }

    @Override
    public Optional<ByteSource> findStream(String path) {
        return locate(External.baseName(path)).map(Resolver.Location::data);
    }

    @Override
    public List<String> containersOf(Asset asset) {
        Contents own = contents();
        return own.isAssetBundle()
                ? own.pathsOf(asset)
                : managers.get()
                        .map(holder -> holder.context.contents())
                        .orElse(own)
                        .pathsOf(asset);
    }

    /** A player's table of resources is in its first file. */
    private Optional<Bundle> findManagers() {
        return locate("globalgamemanagers").or(() -> locate("mainData")).map(Resolver.Location::bundle);
    }

    @Override
    public TypeTree layoutOf(Asset asset) {
        return shared.layouts.of(asset);
    }

    @Override
    public Optional<TypeTree> engineLayoutOf(Asset asset) {
        return shared.layouts.enginePartOf(asset);
    }

    @Override
    public TypeTree layoutOf(ManagedType type, SerializedFile file) {
        return shared.layouts.ofReferenced(type, file);
    }

    @Override
    public void report(UnbundleException failure) {
        shared.problems.report(bundle.source(), failure);
    }
}
