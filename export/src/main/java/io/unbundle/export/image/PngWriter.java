package io.unbundle.export.image;

import io.unbundle.export.image.deflate.RowDeflater;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.output.Seal;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.InterruptCheck;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/**
 * Writes 8-bit PNG files in the smallest colour type that loses nothing.
 *
 * <p>Every row has the Up filter. On game textures, dearer filters buy a few percent of size each.
 */
final class PngWriter {
    /** Ends a file with a private chunk, whose name tells editors to drop it and other programs to skip it. */
    static final Seal SEAL = new Seal(PngWriter::sealedEnd);

    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final int FILTER_UP = 2;
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    /** Strips that the survey decodes are kept for writing up to this size, and decoded again beyond it. */
    private static final long KEPT_BYTES =
            Math.max(8 << 20, Math.min(Runtime.getRuntime().maxMemory() / 64, 64 << 20));

    enum ColourType {
        GREY(0, 1),
        RGB(2, 3),
        /** A palette of one colour at every alpha, so that a pixel's index is its alpha. */
        ALPHA(3, 1),
        GREY_ALPHA(4, 2),
        RGBA(6, 4);

        private final int code;
        private final int bytes;

        ColourType(int code, int bytes) {
            this.code = code;
            this.bytes = bytes;
        }

        static ColourType of(ColourSurvey survey) {
            if (survey.isOpaque()) {
                return survey.isGrey() ? GREY : RGB;
            }
            return survey.isOneColour() ? ALPHA : survey.isGrey() ? GREY_ALPHA : RGBA;
        }
    }

    private PngWriter() {}

    static void write(StripImage picture, OutputStream out) throws IOException {
        writeAllButEnd(picture, out);
        writeChunk("IEND", data(), out);
    }

    private static byte[] sealedEnd(int crc) {
        return AtomicFile.bytesOf(out -> {
            writeChunk("unBL", new ByteWriter().i32(crc), out);
            writeChunk("IEND", data(), out);
        });
    }

    /** Starts the data of a chunk. */
    static ByteWriter data() {
        return new ByteWriter().order(ByteOrder.BIG_ENDIAN);
    }

    static void writeAllButEnd(StripImage picture, OutputStream out) throws IOException {
        ColourSurvey survey = new ColourSurvey();
        List<byte[]> kept = new ArrayList<>();
        long surveyed = 0;
        for (int i = 0; i < picture.count() && !survey.needsAllChannels(); i++) {
            byte[] strip = picture.decoder().apply(i);
            survey.add(strip);
            if (surveyed < KEPT_BYTES) {
                kept.add(strip);
            }
            surveyed += strip.length;
        }
        ColourType type = ColourType.of(survey);
        writeHeader(picture, type, survey.colour(), out);
        StripImage remembered = picture.withDecoder(
                i -> i < kept.size() ? kept.get(i) : picture.decoder().apply(i));
        writePixels(remembered, type, (data, offset, length) -> writeChunk("IDAT", data, offset, length, out));
    }

    static void writeHeader(StripImage picture, ColourType type, int colour, OutputStream out) throws IOException {
        out.write(SIGNATURE);
        ByteWriter size = data().i32(picture.width()).i32(picture.height());
        writeChunk("IHDR", size.u8(8).u8(type.code).zeros(3), out);
        if (type == ColourType.ALPHA) {
            ByteWriter palette = new ByteWriter();
            ByteWriter alphas = new ByteWriter();
            for (int alpha = 0; alpha < 256; alpha++) {
                palette.u8(colour).u8(colour >> 8).u8(colour >> 16);
                alphas.u8(alpha);
            }
            writeChunk("PLTE", palette, out);
            writeChunk("tRNS", alphas, out);
        }
    }

    static void writePixels(StripImage picture, ColourType type, RowDeflater.Sink chunks) throws IOException {
        int rowBytes = picture.width() * type.bytes;
        // The loops below move eight bytes at a time, and may run past a row's end.
        byte[] row = new byte[rowBytes + 8];
        byte[] above = new byte[rowBytes + 8];
        byte[] filtered = new byte[1 + rowBytes + 8];
        filtered[0] = FILTER_UP;
        StripImage.Cursor rows = picture.cursor();
        RowDeflater zlib = new RowDeflater(chunks, (rowBytes + 1L) * picture.height());
        for (int y = 0; y < picture.height(); y++) {
            InterruptCheck.check();
            int at = rows.seekFromTop(y);
            pack(type, rows.strip(), at, picture.width(), row);
            subtract(row, above, rowBytes, filtered);
            zlib.write(filtered, 1 + rowBytes);
            byte[] spare = above;
            above = row;
            row = spare;
        }
        zlib.finish();
    }

    private static void pack(ColourType type, byte[] rgba, int at, int width, byte[] row) {
        switch (type) {
            case RGBA -> System.arraycopy(rgba, at, row, 0, width * 4);
            case RGB -> dropAlpha(rgba, at, width, row);
            case GREY -> copyChannel(rgba, at, width, row, 0, 1);
            case ALPHA -> copyChannel(rgba, at + 3, width, row, 0, 1);
            case GREY_ALPHA -> {
                copyChannel(rgba, at, width, row, 0, 2);
                copyChannel(rgba, at + 3, width, row, 1, 2);
            }
        }
    }

    private static void dropAlpha(byte[] rgba, int at, int width, byte[] row) {
        for (int x = 0; x < width; x++) {
            ByteArrays.putI32(row, x * 3, ByteArrays.i32(rgba, at + x * 4));
        }
    }

    private static void copyChannel(byte[] rgba, int at, int width, byte[] row, int to, int step) {
        for (int x = 0; x < width; x++) {
            row[to + x * step] = rgba[at + x * 4];
        }
    }

    /** Subtracts byte from byte. The high bits are set aside so that no borrow crosses into a neighbour. */
    private static void subtract(byte[] row, byte[] above, int length, byte[] filtered) {
        for (int i = 0; i < length; i += 8) {
            long a = ByteArrays.i64(row, i);
            long b = ByteArrays.i64(above, i);
            ByteArrays.putI64(filtered, 1 + i, ((a | HIGH_BITS) - (b & ~HIGH_BITS)) ^ ((a ^ ~b) & HIGH_BITS));
        }
    }

    static void writeChunk(String type, ByteWriter data, OutputStream out) throws IOException {
        writeChunk(type, data.toByteArray(), 0, data.size(), out);
    }

    private static void writeChunk(String type, byte[] data, int offset, int length, OutputStream out)
            throws IOException {
        byte[] head = data().i32(length).text(type).toByteArray();
        CRC32 crc = new CRC32();
        crc.update(head, 4, 4);
        crc.update(data, offset, length);
        out.write(head);
        out.write(data, offset, length);
        out.write(data().i32((int) crc.getValue()).toByteArray());
    }
}
