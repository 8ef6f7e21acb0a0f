package io.unbundle.export.image;

import io.unbundle.internal.ByteWriter;
import java.io.IOException;
import java.io.OutputStream;

/** Writes an animated PNG file frame by frame. Each frame replaces the whole picture. */
final class AnimatedPngWriter {
    private static final int LARGEST_DELAY = 0xFFFF;
    private static final int MILLISECONDS = 1000;

    private final OutputStream out;
    private final int frames;
    private final boolean loops;
    private int sequence;

    AnimatedPngWriter(int frames, boolean loops, OutputStream out) {
        this.frames = frames;
        this.loops = loops;
        this.out = out;
    }

    /** Adds a frame. All have the same size. */
    void add(StripImage frame, long milliseconds) throws IOException {
        boolean first = sequence == 0;
        if (first) {
            PngWriter.writeHeader(frame, PngWriter.ColourType.RGBA, 0, out);
            PngWriter.writeChunk("acTL", PngWriter.data().i32(frames).i32(loops ? 0 : 1), out);
        }
        boolean inSeconds = milliseconds > LARGEST_DELAY;
        ByteWriter control = PngWriter.data().i32(sequence++).i32(frame.width()).i32(frame.height());
        control.zeros(2 * Integer.BYTES)
                .i16((int) Math.min(LARGEST_DELAY, inSeconds ? milliseconds / MILLISECONDS : milliseconds))
                .i16(inSeconds ? 1 : MILLISECONDS)
                .zeros(2);
        PngWriter.writeChunk("fcTL", control, out);
        // The first frame is also the still picture, for programs that know no animation.
        PngWriter.writePixels(frame, PngWriter.ColourType.RGBA, (bytes, offset, length) -> {
            ByteWriter chunk = first ? PngWriter.data() : PngWriter.data().i32(sequence++);
            PngWriter.writeChunk(first ? "IDAT" : "fdAT", chunk.bytes(bytes, offset, length), out);
        });
    }

    void finish() throws IOException {
        PngWriter.writeChunk("IEND", PngWriter.data(), out);
    }
}
