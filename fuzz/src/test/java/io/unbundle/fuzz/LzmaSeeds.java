package io.unbundle.fuzz;

import io.unbundle.codec.LzmaDecoder;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.LZMAInputStream;
import org.tukaani.xz.LZMAOutputStream;

/** LZMA streams: two bytes of size, five of properties, and the data. What we accept, xz must decode alike. */
final class LzmaSeeds {
    private static final int HEADER = 7;

    private LzmaSeeds() {}

    static List<Seed> all() throws IOException {
        byte[] text = Arrays.copyOf(Resources.read("shader/smolv/tint.spvasm"), 700);
        byte[] longerThanTheWindow = Arrays.copyOf(text, 20_000);
        System.arraycopy(text, 0, longerThanTheWindow, 4000, text.length);
        return List.of(
                seed(text, 3, 0, 2, false), seed(text, 0, 4, 4, true), seed(longerThanTheWindow, 4, 0, 0, false));
    }

    private static Seed seed(byte[] plain, int lc, int lp, int pb, boolean endMarker) throws IOException {
        LZMA2Options options = new LZMA2Options();
        options.setDictSize(LZMA2Options.DICT_SIZE_MIN);
        options.setLcLp(lc, lp);
        options.setPb(pb);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        ByteWriter out = new ByteWriter().i16(plain.length);
        try (LZMAOutputStream lzma = new LZMAOutputStream(packed, options, endMarker)) {
            lzma.write(plain);
            out.u8(lzma.getProps()).i32(options.getDictSize());
        }
        return Seed.of("lc " + lc, out.bytes(packed.toByteArray()).toByteArray(), LzmaSeeds::read);
    }

    private static void read(byte[] input) {
        ByteSource source = ByteSource.of(input);
        byte[] ours = new byte[ByteArrays.u16(source.read(0, 2), 0)];
        LzmaDecoder decoder = new LzmaDecoder(source.from(2), source.from(HEADER), ours.length, Limits.DEFAULT);
        for (int at = 0, step = 1; at < ours.length; at += step, step *= 3) {
            decoder.read(ours, at, Math.min(step, ours.length - at));
        }
        // xz allocates the whole dictionary, and one as long as the output gives the same result.
        int dictionary = (int) Math.min(Integer.toUnsignedLong(ByteArrays.i32(input, 3)), 1 << 16);
        try (InputStream xz = new LZMAInputStream(source.from(HEADER).stream(), -1, input[2], dictionary)) {
            if (!Arrays.equals(ours, xz.readNBytes(ours.length))) {
                throw new AssertionError("xz decodes other bytes");
            }
        } catch (IOException e) {
            if (ours.length > 0) {
                throw new AssertionError("xz refuses what we accept", e);
            }
        }
    }
}
