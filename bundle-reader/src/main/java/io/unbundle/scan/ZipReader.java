package io.unbundle.scan;

import io.unbundle.container.Entry;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.TableGuards;
import io.unbundle.io.ByteSource;
import io.unbundle.storage.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ChecksumInputStream;

/** Lists a zip file, as APK, XAPK, AAB, OBB and IPA files are. Stored entries are read in place. */
final class ZipReader {
    private static final int INFLATER_MEMORY = 1 << 16;
    private static final int DEFLATE64 = 9;

    /** The library makes over 500 bytes of objects from a row of 46 bytes or more. */
    private static final int MEMORY_PER_BYTE = 16;

    private ZipReader() {}

    /** The entries, and the compressed size of each by its offset. */
    record Listing(List<Entry> entries, Map<Long, Long> storedSizes) {
        long storedSizeOf(Entry entry) {
            return storedSizes.getOrDefault(entry.offset(), 0L);
        }
    }

    static Listing list(InputFile file, Charset charset, Storage storage, Reporter problems) {
        ByteSource archive = file.data();
        try {
            // Closing it would release nothing: the channel is a view of the source.
            SourceChannel channel = new SourceChannel(archive);
            // The library reads the whole directory at once, and tells its number of rows only afterwards.
            channel.watch(
                    bytes -> TableGuards.checkMemory(bytes * MEMORY_PER_BYTE, storage.limits(), "the zip directory"));
            ZipFile zip = ZipFile.builder().setSeekableByteChannel(channel).get();
            channel.watch(bytes -> {});
            long storedSize = 0;
            List<Entry> entries = new ArrayList<>();
            Map<Long, Long> storedSizes = new HashMap<>();
            ArchiveLinks links = new ArchiveLinks();
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                String name = nameOf(entry, charset);
                if (entry.isDirectory()) {
                    links.addFolder(name);
                } else if (entry.isUnixSymlink()) {
                    problems.attempt(
                                    () -> file.sourceOf(name),
                                    () -> data(archive, zip, entry, storage).head(ArchiveLinks.LONGEST_TARGET))
                            .ifPresent(target -> links.add(name, EntryNames.decode(target, charset)));
                } else {
                    entries.add(new Entry(name, entry.getDataOffset(), 0, data(archive, zip, entry, storage)));
                    storedSizes.put(entry.getDataOffset(), entry.getCompressedSize());
                    storedSize += entry.getCompressedSize();
                }
            }
            TableGuards.checkOverlap(storedSize, archive.size(), "entries");
            return new Listing(links.follow(entries, file, problems), storedSizes);
        } catch (IOException e) {
            throw new CorruptDataException("the zip archive is damaged or cut short", e);
        }
    }

    private static String nameOf(ZipArchiveEntry entry, Charset charset) {
        if (entry.getNameSource() != ZipArchiveEntry.NameSource.NAME) {
            return entry.getName();
        }
        // Some Windows tools write backslashes.
        String name = EntryNames.decode(entry.getRawName(), charset);
        return name.contains("/") ? name : name.replace('\\', '/');
    }

    /** Android ignores the bit that marks a password, so protectors set it on plain entries to keep other tools out. */
    private static ByteSource data(ByteSource archive, ZipFile zip, ZipArchiveEntry entry, Storage storage) {
        ByteSource stored =
                BundleReader.entryData(archive, entry.getName(), entry.getDataOffset(), entry.getCompressedSize());
        boolean marked = entry.getGeneralPurposeBit().usesEncryption();
        entry.getGeneralPurposeBit().useEncryption(false);
        boolean deflated = entry.getMethod() == ZipArchiveEntry.DEFLATED || entry.getMethod() == DEFLATE64;
        // Real encryption adds a header.
        if (entry.getMethod() == ZipArchiveEntry.STORED && (!marked || stored.size() == entry.getSize())) {
            return stored;
        }
        Storage.Decompressor inflater = () -> {
            if (marked && !(deflated && inflates(zip, entry))) {
                throw new UnsupportedFormatException("the zip entry has a password");
            }
            if (!deflated) {
                throw new UnsupportedFormatException("zip method " + entry.getMethod() + " is not supported");
            }
            storage.limits().checkExpansion(stored.size(), entry.getSize());
            return checked(inflating(zip, entry, stored), entry);
        };
        return entry.getName().endsWith("/data.unity3d")
                ? storage.playerStream(entry.getSize(), "zip", INFLATER_MEMORY, inflater)
                : storage.stream(entry.getSize(), "zip", INFLATER_MEMORY, inflater);
    }

    /** The library's own stream inflates 512 bytes at a time, and reads under one lock for all entries. */
    private static InputStream inflating(ZipFile zip, ZipArchiveEntry entry, ByteSource stored) throws IOException {
        if (entry.getMethod() == DEFLATE64) {
            return zip.getInputStream(entry);
        }
        return new InflaterInputStream(stored.stream(), new Inflater(true), INFLATER_MEMORY / 2) {
            @Override
            public void close() {
                inf.end();
            }
        };
    }

    private static boolean inflates(ZipFile zip, ZipArchiveEntry entry) {
        int length = (int) Math.min(entry.getSize(), INFLATER_MEMORY);
        try (InputStream in = checked(zip.getInputStream(entry), entry)) {
            return length >= 0 && in.readNBytes(length).length == length;
        } catch (IOException e) {
            return false;
        }
    }

    private static InputStream checked(InputStream in, ZipArchiveEntry entry) throws IOException {
        return ChecksumInputStream.builder()
                .setInputStream(in)
                .setChecksum(new CRC32())
                .setExpectedChecksumValue(entry.getCrc())
                .setCountThreshold(entry.getSize())
                .get();
    }
}
