package io.unbundle.script.binary;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.io.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** A WebAssembly module. It is read in one pass, since it is mostly compressed and its data follows its code. */
public final class WasmFile {
    private static final int DATA_SECTION = 11;
    private static final int PASSIVE = 1;
    private static final int NAMES_ITS_MEMORY = 2;
    private static final int I32_CONST = 0x41;

    /** Runs of zeros are left out between segments. In real games they take less room than the data does. */
    private static final int MOST_GAPS = 16;

    private static final int LEAST_ROOM = 1 << 20;

    private record Placed(long address, int start, int length) {}

    private WasmFile() {}

    public static boolean looksLike(byte[] head) {
        return ByteArrays.matches(head, 0, "\0asm");
    }

    /** Loads a module from a stream that was decoded from {@code storedSize} bytes. */
    public static MemoryImage load(InputStream in, long storedSize, Limits limits) throws IOException {
        if (!looksLike(in.readNBytes(8))) {
            throw new CorruptDataException("it does not start as WebAssembly does; it may be encrypted");
        }
        // The default buffer of IOUtils.skip is shared by all threads, and inflating reads back what it wrote there.
        byte[] skipped = new byte[1 << 16];
        long total = 0;
        for (int id = in.read(); id >= 0; id = in.read()) {
            long size = sectionSize(in);
            total += size + 2;
            limits.checkExpansion(storedSize, total);
            if (id == DATA_SECTION) {
                return place(in.readNBytes(limits.bufferSize(size, "the data section")), limits);
            }
            if (IOUtils.skip(in, size, () -> skipped) < size) {
                throw cutShort();
            }
        }
        return MemoryImage.flat(0, new byte[0]);
    }

    /** Loads the memory that a program starts with, where that is a file of its own, as it always is for asm.js. */
    public static MemoryImage loadMemory(InputStream in, long storedSize, boolean ofWasm, Limits limits)
            throws IOException {
        ByteArrayOutputStream memory = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            limits.checkExpansion(storedSize, limits.bufferSize((long) memory.size() + count, "the program's data"));
            memory.write(buffer, 0, count);
        }
        // These are the addresses at which Emscripten starts a program's data.
        return MemoryImage.flat(ofWasm ? 1024 : 8, memory.toByteArray());
    }

    private static long sectionSize(InputStream in) throws IOException {
        byte[] bytes = new byte[5];
        for (int i = 0; i < bytes.length && (i == 0 || bytes[i - 1] < 0); i++) {
            if (in.read(bytes, i, 1) < 0) {
                throw cutShort();
            }
        }
        return Leb128.unsigned(new ByteReader(bytes, "the size of a section"));
    }

    private static UnbundleException cutShort() {
        return new CorruptDataException("it is cut short").as(ProblemKind.CUT_SHORT);
    }

    private static MemoryImage place(byte[] section, Limits limits) {
        ByteReader in = new ByteReader(section, "the data section");
        List<Placed> segments = new ArrayList<>();
        long low = Long.MAX_VALUE;
        long high = 0;
        for (int left = in.checkCount(Leb128.unsigned(in), 2, "segments"); left > 0; left--) {
            long address = address(in);
            int length = in.checkCount(Leb128.unsigned(in), 1, "bytes");
            segments.add(new Placed(address, in.position(), length));
            in.skip(length);
            low = Math.min(low, address);
            high = Math.max(high, address + length);
        }
        // Zeros before the first segment and after the last may belong to a struct too.
        low = Math.max(0, Math.min(low, high) - 64);
        long span = high + 64 - low;
        if (span > LEAST_ROOM + (long) MOST_GAPS * section.length) {
            throw in.corrupt("spreads " + section.length + " bytes over " + span);
        }
        byte[] memory = new byte[limits.bufferSize(span, "the program's data")];
        for (Placed segment : segments) {
            System.arraycopy(section, segment.start, memory, (int) (segment.address - low), segment.length);
        }
        return MemoryImage.flat(low, memory);
    }

    private static long address(ByteReader in) {
        long mode = Leb128.unsigned(in);
        if (mode == NAMES_ITS_MEMORY) {
            Leb128.unsigned(in);
        }
        if (mode == PASSIVE || in.u8() != I32_CONST) {
            throw new UnsupportedFormatException("its data is placed by its code, as in a build with threads");
        }
        long address = Integer.toUnsignedLong((int) Leb128.signed(in));
        in.skip(1);
        return address;
    }
}
