package io.unbundle;

import io.unbundle.container.Compression;
import io.unbundle.container.WebData;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UsageException;
import io.unbundle.internal.Attempt;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.open.OpenBuild;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.serialized.SerializedFile;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Everything that Unity built under some paths: bundles, players, and the archives around them.
 *
 * <p>Opening reads only directories and catalogs; data is decompressed when it is asked for. A file or object that
 * cannot be read never hides the others. It is left out and added to {@link #problems}, so look at those last. A build
 * is safe to share between threads. Closing it releases its files, threads and temporary file.
 *
 * <p>An interrupt ends any call that reads with a {@link java.util.concurrent.CancellationException}, and the thread's
 * flag stays set. That is no problem of the build, which stays usable.
 *
 * <p>A call that reads throws a {@link io.unbundle.error.LimitExceededException} if the build's tables pass {@link
 * io.unbundle.io.Limit#TABLE_BYTES}, and may throw an {@link IllegalStateException} once the build is closed.
 */
public sealed interface Build extends AutoCloseable permits OpenBuild {
    /**
     * Opens files, and folders with all below them, as {@link #open(List, BuildOptions)} does with the default options.
     */
    static Build open(Path... paths) {
        return open(List.of(paths), new BuildOptions());
    }

    /**
     * Opens files and folders. Files are recognized by their content. A path that holds no Unity data is a problem of
     * the build.
     *
     * @throws UsageException if a path is empty, as from a variable that is not set; the current folder is
     *     {@code .}
     * @throws UncheckedIOException if a path does not exist
     * @throws UnbundleException if a file that the options name cannot be used
     */
    static Build open(List<Path> paths, BuildOptions options) {
        return OpenBuild.open(paths, options.settings());
    }

    /** Opens one file or folder as {@link #open(List, BuildOptions)} does. */
    static Build open(Path path, BuildOptions options) {
        return open(List.of(path), options);
    }

    /** Opens a bundle, serialized file or archive in an array, which is not copied, with the default options. */
    static Build open(String name, byte[] bytes) {
        return open(name, ByteSource.of(bytes));
    }

    /**
     * Reads a stream into memory, and opens that with the default options. The stream stays open.
     *
     * @throws io.unbundle.error.LimitExceededException if it has more than {@code maxBytes}
     * @throws UncheckedIOException if the stream fails
     */
    static Build open(String name, InputStream in, int maxBytes) {
        return Attempt.at(name, () -> open(name, ByteSource.of(in, maxBytes)));
    }

    /** Opens a bundle, serialized file or archive that is not on disk, with the default options. */
    static Build open(String name, ByteSource bytes) {
        return open(name, bytes, new BuildOptions());
    }

    /**
     * Opens a bundle, serialized file or archive that is not on disk, under a name for messages. Unless the source is
     * {@linkplain ByteSource#isInMemory in memory}, it is read 1 MB at a time, and by several threads at once.
     */
    static Build open(String name, ByteSource bytes, BuildOptions options) {
        return OpenBuild.open(name, bytes, options.settings());
    }

    /**
     * Opens other paths with this build's key, layouts and limits, as a build of their own that the caller closes. It
     * has every bundle among them, also those that no catalog lists.
     */
    Build openBeside(List<Path> paths);

    /** Opens bytes that are not on disk as {@link #openBeside(List)} opens paths, under a name for messages. */
    Build openBeside(String name, ByteSource bytes);

    /** Returns the bundles and loose serialized files, in the order of the paths given and then by name. */
    List<Bundle> bundles();

    /**
     * Returns the bundles that lie among those of a catalog or manifest, and that no current one lists. Those that an
     * earlier build left are no part of this one, unless {@link BuildOptions#keepUnreferenced} is set.
     */
    List<UnreferencedBundle> unreferenced();

    /**
     * Returns the bundles that a manifest or catalog among the files lists, and that are not among them. Unlike
     * {@link Dependencies#missing}, this has those that no other bundle needs.
     */
    List<AbsentBundle> absentBundles();

    /**
     * Returns the files in the folders, archives and bundles that are no Unity data, sorted by source. A player's
     * assemblies and IL2CPP code are among them. A file that is named as a stream ({@code .resS}, {@code .resource}) is
     * not, since a stream may hold any bytes; nor is one on disk whose name starts with {@code .unbundle-}.
     */
    List<OtherFile> otherFiles();

    /**
     * Returns the files on disk, with what each holds. Those that an earlier build left are not among them. The first
     * call decodes any archive that is compressed as a whole, such as WebGL data.
     */
    List<DiskFile> diskFiles();

    /** Returns the bytes of all {@link #diskFiles}. */
    default long downloadSize() {
        return diskFiles().stream().mapToLong(DiskFile::size).sum();
    }

    /** Returns the Unity releases that wrote its files, such as {@code 2022.3.10f1}, but for Unity's own resources. */
    default SortedSet<String> unityVersions() {
        return ofOwnFiles(file -> file.release().isPresent()
                ? file.unityVersion()
                : bundleOf(file).unityVersion());
    }

    /** Returns the {@link SerializedFile#platformName} of its files, apart from Unity's own resources. */
    default SortedSet<String> platforms() {
        return ofOwnFiles(SerializedFile::platformName);
    }

    private SortedSet<String> ofOwnFiles(Function<SerializedFile, String> fact) {
        return new TreeSet<>(
                files().stream().filter(file -> !file.isBuiltIn()).map(fact).toList());
    }

    /** Returns the WebGL data files. The Unity files inside them are among the {@link #bundles}. */
    List<WebData> webData();

    /** Returns all serialized files, opening them in parallel. */
    List<SerializedFile> files();

    /** Returns all objects, in the order of their bytes. To do work on each, {@link #map} is faster. */
    List<Asset> assets();

    /** Returns the objects that pass a filter, which runs in parallel. {@link Select} has the usual ones. */
    default List<Asset> select(Predicate<Asset> filter) {
        List<Asset> selected = new ArrayList<>();
        skim(filter, asset -> asset, (asset, same) -> selected.add(asset));
        return selected;
    }

    /**
     * Returns the objects of a type as models, and reads each when the stream reaches it. An object that cannot be read
     * is left out, and is added to the problems.
     */
    <T> Stream<T> stream(AssetType<T> type);

    /** Returns the models of {@link #stream} as an iterable, for a {@code for} loop. */
    default <T> Iterable<T> all(AssetType<T> type) {
        return () -> stream(type).iterator();
    }

    /**
     * Returns the components and ScriptableObjects of a C# class, named as for {@link Select#script}. The list is empty
     * for a script that the build has and does not use.
     *
     * @throws UsageException if the build has no script of that name; {@link #select} takes any name
     */
    List<MonoBehaviour> scripts(String className);

    /**
     * Returns the scripts of all MonoBehaviours, also those whose MonoScript is in a file the build lacks, and then
     * the {@code [SerializeReference]} classes that the files list. A class is there once for each of its MonoScripts.
     */
    List<UsedScript> usedScripts();

    /**
     * Returns the object with an {@link Asset#id}.
     *
     * @throws UsageException if there is none, or if several files have that name and it lacks the source
     */
    Asset get(String id);

    /** Finds the objects that a container path or an address loads, in any case. One path can name several. */
    List<Asset> find(String path);

    /**
     * Reads the first object of a type that a container path or an address loads.
     *
     * @throws UnbundleException if that object cannot be read
     */
    default <T> Optional<T> find(String path, AssetType<T> type) {
        return find(path).stream().filter(asset -> asset.is(type)).findFirst().map(asset -> asset.as(type));
    }

    /** Returns the scenes of all bundles and players. */
    List<Scene> scenes();

    /** Finds the one of {@link #scenes} whose game objects a file holds. It reads only that file's bundle, and once. */
    Optional<Scene> sceneOf(SerializedFile file);

    /** Returns which bundles need which. The first call reads every bundle's tables. */
    Dependencies dependencies();

    /**
     * Returns the bundle that holds an object of this build.
     *
     * @throws IllegalArgumentException if its file was read by itself, and is part of no build
     */
    default Bundle bundleOf(Asset asset) {
        return bundleOf(asset.file());
    }

    /**
     * Returns the bundle that holds a serialized file of this build.
     *
     * @throws IllegalArgumentException if the file was read by itself, and is part of no build
     */
    Bundle bundleOf(SerializedFile file);

    /** Returns an object's address and labels, if an Addressables catalog among the files lists it. */
    Optional<Address> addressOf(Asset asset);

    /** Returns a scene's address and labels, if an Addressables catalog among the files lists it. */
    Optional<Address> addressOf(Scene scene);

    /** Returns the sources of the Addressables catalogs that are current and could be read. */
    List<String> catalogs();

    /** Reads all that the catalogs and {@code .manifest} files list. Such a file can be opened without its bundles. */
    List<CatalogEntry> catalogEntries();

    /** Visits the asset paths that the {@code .manifest} files list, in the case that the project had them in. */
    void forEachListedPath(Consumer<String> action);

    /** Returns the addresses in one of the {@link #catalogs}, by the container path that each loads. */
    Map<String, Set<Address>> addressesIn(String catalog);

    /**
     * Returns the files of Entities content archives that are loaded for their own sake, each with the GUIDs of its
     * subscenes and the ids of its weakly referenced assets. This reads {@code archive_dependencies.txt}. The files of
     * a content directory that no other needs, scenes apart, are here too, each with its own name.
     */
    Map<SerializedFile, Set<String>> entitiesContent();

    /** Returns the CRCs that the manifests and catalogs among the files hold for a bundle. */
    List<ExpectedCrc> expectedCrcs(Bundle bundle);

    /**
     * Visits the string literals in the code of the players among the files. The action gets the source of a
     * {@code global-metadata.dat} or of an assembly in a {@code Managed} folder, and one literal that is not empty. A
     * file that cannot be read becomes a problem.
     */
    void forEachLiteral(BiConsumer<String, String> action);

    /** Returns the assemblies in the {@code Managed} folder of a Mono player, by file name. */
    Map<String, ByteSource> assemblies();

    /**
     * Does work on objects in parallel, and hands the results to the calling thread in the order of {@link #assets}.
     * Only a bounded number of bytes is worked on ahead, with an image counted at its decoded size.
     * An object for which the filter or the work throws an {@link UnbundleException} or {@link UncheckedIOException}
     * becomes a problem; any other exception ends the pass.
     */
    default <R> void map(Predicate<Asset> filter, Function<Asset, R> work, BiConsumer<Asset, R> results) {
        map(filter, asset -> Optional.empty(), work, results);
    }

    /**
     * Does the same where some results are known already, as from a cache. That is asked first, on any thread, and an
     * object that it has a result for is not read.
     */
    <R> void map(
            Predicate<Asset> filter,
            Function<Asset, Optional<R>> known,
            Function<Asset, R> work,
            BiConsumer<Asset, R> results);

    /**
     * Does work on objects as {@link #map} does, where that work looks only at fields. It is faster, since it does not
     * learn how large an image or mesh is when decoded, nor wait until that fits in memory.
     */
    <R> void skim(Predicate<Asset> filter, Function<Asset, R> work, BiConsumer<Asset, R> results);

    /** Does work on each bundle in parallel, and hands over the results and treats failures as {@link #map} does. */
    <R> void mapBundles(Function<Bundle, R> work, BiConsumer<Bundle, R> results);

    /**
     * Runs an action for each index below a count on the build's threads, and returns when none is running. If actions
     * throw, the failure of the lowest index is thrown.
     */
    void forEachIndex(int count, IntConsumer action);

    /** Does the same for the parts of one bundle. LZMA decodes only forwards, so there they take turns on this thread. */
    default void forEachIndex(Bundle bundle, int count, IntConsumer action) {
        if (count > 1 && bundle.compression() != Compression.LZMA) {
            forEachIndex(count, action);
        } else {
            IntStream.range(0, count).forEach(action);
        }
    }

    /** Returns the build's one object of a class, such as a cache. The first call makes it, and closing lets it go. */
    <T> T shared(Class<T> type, Supplier<T> maker);

    /**
     * Runs a function that reads an object, and returns its result. If the data or the file system fails, the failure
     * becomes a problem of the build, and the result is empty.
     */
    <T> Optional<T> attempt(Asset asset, Supplier<T> read);

    /** Does the same for a function that reads something else, such as a file, whose source a problem names. */
    <T> Optional<T> attempt(String source, Supplier<T> read);

    /** Adds a problem to those of the build. */
    void report(Problem problem);

    /** Returns all that could not be read so far, sorted by location. If too many to keep, the last says so. */
    List<Problem> problems();

    /** Returns what was odd so far and was read all the same, such as padding behind an object. */
    List<Problem> notes();

    /** Returns the limits that the build was opened with. */
    Limits limits();

    /** Returns how many threads may work for the build at once. */
    int threads();

    /** Returns how many bytes of containers have been decompressed so far, counting any that were decoded again. */
    long decodedBytes();

    @Override
    void close();
}
