package io.unbundle.script.binary;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.TableGuards;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.script.binary.MemoryImage.Segment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * A shared library of Android or Linux, loaded at address 0. There a relative relocation whose addend is stored in
 * place changes nothing, so RELR tables need no reading.
 */
final class ElfFile {
    private static final int LOAD = 1;
    private static final int DYNAMIC = 2;
    private static final int WRITABLE = 2;

    // Tags of the dynamic section. The size of a table of relocations has the next tag.
    private static final long SYMBOLS = 6;
    private static final long RELA = 7;
    private static final long REL = 17;
    private static final long ANDROID_REL = 0x6000_000F;
    private static final long ANDROID_RELA = 0x6000_0011;

    private static final int ROWS_PER_READ = 4096;

    private final boolean wide;
    private final int wordSize;
    private final Machine machine;
    private final Limits limits;
    private final NavigableMap<Long, byte[]> writable = new TreeMap<>();
    private final Map<Long, Long> dynamic = new HashMap<>();
    private final MemoryImage image;

    /** A processor, with its numbers for "the base plus the addend" and "a symbol plus the addend". */
    private record Machine(int relative, int absolute) {
        static Machine of(int number) {
            return switch (number) {
                case 3, 62 -> new Machine(8, 1); // x86 and x86-64
                case 40 -> new Machine(23, 2); // ARM
                case 183 -> new Machine(1027, 257); // ARM64
                default ->
                    throw new UnsupportedFormatException("it is for the processor " + number + ", not for ARM or x86");
            };
        }
    }

    private ElfFile(ByteSource file, Limits limits) {
        this.limits = limits;
        ByteReader header = new ByteReader(file.head(64), "the ELF header");
        wide = header.seek(4).u8() == 2;
        wordSize = wide ? Long.BYTES : Integer.BYTES;
        machine = Machine.of(header.seek(18).u16());
        long tableStart = word(header.seek(24 + wordSize));
        int count = header.seek(wide ? 56 : 44).u16();
        byte[] table = file.read(tableStart, count * (wide ? 56 : 32));
        image = new MemoryImage(wordSize, readSegments(file, new ByteReader(table, "the program headers")));
    }

    static MemoryImage load(ByteSource file, Limits limits) {
        ElfFile elf = new ElfFile(file, limits);
        elf.applyPlain(RELA, true);
        elf.applyPlain(REL, false);
        elf.applyPacked(ANDROID_RELA, true);
        elf.applyPacked(ANDROID_REL, false);
        return elf.image;
    }

    private List<Segment> readSegments(ByteSource file, ByteReader in) {
        List<Segment> segments = new ArrayList<>();
        long total = 0;
        while (in.remaining() > 0) {
            int type = in.i32();
            int wideFlags = wide ? in.i32() : 0;
            long offset = word(in);
            long address = word(in);
            long size = word(in.skip(wordSize));
            in.skip(wordSize);
            boolean isWritable = ((wide ? wideFlags : in.i32()) & WRITABLE) != 0;
            in.skip(wordSize);
            if (type != LOAD && type != DYNAMIC) {
                continue;
            }
            ByteSource bytes = file.slice(offset, size);
            total += size;
            TableGuards.checkOverlap(total, file.size(), "segments");
            if (type == DYNAMIC) {
                readDynamic(new ByteReader(bytes.readAll(limits), "the dynamic section"));
            } else if (isWritable) {
                byte[] loaded = bytes.readAll(limits);
                writable.put(address, loaded);
                segments.add(new Segment(address, ByteSource.of(loaded), true));
            } else {
                segments.add(new Segment(address, bytes, false));
            }
        }
        return segments;
    }

    private void readDynamic(ByteReader in) {
        for (long tag = word(in); tag != 0; tag = word(in)) {
            dynamic.put(tag, word(in));
        }
    }

    private ByteSource table(long tag) {
        long size = dynamic.getOrDefault(tag + 1, 0L);
        return size == 0 ? ByteSource.of(new byte[0]) : image.slice(dynamic.getOrDefault(tag, 0L), size);
    }

    private void applyPlain(long tag, boolean hasAddends) {
        ByteSource table = table(tag);
        int rowSize = (hasAddends ? 3 : 2) * wordSize;
        byte[] rows = new byte[ROWS_PER_READ * rowSize];
        for (long start = 0; start < table.size(); start += rows.length) {
            int length = (int) Math.min(rows.length, table.size() - start);
            table.read(start, rows, 0, length);
            for (int at = 0; at <= length - rowSize; at += rowSize) {
                long addend = hasAddends ? word(rows, at + 2 * wordSize) : 0;
                relocate(word(rows, at), word(rows, at + wordSize), addend, hasAddends);
            }
        }
    }

    private void applyPacked(long tag, boolean hasAddends) {
        ByteSource table = table(tag);
        if (table.size() > 0) {
            long words =
                    writable.values().stream().mapToLong(bytes -> bytes.length).sum() / wordSize;
            PackedRelocations.read(
                    table.readAll(limits),
                    words,
                    (address, info, addend) -> relocate(address, info, addend, hasAddends));
        }
    }

    private void relocate(long address, long info, long addend, boolean hasAddend) {
        int type = wide ? (int) info : (int) info & 0xFF;
        if (type != machine.relative && type != machine.absolute) {
            return;
        }
        Map.Entry<Long, byte[]> segment = writable.floorEntry(address);
        long within = segment == null ? -1 : address - segment.getKey();
        // Old 32-bit libraries also relocate their code, which is of no interest here.
        if (segment == null || within < 0 || within > segment.getValue().length - wordSize) {
            return;
        }
        long value = hasAddend ? addend : word(segment.getValue(), (int) within);
        if (type == machine.absolute) {
            value += symbol(info >>> (wide ? 32 : 8));
        }
        if (wide) {
            ByteArrays.putI64(segment.getValue(), (int) within, value);
        } else {
            ByteArrays.putI32(segment.getValue(), (int) within, (int) value);
        }
    }

    /** A symbol is three words long, or four in 32 bits, and its address is the second. */
    private long symbol(long index) {
        Long table = dynamic.get(SYMBOLS);
        if (table == null) {
            throw new CorruptDataException("it has relocations but no symbols");
        }
        return image.word(table, index * (wide ? 3 : 4) + 1);
    }

    private long word(ByteReader in) {
        return wide ? in.i64() : in.u32();
    }

    private long word(byte[] bytes, int at) {
        return MemoryImage.word(bytes, at, wordSize);
    }
}
