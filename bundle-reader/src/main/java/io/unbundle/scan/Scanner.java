package io.unbundle.scan;

import io.unbundle.Problem;
import io.unbundle.catalog.Catalog;
import io.unbundle.catalog.ContentManifest;
import io.unbundle.catalog.EntitiesCatalog;
import io.unbundle.catalog.PointerFiles;
import io.unbundle.catalog.TextManifest;
import io.unbundle.container.Entry;
import io.unbundle.container.WebData;
import io.unbundle.crypto.XorSource;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.ByteSource;
import io.unbundle.place.Archive;
import io.unbundle.place.Place;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.storage.Pipeline;
import io.unbundle.storage.Storage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Tells by their content which files are part of a build, and looks inside archives. It reads no object table. */
public final class Scanner {
    /** How much of a file's start is enough to tell what it is. */
    static final int HEAD = 512;

    private static final Set<Found.Kind> CODE =
            Set.of(Found.Kind.ASSEMBLY, Found.Kind.IL2CPP_METADATA, Found.Kind.IL2CPP_BINARY);

    private final ScanQuota totals;
    private final Storage storage;
    private final ScanOptions options;
    private final Reporter problems;
    private final Consumer<Problem> notes;

    /** What one file holds, or else what it looks like. */
    private record Outcome(List<Found> found, Optional<StrayJudge.Stray> stray) {}

    public Scanner(Storage storage, ScanOptions options, Reporter problems, Consumer<Problem> notes) {
        this.storage = storage;
        totals = new ScanQuota(storage.tables());
        this.options = options;
        this.problems = problems;
        this.notes = notes;
    }

    /** Tells whether a name is that of a stream file, whose bytes have no structure to go by. */
    public static boolean isStream(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith(".ress") || lower.endsWith(".resource");
    }

    /** Scans files in parallel, and returns what they hold in their order. */
    public List<Found> scan(List<InputFile> nodes) {
        List<Found> found = new ArrayList<>();
        List<StrayJudge.Stray> strays = new ArrayList<>();
        try (Pipeline<Outcome> results = storage.workers().map(nodes.stream(), this::scanOne, 1024)) {
            results.forEachRemaining(outcome -> {
                found.addAll(outcome.found);
                outcome.stray.ifPresent(strays::add);
            });
        }
        if (!strays.isEmpty()) {
            StrayJudge judge = new StrayJudge(nodes, found);
            strays.forEach(stray -> judge.judge(stray, options.key() != null, problems));
        }
        return found;
    }

    /** Scans files that nobody named, of which one that need not be Unity's is no problem. */
    public List<Found> scanNearby(Stream<Path> files) {
        DiskWalker walker = new DiskWalker(storage, problems);
        return scan(files.flatMap(file -> walker.list(file).stream())
                .map(node -> node.withNamed(false))
                .toList());
    }

    /** Makes the failure for paths in which nothing was found. */
    public UnbundleException nothingFound() {
        return StrayJudge.unlessEncrypted("no Unity data is in here", options.key() != null);
    }

    private Outcome scanOne(InputFile node) {
        List<Found> found = new ArrayList<>();
        Optional<StrayJudge.Stray> stray = problems.attempt(node::source, () -> {
            InputFile plain = node.with(options.transform().apply(node.source(), node.data()));
            byte[] head = plain.data().head(HEAD);
            return identify(plain, head, found) ? null : new StrayJudge.Stray(node, Appearance.of(head));
        });
        if (!found.stream().allMatch(each -> each instanceof Found.Other || each instanceof Found.File)) {
            DiskWalker.checkName(node, problems, notes);
        }
        boolean isHash = node.name().endsWith(PointerFiles.HASH)
                && stray.filter(each -> each.appearance() == Appearance.TEXT).isPresent();
        if ((stray.isPresent() && !isHash) || found.stream().anyMatch(each -> isCode(each, node))) {
            found.add(new Found.Other(node));
        }
        found.add(0, new Found.File(node));
        return new Outcome(
                problems.attempt(node::source, () -> totals.checkExpansion(node, found))
                        .orElse(found.subList(0, 1)),
                stray);
    }

    private static boolean isCode(Found found, InputFile file) {
        return found instanceof Found.Loose loose
                && CODE.contains(loose.kind())
                && loose.node().source().equals(file.source());
    }

