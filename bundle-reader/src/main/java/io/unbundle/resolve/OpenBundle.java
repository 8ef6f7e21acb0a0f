package io.unbundle.resolve;

import io.unbundle.Bundle;
import io.unbundle.OtherFile;
import io.unbundle.container.BundleFile;
import io.unbundle.container.Compression;
import io.unbundle.container.Entry;
import io.unbundle.internal.Attempt;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.Lazy;
import io.unbundle.io.ByteSource;
import io.unbundle.model.AssetBundle;
import io.unbundle.place.Place;
import io.unbundle.scan.InputFile;
import io.unbundle.scan.Scanner;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.storage.Storage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A bundle with what only the reader knows of it: where it was found, and how it finds other files. */
public final class OpenBundle implements Bundle {
    private static final int HEAD = 80;
    private static final int FEW_ENTRIES = 8;

    /** The offset from which an entry's tables are worth keeping, if they are small beside what lies before them. */
    private static final int FAR = 1 << 17;

    private static final int PASSED_PER_KEPT_BYTE = 8;
    private static final int MOST_KEPT = 16 << 20;

    private final InputFile node;
    private final BundleContext context;
    private final BundleSet build;
    private final @Nullable BundleFile archive;
    private final List<Entry> entries;
    private final Lazy<List<SerializedFile>> files = new Lazy<>(this::readFiles);

    OpenBundle(InputFile node, @Nullable BundleFile archive, BundleSet build) {
        this.node = node;
        this.archive = archive;
        entries = archive != null
                ? archive.entries()
                : List.of(new Entry(node.name(), 0, Entry.SERIALIZED_FILE, node.data()));
        context = new BundleContext(this, build);
        this.build = build;
    }

    /** Returns the bundle that holds a serialized file. */
    public static OpenBundle of(SerializedFile file) {
        if (file.context() instanceof BundleContext context) {
            return context.bundle;
        }
        throw new IllegalArgumentException(file + " is not part of a build");
    }

    public InputFile node() {
        return node;
    }

    /** Returns where its bytes lie. One of several in a file cannot be written back. */
    public Place place() {
        return size() == node.data().size() ? node.place() : new Place.Elsewhere(node.data());
    }

    /** Returns the fewest bytes that hold it and can be read without decoding. */
    public List<ByteSource> storedBytes() {
        return archive != null && node.place() instanceof Place.Elsewhere
                ? List.of(archive.stored())
                : node.place().storedBytes();
    }

    public BundleContext context() {
        return context;
    }

    @Override
    public String source() {
        return node.source();
    }

    @Override
    public String relativePath() {
        return node.relativePath();
    }

    @Override
    public Optional<Path> path() {
        return place() instanceof Place.OnDisk file ? Optional.of(file.path()) : Optional.empty();
    }

    @Override
    public Optional<Path> storedIn() {
        return Optional.ofNullable(node.path());
    }

    @Override
    public String name() {
        String name = context.contents().bundleName();
        return name.isEmpty() ? node.name() : name;
    }

    @Override
    public String format() {
        return archive != null ? archive.header().signature() : "SerializedFile";
    }

    @Override
    public String unityVersion() {
        String stored = archive != null ? archive.header().unityVersion() : "";
        return stored.isEmpty() || stored.startsWith("0.")
                ? files().stream().findFirst().map(SerializedFile::unityVersion).orElse(stored)
                : stored;
    }

    @Override
    public Compression compression() {
        return archive != null ? archive.compression() : Compression.NONE;
    }

    @Override
    public long size() {
        return archive != null ? archive.stored().size() : node.data().size();
    }

    @Override
    public long downloadSize() {
        return build.downloadSizes.applyAsLong(this);
    }

    /** Returns the stream files beside it. An AssetBundle holds its own, and every version of it has their names. */
    public List<Resolver.Location> looseStreams() {
        return entries.stream()
                .map(entry -> External.baseName(entry.path()))
                .filter(name -> !name.startsWith("CAB-") && !Scanner.isStream(name))
                .flatMap(name -> Stream.of(name + ".resS", name.replaceFirst("\\.assets$", "") + ".resource"))
                .flatMap(name -> context.locate(name).stream())
                .filter(stream -> stream.bundle() == null)
                .toList();
    }

    @Override
    public Optional<BundleFile> archive() {
        return Optional.ofNullable(archive);
    }

    @Override
    public ByteSource data() {
        return archive != null ? archive.data() : node.data();
    }

    @Override
    public List<Entry> entries() {
        return entries;
    }

