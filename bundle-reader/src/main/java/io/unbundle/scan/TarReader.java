package io.unbundle.scan;

import io.unbundle.Problem;
import io.unbundle.container.Entry;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.tar.TarFile;

/**
 * Lists a tar archive as {@code tar --ignore-zeros} would unpack it. Its entries are read in place. The library stops
 * at the first record of zeros, so it is started again at each header that follows one.
 */
final class TarReader {
    private static final int RECORD = TarConstants.DEFAULT_RCDSIZE;
    private static final Pattern NAME = Pattern.compile("(?is).*\\.(tar|tar\\.gz|tgz)");

    private final InputFile file;
    private final ByteSource archive;
    private final Charset charset;
    private final Limits limits;
    private final Reporter problems;
    private final Consumer<Problem> notes;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final ArchiveLinks links = new ArchiveLinks();
    private long directoryBytes;

    TarReader(InputFile file, Charset charset, Limits limits, Reporter problems, Consumer<Problem> notes) {
        this.file = file;
        archive = file.data();
        this.charset = charset;
        this.limits = limits;
        this.problems = problems;
        this.notes = notes;
    }

    /** Where the first header is lost, only the name tells. */
    static boolean looksLike(byte[] head, String name) {
        return isHeader(head)
                || (head.length == RECORD
                        && GapCheck.isZeros(head)
                        && NAME.matcher(name).matches());
    }

    private static boolean isHeader(byte[] record) {
        return ByteArrays.matches(record, TarConstants.MAGIC_OFFSET, "ustar");
    }

    List<Entry> entries() {
        long position = 0;
        while (position < archive.size()) {
            position = isHeader(recordAt(position)) ? readRun(position, archive.size()) : readGap(position);
        }
        if (directoryBytes == 0 && entries.isEmpty()) {
            throw new CorruptDataException("the tar archive holds nothing but zeros");
        }
        return links.follow(List.copyOf(entries.values()), file, problems);
    }

    /** Reads the entries up to a record of zeros or a damaged header, and returns where they end. */
    private long readRun(long start, long limit) {
        SourceChannel channel = new SourceChannel(archive.slice(start, limit - start));
        long before = directoryBytes;
        channel.watch(bytes -> directoryBytes = limits.bufferSize(before + bytes, "the tar directory"));
        long end = start + RECORD;
        // In Latin-1 each byte of a name comes through as it is. Blocks of one record keep it from reading ahead.
        try (TarFile tar = new TarFile(channel, RECORD, RECORD, "ISO-8859-1", true)) {
            for (TarArchiveEntry entry : tar.getEntries()) {
                long offset = start + entry.getDataOffset();
                add(entry, offset);
                end = offset + (entry.getSize() + RECORD - 1) / RECORD * RECORD;
            }
        } catch (IOException | IllegalArgumentException e) {
            long last = start + channel.position() - RECORD;
            if (limit == archive.size() && last > start && last + RECORD < limit && !isHeader(recordAt(last))) {
                return readRun(start, last);
            }
            throw new CorruptDataException("the tar archive is damaged or cut short", e);
        }
        // The library takes the end of the data for the end of the archive, which has two records of zeros.
        if (end > archive.size() - RECORD) {
            throw new CorruptDataException("the tar archive is cut short").as(ProblemKind.CUT_SHORT);
        }
        return end;
    }

    private void add(TarArchiveEntry entry, long offset) {
        String name = decode(entry.getName());
        if (!entry.isCheckSumOK()) {
            report(name, "its tar header is damaged");
        }
        if (entry.isSparse()) {
            throw new UnsupportedFormatException("the tar entry " + name + " is sparse; unpack the archive first");
        } else if (entry.isSymbolicLink()) {
            links.add(name, decode(entry.getLinkName()));
        } else if (entry.isLink()) {
            addHardLink(name, decode(entry.getLinkName()));
        } else if (entry.isDirectory()) {
            links.addFolder(name);
        } else {
            put(new Entry(name, offset, 0, BundleReader.entryData(archive, name, offset, entry.getSize())));
        }
    }

    private void addHardLink(String name, String target) {
        Entry original = entries.get(target);
        if (original != null) {
            put(new Entry(name, original.offset(), 0, original.data()));
        } else if (!links.addCopy(name, target)) {
            report(name, "it is a link to " + target + ", which is not in the archive");
        }
    }

    private void put(Entry entry) {
        Entry earlier = entries.put(entry.path(), entry);
        if (earlier != null && earlier.offset() != entry.offset()) {
            notes.accept(new Problem(
                    file.sourceOf(entry.path()), "it is in the archive twice; as for tar, the last one counts"));
        }
    }

    /** Reads up to the next header. Data in between has lost its header, and goes by its offset. */
    private long readGap(long start) {
        long data = start;
        while (data < archive.size() && GapCheck.isZeros(recordAt(data))) {
            data += RECORD;
        }
        long end = data;
        while (end < archive.size() && !isHeader(recordAt(end))) {
            end += RECORD;
        }
        if (end > data) {
            String name = "@" + data;
            long size = Math.min(end, archive.size()) - data;
            put(new Entry(name, data, 0, archive.slice(data, size)));
            report(name, "these " + size + " bytes have no tar header, so their name is lost");
        } else if (data - start == RECORD && data < archive.size()) {
            // Two such records end an archive, and another may follow it.
            report("@" + start, "a tar header is overwritten with zeros, so a file may be lost");
        }
        return end;
    }

    private byte[] recordAt(long position) {
        return archive.from(position).head(RECORD);
    }

    private void report(String name, String reason) {
        problems.report(file.sourceOf(name), new CorruptDataException(reason));
    }

    private String decode(String stored) {
        String name = stored.replaceFirst("^\\./", "");
        // A name from a PAX header has been decoded already.
        return StandardCharsets.ISO_8859_1.newEncoder().canEncode(name)
                ? EntryNames.decode(name.getBytes(StandardCharsets.ISO_8859_1), charset)
                : name;
    }
}
