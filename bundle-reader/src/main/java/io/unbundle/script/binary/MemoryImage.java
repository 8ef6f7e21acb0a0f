package io.unbundle.script.binary;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The data of a little-endian program at the addresses that its pointers use. Nothing is run. */
public final class MemoryImage {
    private static final int CHUNK = 1 << 16;

    private final int pointerSize;
    private final NavigableMap<Long, Segment> segments = new TreeMap<>();

    /** A stretch of memory. Code and constants hold no pointers. */
    record Segment(long address, ByteSource bytes, boolean holdsPointers) {}

    MemoryImage(int pointerSize, List<Segment> all) {
        this.pointerSize = pointerSize;
        for (Segment segment : all) {
            if (segment.bytes.size() > 0) {
                segments.put(segment.address, segment);
            }
        }
    }

    /** Loads an ELF, PE or Mach-O file. */
    public static MemoryImage load(ByteSource file, Limits limits) {
        byte[] head = file.head(4);
        if (ByteArrays.matches(head, 0, "\u007FELF")) {
            return ElfFile.load(file, limits);
        }
        if (ByteArrays.matches(head, 0, "MZ")) {
            return new PeFile(file).image();
        }
        if (MachOFile.looksLike(head)) {
            return MachOFile.load(file, limits);
        }
        throw new CorruptDataException("it does not start as a program does; it may be encrypted");
    }

    /** Takes a program's memory as it was saved, as asm.js builds ship it. */
    public static MemoryImage flat(long address, byte[] bytes) {
        return new MemoryImage(Integer.BYTES, List.of(new Segment(address, ByteSource.of(bytes), true)));
    }

    public int pointerSize() {
        return pointerSize;
    }

    public boolean has(long address, long length) {
        return segmentOf(address, length) != null;
    }

    public int i32(long address) {
        return ByteArrays.i32(slice(address, Integer.BYTES).read(0, Integer.BYTES), 0);
    }

    /** Reads element {@code index} of an array of pointers, or of a struct whose members are that wide. */
    public long word(long address, long index) {
        return word(slice(address + index * pointerSize, pointerSize).read(0, pointerSize), 0, pointerSize);
    }

    /** Returns the addresses of the pointers to an address. The image is read only as far as the stream is. */
    public LongStream pointersTo(long address) {
        return search(address, true);
    }

    /** Returns the addresses of the words that have a value. Those among code and constants come last. */
    public LongStream wordsOf(long value) {
        return LongStream.concat(search(value, true), search(value, false));
    }

    private LongStream search(long value, boolean amongPointers) {
        return segments.values().stream()
                .filter(segment -> segment.holdsPointers == amongPointers)
                .flatMapToLong(segment -> LongStream.iterate(
                                -segment.address & (pointerSize - 1), at -> at < segment.bytes.size(), at -> at + CHUNK)
                        .flatMap(start -> searchChunk(value, segment, start)));
    }

    private LongStream searchChunk(long value, Segment segment, long start) {
        byte[] chunk = segment.bytes.read(start, (int) Math.min(CHUNK, segment.bytes.size() - start));
        LongStream.Builder found = LongStream.builder();
        for (int at = 0; at <= chunk.length - pointerSize; at += pointerSize) {
            if (chunk[at] == (byte) value && word(chunk, at, pointerSize) == value) {
                found.add(segment.address + start + at);
            }
        }
        return found.build();
    }

    /** Returns a range that lies in one segment. */
    public ByteSource slice(long address, long length) {
        Segment segment = segmentOf(address, length);
        if (segment == null) {
            throw new CorruptDataException("no section holds the address " + Long.toUnsignedString(address));
        }
        return segment.bytes.slice(address - segment.address, length);
    }

    private @Nullable Segment segmentOf(long address, long length) {
        Map.Entry<Long, Segment> below = segments.floorEntry(address);
        if (below == null || length < 0) {
            return null;
        }
        long within = address - below.getKey();
        return within >= 0 && within <= below.getValue().bytes.size() - length ? below.getValue() : null;
    }

    static long word(byte[] bytes, int at, int size) {
        return size == Long.BYTES ? ByteArrays.i64(bytes, at) : Integer.toUnsignedLong(ByteArrays.i32(bytes, at));
    }
}
