package io.unbundle.resolve;

import io.unbundle.Problem;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.Lazy;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.scan.Reporter;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.FileContext;
import io.unbundle.serialized.LayoutProof;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeTree;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The build as the serialized files of one bundle see it. */
public final class BundleContext implements FileContext {
    /** The question for a layout. The others are the name of a file, or this prefix and a container path. */
    public static final String LAYOUTS = "/layouts";

    public static final String OWNER_OF = "/owner/";

    final OpenBundle bundle;

    private final BundleSet build;
    private final Map<String, Lazy<Optional<SerializedFile>>> externals = new ConcurrentHashMap<>(2);
    private final Lazy<TableOfContents> contents;
    private final Lazy<Optional<OpenBundle>> managers = new Lazy<>(this::findManagers);
    private final Lazy<Optional<ContentDirectories.Directory>> directory;

    private final Set<String> questions = ConcurrentHashMap.newKeySet(2);
    private final Set<String> askedPaths = ConcurrentHashMap.newKeySet(2);
    private volatile @Nullable TableOfContents shared;
    private volatile Predicate<String> yielded = path -> false;

    BundleContext(OpenBundle bundle, BundleSet build) {
        this.bundle = bundle;
        this.build = build;
        contents = new Lazy<>(
                () -> Objects.requireNonNullElseGet(shared, () -> TableOfContents.of(bundle, build.problems)));
        directory = new Lazy<>(() -> build.contentDirectories.of(bundle));
    }

    public TableOfContents contents() {
        return contents.get();
    }

    /** Takes the table of contents from a bundle with the same bytes, if it says nothing of other bundles. */
    void shareContentsOf(OpenBundle original) {
        TableOfContents known = original.context().contents();
        if (known.isAssetBundle()) {
            shared = known.copyFor(bundle);
        }
    }

    /** Gives up container paths and scenes that a game loads from another bundle. */
    public void yieldPaths(Predicate<String> test) {
        yielded = test;
    }

    /** Returns all that has been asked here of the rest of the build, for a {@code BundleFootprint}. */
    public Set<String> questions() {
        Set<String> all = new HashSet<>(questions);
        askedPaths.forEach(path -> all.add(OWNER_OF + path));
        return all;
    }

    /** Threads ask the same for every object, and looking takes no lock. */
    private static void noteOnce(Set<String> asked, String question) {
        if (!asked.contains(question)) {
            asked.add(question);
        }
    }

    public boolean owns(String path) {
        noteOnce(askedPaths, path);
        return !yielded.test(path);
    }

    public Optional<Resolver.Location> locate(String name) {
        return locateStored(storedName(name));
    }

    Optional<Resolver.Location> locateStored(String name) {
        noteOnce(questions, name);
        return build.locate(name, bundle, build.problems);
    }

    /** Answers an earlier run's question. No object has asked it yet, so a doubt is no problem of the build. */
    public Optional<Resolver.Location> locateAgain(String name, Reporter doubts) {
        return build.locate(name, bundle, doubts);
    }

    private LayoutFinder layouts() {
        noteOnce(questions, LAYOUTS);
        return build.layouts;
    }

    public Optional<ContentDirectories.Directory> contentDirectory() {
        return directory.get();
    }

    /** Returns the name of the file that a reference means, which in a content directory is not the one it gives. */
    public String storedName(String name) {
        return contentDirectory()
                .map(found -> found.manifest().fileById().get(name))
                .orElse(name);
    }

    @Override
    public Limits limits() {
        return build.storage.limits();
    }

    @Override
    public void keep(long bytes) {
        build.storage.tables().keep(bytes);
    }

    @Override
    @SuppressWarnings("unchecked") // Equal trees are of one class.
    public <T> T shareTree(T tree, long bytes) {
        return (T) build.trees.computeIfAbsent(tree, absent -> {
            keep(bytes);
            return tree;
        });
    }

    @Override
    public Optional<ByteSource> findTree(Hash128 contentHash) {
        noteOnce(questions, LAYOUTS);
        return build.treeArchives.find(contentHash);
    }

    @Override
    public String source(String fileName) {
        return bundle.source();
    }

    @Override
    public String idOf(SerializedFile file) {
        return build.resolver().count(file.name()) > 1 ? bundle.source() + "#" + file.name() : file.name();
    }

    @Override
    public Optional<SerializedFile> findFile(External external) {
        return externals
                .computeIfAbsent(external.path(), path -> new Lazy<>(() -> open(external.name())))
                .get();
    }

    private Optional<SerializedFile> open(String name) {
        return locate(name).map(Resolver.Location::bundle).flatMap(holder -> holder.file(storedName(name)));
    }

    @Override
    public Optional<ByteSource> findStream(String path) {
        String name = External.baseName(path);
        // A content directory addresses a stream by its hash alone.
        List<String> names =
                path.startsWith("cah:") ? List.of(name + ".resS", name + ".resource", name) : List.of(name);
        return names.stream().flatMap(each -> locate(each).stream()).findFirst().map(Resolver.Location::data);
    }

    @Override
    public List<String> containersOf(Asset asset) {
        List<String> paths = table().pathsOf(asset);
        return paths.isEmpty() || !contents().isAssetBundle()
                ? paths
                : paths.stream().filter(this::owns).toList();
    }

    @Override
    public boolean isSubAsset(Asset asset) {
        return !containersOf(asset).isEmpty() && table().isSubAsset(asset);
    }

    private TableOfContents table() {
        TableOfContents own = contents();
        return own.isAssetBundle()
                ? own
                : managers.get().map(holder -> holder.context().contents()).orElse(own);
    }

    /** A player's table of resources is in its first file. */
    private Optional<OpenBundle> findManagers() {
        return locate("globalgamemanagers").or(() -> locate("mainData")).map(Resolver.Location::bundle);
    }

    @Override
    public TypeTree layoutOf(Asset asset) {
        return layouts().of(asset);
    }

    @Override
    public LayoutProof proofOf(Asset asset) {
        return layouts().isProved(asset) ? LayoutProof.HASH : LayoutProof.LENGTH;
    }

    @Override
    public Optional<TypeTree> engineLayoutOf(Asset asset) {
        return layouts().enginePartOf(asset);
    }

    @Override
    public TypeTree layoutOf(ManagedType type, SerializedFile file) {
        return layouts().ofReferenced(type, file);
    }

    @Override
    public void report(UnbundleException failure) {
        build.problems.report(bundle.source(), failure);
    }

    @Override
    public void note(String location, String text) {
        build.notes.accept(new Problem(location, text, ProblemKind.EXTRA_BYTES));
    }
}