    private boolean identify(InputFile node, byte[] head, List<Found> found) {
        String name = node.name();
        Optional<Found.Kind> ofScripts = Il2CppFiles.kindOf(node, head);
        if (ofScripts.isPresent() && !isUnityData(head, node.data().size())) {
            found.add(new Found.Loose(node, ofScripts.get()));
            return true;
        }
        // Streams have no structure and assemblies are looked up by name, but studios also give bundles such names.
        if ((isStream(name) || name.endsWith(".dll")) && !BundleReader.looksLike(head)) {
            found.add(new Found.Loose(node, isStream(name) ? Found.Kind.STREAM : Found.Kind.ASSEMBLY));
            if (isStream(name) || ByteArrays.matches(head, 0, "MZ")) {
                return true;
            }
        }
        return readPlain(node, head, found) || readCompressed(node, head, found) || readDisguised(node, found);
    }

    private static boolean isUnityData(byte[] head, long size) {
        return BundleReader.looksLike(head) || WebDataReader.looksLike(head) || SerializedFile.looksLike(head, size);
    }

    private static boolean isZip(byte[] head) {
        return ByteArrays.matches(head, 0, "PK\3\4");
    }

    private boolean readPlain(InputFile node, byte[] head, List<Found> found) {
        if (WebDataReader.looksLike(head)) {
            List<Entry> entries = WebDataReader.entries(node.data(), storage.limits());
            entries.stream()
                    .mapToLong(entry -> entry.offset() + entry.data().size())
                    .max()
                    .ifPresent(end -> GapCheck.check(node, end, node.data().size() - end, problems));
            readWebData(node, node.place(), entries, found);
        } else if (isUnityData(head, node.data().size())) {
            List<Entry> listed = LoaderScript.entries(node, storage);
            if (listed.isEmpty()) {
                readEndToEnd(node, 0, head, found);
            } else {
                // The ranges are in a script, which is not written.
                readWebData(node, new Place.Elsewhere(node.data()), listed, found);
            }
        } else if (isZip(head)) {
            ZipReader.Listing zip = ZipReader.list(node, options.archiveCharset(), storage, problems);
            found.addAll(scanEntries(node, zip.entries(), zip::storedSizeOf, false));
        } else if (TarReader.looksLike(head, node.name())) {
            TarReader tar = new TarReader(node, options.archiveCharset(), storage.limits(), problems, notes);
            found.addAll(scanEntries(node, tar.entries(), Scanner::sizeOf, false));
        } else {
            return readCompanion(node, head, found);
        }
        return true;
    }

    private static boolean readCompanion(InputFile node, byte[] head, List<Found> found) {
        if (node.name().equals(EntitiesCatalog.FILE_NAME)
                || node.name().equals(ContentManifest.POINTER)
                || ContentManifest.isNamedSo(node.name())) {
            return found.add(new Found.Loose(node, Found.Kind.CONTENT_INDEX));
        }
        if (node.name().equals("__info")) {
            return found.add(new Found.Loose(node, Found.Kind.CACHE_INFO));
        }
        if (TextManifest.looksLike(head)) {
            return found.add(new Found.Loose(
                    node, TextManifest.looksLikeRoot(head) ? Found.Kind.ROOT_MANIFEST : Found.Kind.MANIFEST));
        }
        if (Catalog.looksLike(head)) {
            return found.add(new Found.Loose(node, Found.Kind.CATALOG));
        }
        if (node.name().endsWith(PointerFiles.HASH)) {
            // It is a stray all the same, since one without its catalog shows a loss.
            found.add(new Found.Loose(node, Found.Kind.POINTER));
            return false;
        }
        return PointerFiles.looksLike(node.name(), head) && found.add(new Found.Loose(node, Found.Kind.POINTER));
    }

