package io.unbundle.usage;

import io.unbundle.io.ByteSource;
import java.util.zip.Deflater;

/** Estimates how well data compresses, by deflating pieces that are spread evenly over it. */
final class CompressedSize implements AutoCloseable {
    private static final double SAMPLED_BYTES = 8 << 20;
    /** Nearly as good as the best, in a fraction of its time. */
    private static final int LEVEL = 4;

    private static final int LONGEST_PIECE = 1 << 16;
    private static final int SHORTEST_PIECE = 1 << 10;

    private final Deflater deflater = new Deflater(LEVEL, true);
    private final byte[] output = new byte[LONGEST_PIECE];
    private final double sampledShare;

    /** Prepares for files that have so many bytes together. */
    CompressedSize(long totalSize) {
        sampledShare = Math.min(1, SAMPLED_BYTES / Math.max(1, totalSize));
    }

    long of(ByteSource data) {
        long wanted = Math.min(data.size(), Math.max(SHORTEST_PIECE, Math.round(data.size() * sampledShare)));
        long pieces = (wanted + LONGEST_PIECE - 1) / LONGEST_PIECE;
        long deflated = 0;
        long sampled = 0;
        for (long piece = 0; piece < pieces; piece++) {
            int length = (int) (wanted / pieces);
            long stride = data.size() / pieces;
            deflated += deflatedSize(data.read(piece * stride + (stride - length) / 2, length));
            sampled += length;
        }
        return Math.round((double) data.size() * deflated / Math.max(1, sampled));
    }

    private long deflatedSize(byte[] plain) {
        deflater.reset();
        deflater.setInput(plain);
        deflater.finish();
        while (!deflater.finished()) {
            deflater.deflate(output);
        }
        return deflater.getBytesWritten();
    }

    @Override
    public void close() {
        deflater.end();
    }
}