    @Override
    public long crc() {
        return Attempt.at(source(), () -> ByteArrays.crcOf(data().from(directorySize())));
    }

    /** A bundle without a block table keeps its directory in its data, and Unity leaves that out of the CRC. */
    private long directorySize() {
        return archive == null || archive.header().hasBlockTable()
                ? 0
                : entries.stream().mapToLong(Entry::offset).min().orElse(0);
    }

    @Override
    public boolean isCopyOf(Bundle original) {
        boolean isCopy = archive != null
                && original.archive()
                        .filter(other -> ByteArrays.areEqual(archive.stored(), other.stored()))
                        .isPresent();
        if (isCopy && files().size() == original.files().size()) {
            context.shareContentsOf((OpenBundle) original);
        }
        return isCopy;
    }

    @Override
    public List<SerializedFile> files() {
        return files.get();
    }

    @Override
    public List<Asset> assets() {
        List<Asset> assets = new ArrayList<>();
        files().forEach(file -> assets.addAll(file.assets()));
        return assets;
    }

    @Override
    public Optional<AssetBundle> assetBundle() {
        return assets().stream()
                .filter(asset -> asset.is(AssetBundle.TYPE))
                .findFirst()
                .map(asset -> asset.as(AssetBundle.TYPE));
    }

    @Override
    public Optional<SerializedFile> file(String name) {
        for (SerializedFile file : files()) {
            if (NameIndex.keyOf(file.name()).equals(NameIndex.keyOf(name))) {
                return Optional.of(file);
            }
        }
        return Optional.empty();
    }

    @Override
    public List<OtherFile> otherFiles() {
        if (entries.stream().allMatch(TreeArchives::isTree)) {
            return List.of();
        }
        return entries.stream()
                .filter(entry -> !Scanner.isStream(entry.path()) && !holdsObjects(entry))
                .map(entry -> new OtherFile(node.sourceOf(entry.path()), entry.data()))
                .toList();
    }

    private List<SerializedFile> readFiles() {
        List<Optional<SerializedFile>> read = new ArrayList<>(Collections.nCopies(entries.size(), Optional.empty()));
        IntConsumer readEntry = index -> read.set(
                index,
                build.problems.attempt(
                        this::source, () -> readFile(entries.get(index)).orElse(null)));
        if (entries.size() > FEW_ENTRIES && !decodesForwards()) {
            build.storage.workers().forEachIndex(entries.size(), readEntry);
        } else {
            IntStream.range(0, entries.size()).forEach(readEntry);
        }
        return read.stream().flatMap(Optional::stream).toList();
    }

    private boolean decodesForwards() {
        return compression() == Compression.LZMA || Storage.isStream(node.data());
    }

    /** A scene lies behind its textures, and LZMA and deflate must decode all of those to reach its tables. */
    private Optional<SerializedFile> readFile(Entry entry) {
        TableCache cache = build.tableCache;
        if (cache == null || !decodesForwards() || entry.offset() < FAR || Scanner.isStream(entry.path())) {
            return parse(entry);
        }
        String key = source() + "\n" + entry.offset();
        Optional<ByteSource> kept = cache.find(storedBytes(), key).map(ByteSource::of);
        if (kept.isPresent()) {
            ByteSource bytes = ByteSource.concat(
                    List.of(kept.get(), entry.data().from(kept.get().size())));
            return parse(new Entry(entry.path(), entry.offset(), entry.flags(), bytes));
        }
        Optional<SerializedFile> file = parse(entry);
        file.flatMap(read -> read.assets().stream().findFirst())
                .map(Asset::offset)
                .filter(tables -> tables > 0 && tables <= Math.min(MOST_KEPT, entry.offset() / PASSED_PER_KEPT_BYTE))
                .ifPresent(tables -> cache.keep(storedBytes(), key, entry.data().head(tables.intValue())));
        return file;
    }

    private Optional<SerializedFile> parse(Entry entry) {
        return holdsObjects(entry)
                ? Optional.of(SerializedFile.read(External.baseName(entry.path()), entry.data(), context))
                : Optional.empty();
    }

    /** Old bundles have no flags, and some tools write none. */
    private static boolean holdsObjects(Entry entry) {
        if (Scanner.isStream(entry.path())) {
            return false;
        }
        return (entry.flags() & Entry.SERIALIZED_FILE) != 0
                || (entry.path().startsWith("CAB-") && !entry.path().contains("."))
                || SerializedFile.looksLike(
                        entry.data().head(HEAD), entry.data().size());
    }

    @Override
    public String toString() {
        return source();
    }
}