    private boolean readCompressed(InputFile node, byte[] head, List<Found> found) {
        Wrapper wrapper = Wrapper.of(head, node.name()).orElse(null);
        if (wrapper == null) {
            return false;
        }
        byte[] innerHead;
        try {
            innerHead = wrapper.head(node.data(), HEAD);
        } catch (UnbundleException e) {
            // A WebGL build's scripts are named as its data is, and need not be compressed at all.
            if (node.named() || node.name().contains(".data")) {
                throw e;
            }
            return false;
        }
        boolean worthDecoding = isUnityData(innerHead, -1)
                || isZip(innerHead)
                || TarReader.looksLike(innerHead, node.name())
                || TextManifest.looksLike(innerHead)
                || Catalog.looksLike(innerHead);
        return worthDecoding
                && readPlain(node.decoded(wrapper, wrapper.decode(node.data(), innerHead, storage)), innerHead, found);
    }

    /** Looks for data under the user's XOR key, or for a bundle behind junk. */
    private boolean readDisguised(InputFile node, List<Found> found) {
        byte[] key = options.key();
        if (key != null && readXored(node, key, found)) {
            return true;
        }
        int start = EndToEnd.behindJunk(node.data());
        if (start >= 0) {
            readEndToEnd(node, start, node.data().from(start).head(HEAD), found);
        }
        return start >= 0;
    }

    private boolean readXored(InputFile node, byte[] key, List<Found> found) {
        ByteSource stored = node.data();
        long covered = options.xorBytes() > 0 ? Math.min(options.xorBytes(), stored.size()) : stored.size();
        InputFile plain = node.with(
                ByteSource.concat(List.of(new XorSource(stored.slice(0, covered), key), stored.from(covered))));
        byte[] head = plain.data().head(HEAD);
        if (!isUnityData(head, stored.size()) && !TextManifest.looksLike(head) && !Catalog.looksLike(head)) {
            return false;
        }
        if (options.xorBytes() > 0) {
            return readPlain(plain, head, found);
        }
        try {
            List<Found> inside = new ArrayList<>();
            boolean known = readPlain(plain, head, inside);
            inside.stream().findFirst().ifPresent(first -> XorCoverage.check(first, stored, key));
            found.addAll(inside);
            return known;
        } catch (UnbundleException e) {
            throw new UnsupportedFormatException(e.reason()).with(Remedy.XOR_BYTES);
        }
    }

    private void readEndToEnd(InputFile node, long start, byte[] head, List<Found> found) {
        new EndToEnd(node, data -> BundleReader.read(data, storage, options.key()), problems, notes)
                .read(start, head, each -> found.add(each instanceof Found.Bundle bundle ? totals.keep(bundle) : each));
    }

    private void readWebData(InputFile node, Place writtenTo, List<Entry> entries, List<Found> found) {
        List<Found> inside = scanEntries(node.at(writtenTo), entries, Scanner::sizeOf, true);
        String compression = "none";
        long size = node.data().size();
        long storedSize = size;
        if (node.place() instanceof Place.Compressed form) {
            compression = form.brotli() ? "brotli" : "gzip";
            storedSize = form.outer().bytes().size();
        }
        found.add(
                new Found.Web(new WebData(node.source(), node.relativePath(), compression, storedSize, size, entries)));
        found.addAll(inside);
    }

    private static long sizeOf(Entry entry) {
        return entry.data().size();
    }

    private List<Found> scanEntries(
            InputFile archive, List<Entry> entries, ToLongFunction<Entry> storedSize, boolean webData) {
        Nesting inside = archive.nesting().enter(archive.data().size(), BundleReader.sizeOf(entries), storage.limits());
        totals.keep(archive, entries);
        Archive packed = new Archive(archive.place(), entries, webData);
        Set<Long> starts = new HashSet<>();
        List<InputFile> children = new ArrayList<>();
        List<Found> found = new ArrayList<>();
        for (Entry entry :
                entries.stream().sorted(Comparator.comparing(Entry::path)).toList()) {
            long stored = storedSize.applyAsLong(entry);
            // A hard link in a tar shares its original's bytes.
            InputFile child = archive.child(
                    entry.path(),
                    packed.placeOf(entry),
                    inside.storedIn(stored > 0 && starts.add(entry.offset()) ? stored : 0));
            if (("/" + entry.path()).contains("/" + SlashPath.OWN_PREFIX)) {
                Collections.addAll(found, new Found.File(child), new Found.Other(child));
            } else {
                children.add(child);
            }
        }
        found.addAll(scan(SplitJoiner.join(children, problems)));
        return found;
    }
}
