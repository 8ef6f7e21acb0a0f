package io.unbundle.export.image;

import io.unbundle.export.image.codec.DeepPixels;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Writes OpenEXR files of scan lines. They are uncompressed, so that the table of lines is known before any is read. */
final class ExrWriter {
    private static final int MAGIC = 20_000_630;
    private static final int VERSION = 2;
    private static final int LINE_HEADER = 8;

    private ExrWriter() {}

    static void write(StripImage picture, DeepPixels pixels, OutputStream out) throws IOException {
        // Channels are stored in the order of their names. Readers want one as grey, and two with a third.
        String names = pixels.channels() == 1 ? "Y" : pixels.channels() == 4 ? "ABGR" : "BGR";
        int sampleBytes = pixels.sampleBytes();
        int planeBytes = picture.width() * sampleBytes;
        byte[] line = new byte[LINE_HEADER + names.length() * planeBytes];
        ByteWriter header = header(picture, names, sampleBytes);
        long firstLine = header.size() + (long) Long.BYTES * picture.height();
        for (long y = 0; y < picture.height(); y++) {
            header.i64(firstLine + y * line.length);
        }
        out.write(header.toByteArray());
        ByteArrays.putI32(line, 4, line.length - LINE_HEADER);
        int pixelBytes = pixels.pixelBytes();
        StripImage.Cursor rows = picture.cursor();
        for (int y = 0; y < picture.height(); y++) {
            // The cursor counts four bytes a pixel.
            int row = rows.seekFromTop(y) / 4 * pixelBytes;
            byte[] strip = rows.strip();
            for (int channel = 0; channel < pixels.channels(); channel++) {
                int plane = LINE_HEADER + (names.length() - 1 - channel) * planeBytes;
                for (int to = plane, at = row + channel * sampleBytes;
                        to < plane + planeBytes;
                        to += sampleBytes, at += pixelBytes) {
                    for (int i = 0; i < sampleBytes; i++) {
                        line[to + i] = strip[at + i];
                    }
                }
            }
            ByteArrays.putI32(line, 0, y);
            out.write(line);
        }
    }

    private static ByteWriter header(StripImage picture, String names, int sampleBytes) {
        ByteWriter channels = new ByteWriter();
        for (byte name : names.getBytes(StandardCharsets.US_ASCII)) {
            channels.u8(name).u8(0).i32(sampleBytes / 2).zeros(4).i32(1).i32(1);
        }
        ByteWriter window = new ByteWriter().zeros(8).i32(picture.width() - 1).i32(picture.height() - 1);
        ByteWriter out = new ByteWriter().i32(MAGIC).i32(VERSION);
        attribute(out, "channels", "chlist", channels.u8(0));
        attribute(out, "compression", "compression", new ByteWriter().u8(0));
        attribute(out, "dataWindow", "box2i", window);
        attribute(out, "displayWindow", "box2i", window);
        attribute(out, "lineOrder", "lineOrder", new ByteWriter().u8(0));
        attribute(out, "pixelAspectRatio", "float", new ByteWriter().f32(1));
        attribute(out, "screenWindowCenter", "v2f", new ByteWriter().zeros(8));
        attribute(out, "screenWindowWidth", "float", new ByteWriter().f32(1));
        return out.u8(0);
    }

    private static void attribute(ByteWriter out, String name, String type, ByteWriter value) {
        out.cString(name).cString(type).i32(value.size()).bytes(value.toByteArray());
    }
}
