package io.unbundle.edit.draft;

import io.unbundle.Bundle;
import io.unbundle.container.Entry;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.export.output.FileNames;
import io.unbundle.internal.Attempt;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.Sha256;
import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.StreamRange;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The changes to a bundle's directory and to stream files. */
final class EntryDraft {
    private static final int HEAD = 80;

    private final Bundle bundle;

    /** The bundle's entries as they are now. */
    private final Map<String, ByteSource> entries = new LinkedHashMap<>();

    private final Map<String, StreamDraft> growing = new HashMap<>();
    private final Map<String, ByteSource> sideFiles = new LinkedHashMap<>();

    private final Lazy<Optional<Map<Asset, StreamRange>>> streams =
            new Lazy<>(() -> Attempt.orElse(this::readStreams, Optional.empty()));

    EntryDraft(Bundle bundle) {
        this.bundle = bundle;
        for (Entry entry : bundle.entries()) {
            if (entries.put(entry.path(), entry.data()) != null) {
                throw new UnsupportedFormatException("two entries are named " + entry.path()).at(bundle.source());
            }
        }
    }

    /** Returns the new stream files that belong beside the output, by name. */
    Map<String, ByteSource> sideFiles() {
        return sideFiles;
    }

    /** Returns the path of the entry that a serialized file of this bundle was read from. */
    @SuppressWarnings("ReferenceEquality") // Equal bytes may lie in two entries.
    String pathOf(SerializedFile file) {
        return bundle.entries().stream()
                .filter(entry -> entry.data() == file.bytes())
                .findFirst()
                .orElseThrow(() -> new UsageException(file + " is not part of " + bundle))
                .path();
    }

    boolean has(String path) {
        return entries.containsKey(path);
    }

    /** Finds the entry that the path of a stream means. A loose file has none. */
    private Optional<String> find(String streamPath) {
        String name = External.baseName(streamPath);
        return bundle.archive()
                .flatMap(archive -> entries.keySet().stream()
                        .filter(path -> External.baseName(path).equalsIgnoreCase(name))
                        .findFirst());
    }

    void put(String path, ByteSource data) {
        entries.put(path, data);
        growing.remove(path);
    }

    void remove(String path) {
        if (entries.remove(path) == null) {
            throw new UsageException(bundle + " has no entry named " + path);
        }
        growing.remove(path);
    }

    /** Tells whether a range lies in an entry, and no other object of the bundle has data there. */
    boolean isOnlyUsedBy(Asset owner, StreamRange range) {
        if (find(range.path()).isEmpty() || streams.get().isEmpty()) {
            return false;
        }
        return streams.get().orElseThrow().entrySet().stream()
                .noneMatch(other -> !other.getKey().equals(owner) && overlap(other.getValue(), range));
    }

    private boolean overlap(StreamRange one, StreamRange other) {
        return one.offset() < other.offset() + other.size()
                && other.offset() < one.offset() + one.size()
                && find(one.path()).equals(find(other.path()));
    }

    /** Gives nothing unless the streamed data of every object is known. */
    private Optional<Map<Asset, StreamRange>> readStreams() {
        Map<Asset, StreamRange> ranges = new HashMap<>();
        for (Asset asset : bundle.assets()) {
            if (!asset.hasEngineLayout()) {
                return Optional.empty();
            }
            ranges.put(asset, asset.streamRange());
        }
        ranges.values().removeIf(StreamRange::isEmpty);
        return Optional.of(ranges);
    }

    /**
     * Stores new streamed data.
     *
     * @param frees whether the old data goes, which else stays for other objects that may share it
     */
    StreamRange store(Asset owner, StreamRange old, ByteSource data, boolean frees) {
        Optional<String> entry = find(old.path());
        if (entry.isPresent()) {
            StreamDraft stream =
                    growing.computeIfAbsent(entry.get(), path -> new StreamDraft(entries.getOrDefault(path, data)));
            return new StreamRange(old.path(), frees ? stream.replace(old, data) : stream.append(data), data.size());
        }
        if (old.path().startsWith("archive:")) {
            throw new UsageException(owner + ": its stream " + old.path() + " is not in this bundle");
        }
        // A loose stream file is input too, and two files cannot be replaced at once. So the data gets its own.
        String extension = old.path().endsWith(".resource") ? ".resource" : ".resS";
        String name = new FileNames().reserve(FileNames.flatten(owner.file().name())) + "."
                + HexFormat.of().formatHex(digestOf(data), 0, 8) + extension;
        sideFiles.put(name, data);
        return new StreamRange(name, 0, data.size());
    }

    /** Makes a copy of the bundle hold these entries, with some serialized files rewritten. */
    UnityFsWriter applyTo(UnityFsWriter writer, Map<String, ByteSource> rewritten) {
        Map<String, ByteSource> left = new LinkedHashMap<>(entries);
        growing.forEach((path, stream) -> left.put(path, stream.toSource()));
        rewritten.forEach(left::replace);
        for (Entry entry : bundle.entries()) {
            ByteSource data = left.remove(entry.path());
            if (data == null) {
                writer.remove(entry.path());
            } else if (!data.equals(entry.data())) {
                writer.replace(entry.path(), data);
            }
        }
        left.forEach((path, data) -> writer.add(
                path, SerializedFile.looksLike(data.head(HEAD), data.size()) ? Entry.SERIALIZED_FILE : 0, data));
        return writer;
    }

    private static byte[] digestOf(ByteSource data) {
        MessageDigest digest = Sha256.start();
        ByteArrays.feed(data, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        return digest.digest();
    }
}
