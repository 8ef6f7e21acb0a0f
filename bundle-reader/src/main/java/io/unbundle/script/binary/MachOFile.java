package io.unbundle.script.binary;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.TableGuards;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.script.binary.MemoryImage.Segment;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** A program of macOS or iOS. Pointers are stored as they are used, unless the file has chained fixups. */
final class MachOFile {
    private static final int MAGIC_32 = 0xFEED_FACE;
    private static final int MAGIC_64 = 0xFEED_FACF;
    private static final int FAT_MAGIC = 0xBEBA_FECA;

    private static final int SEGMENT = 0x01;
    private static final int SEGMENT_64 = 0x19;
    private static final int ENCRYPTION = 0x21;
    private static final int ENCRYPTION_64 = 0x2C;
    private static final int CHAINED_FIXUPS = 0x8000_0034;
    private static final int WRITABLE = 2;

    // Formats of a chain. A link has its target in the low 36 bits, and from bit 51 the distance to the next.
    private static final int TARGETS_ARE_ADDRESSES = 2;
    private static final int TARGETS_ARE_OFFSETS = 6;
    private static final int NO_CHAIN = 0xFFFF;

    private final List<Segment> segments = new ArrayList<>();

    private MachOFile() {}

    static boolean looksLike(byte[] head) {
        int magic = head.length < Integer.BYTES ? 0 : ByteArrays.i32(head, 0);
        return magic == MAGIC_32 || magic == MAGIC_64 || magic == FAT_MAGIC;
    }

    static MemoryImage load(ByteSource file, Limits limits) {
        return new MachOFile().read(firstSlice(file), limits);
    }

    /** The slices of a fat file are one game for several processors, and have the same types. */
    private static ByteSource firstSlice(ByteSource file) {
        ByteReader header = new ByteReader(file.head(28), "the fat header");
        if (header.i32() != FAT_MAGIC) {
            return file;
        }
        header.order(ByteOrder.BIG_ENDIAN).skip(12);
        return file.slice(header.u32(), header.u32());
    }

    private MemoryImage read(ByteSource file, Limits limits) {
        ByteReader header = new ByteReader(file.head(32), "the Mach-O header");
        boolean wide = header.i32() == MAGIC_64;
        byte[] commands = file.slice(wide ? 32 : 28, header.seek(20).u32()).readAll(limits);
        ByteSource fixups = null;
        for (ByteReader in = new ByteReader(commands, "the load commands"); in.remaining() > 0; ) {
            int kind = in.i32();
            ByteReader command = in.slice(in.u32() - 8, "a load command");
            if (kind == SEGMENT || kind == SEGMENT_64) {
                addSegment(file, command, kind == SEGMENT_64);
            } else if (kind == CHAINED_FIXUPS) {
                fixups = file.slice(command.u32(), command.u32());
            } else if ((kind == ENCRYPTION || kind == ENCRYPTION_64)
                    && command.skip(8).i32() != 0) {
                throw new UnsupportedFormatException("it is encrypted, as apps from the App Store are");
            }
        }
        long total = segments.stream().mapToLong(each -> each.bytes().size()).sum();
        TableGuards.checkOverlap(total, file.size(), "segments");
        if (fixups != null) {
            applyFixups(new ByteReader(fixups.readAll(limits), "the table of chained fixups"), limits);
        }
        return new MemoryImage(wide ? Long.BYTES : Integer.BYTES, segments);
    }

    private void addSegment(ByteSource file, ByteReader in, boolean wide) {
        in.skip(16);
        long address = wide ? in.i64() : in.u32();
        ByteSource bytes = wide
                ? file.slice(in.skip(8).i64(), in.i64())
                : file.slice(in.skip(4).u32(), in.u32());
        segments.add(new Segment(address, bytes, (in.skip(4).i32() & WRITABLE) != 0));
    }

    private void applyFixups(ByteReader in, Limits limits) {
        long starts = in.skip(4).u32();
        long count = Math.min(in.seek(starts).u32(), segments.size());
        for (int i = 0; i < count; i++) {
            long offset = in.seek(starts + 4 + 4L * i).u32();
            if (offset != 0) {
                Segment segment = segments.get(i);
                byte[] bytes = segment.bytes().readAll(limits);
                followChains(in.seek(starts + offset), bytes);
                segments.set(i, new Segment(segment.address(), ByteSource.of(bytes), true));
            }
        }
    }

    private void followChains(ByteReader in, byte[] bytes) {
        int pageSize = in.skip(4).u16();
        int format = in.u16();
        if (format != TARGETS_ARE_ADDRESSES && format != TARGETS_ARE_OFFSETS) {
            throw new UnsupportedFormatException("its chained fixups have the unknown format " + format);
        }
        long origin = format == TARGETS_ARE_OFFSETS ? base() : 0;
        int pages = in.skip(12).u16();
        for (long page = 0; page < pages; page++) {
            int first = in.u16();
            long end = Math.min((page + 1) * pageSize, bytes.length);
            long at = page * pageSize + first;
            for (boolean more = first != NO_CHAIN; more; ) {
                if (at >= end || at > bytes.length - Long.BYTES) {
                    throw in.corrupt("has a chain that leaves its page");
                }
                long link = ByteArrays.i64(bytes, (int) at);
                // The top bit marks a symbol of another library.
                ByteArrays.putI64(bytes, (int) at, link < 0 ? 0 : origin + (link & 0xF_FFFF_FFFFL));
                long distance = 4 * (link >>> 51 & 0xFFF);
                at += distance;
                more = distance != 0;
            }
        }
    }

    /** Returns the address of the header, which starts the first segment that has bytes in the file. */
    private long base() {
        return segments.stream()
                .filter(segment -> segment.bytes().size() > 0)
                .mapToLong(Segment::address)
                .findFirst()
                .orElse(0);
    }
}
