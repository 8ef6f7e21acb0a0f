package io.unbundle.export.image;

import io.unbundle.internal.ByteArrays;

/** Finds which channels of a picture hold anything. Compression is the main cost of a PNG, so fewer bytes are faster. */
final class ColourSurvey {
    private static final int RGB = 0xFFFFFF;

    /** Bytes between checks for an early answer. */
    private static final int RUN = 4096;

    private int inAll = -1;
    private int inAny;
    private int neighbourDifferences;

    void add(byte[] rgba) {
        for (int start = 0; start < rgba.length && !needsAllChannels(); start += RUN) {
            addRun(rgba, start, start + Math.min(RUN, rgba.length - start));
        }
    }

    private void addRun(byte[] rgba, int start, int end) {
        long all = -1;
        long any = 0;
        long differences = 0;
        for (int at = start; at < end - 4; at += 8) {
            long pair = ByteArrays.i64(rgba, at);
            all &= pair;
            any |= pair;
            differences |= pair ^ pair >>> 8;
        }
        int last = ByteArrays.i32(rgba, end - 4);
        inAll &= (int) all & (int) (all >>> 32) & last;
        inAny |= (int) any | (int) (any >>> 32) | last;
        neighbourDifferences |= (int) differences | (int) (differences >>> 32) | (last ^ last >>> 8);
    }

    /** Tells whether more pixels cannot change the answer. */
    boolean needsAllChannels() {
        return !isOpaque() && !isGrey() && !isOneColour();
    }

    boolean isOpaque() {
        return inAll >>> 24 == 0xFF;
    }

    boolean isGrey() {
        return (neighbourDifferences & 0xFFFF) == 0;
    }

    /** Tells whether only alpha varies, as in a font atlas or a mask. */
    boolean isOneColour() {
        return ((inAll ^ inAny) & RGB) == 0;
    }

    /** Returns that one colour, with red lowest. */
    int colour() {
        return inAny & RGB;
    }
}
