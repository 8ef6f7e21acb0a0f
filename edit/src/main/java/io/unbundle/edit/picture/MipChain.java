package io.unbundle.edit.picture;

import io.unbundle.container.UnityFsWriter;
import io.unbundle.model.Texture;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Says which smaller levels a new picture needs, and which of their pixels a change reaches. */
final class MipChain {

    private MipChain() {}

    /** Returns how many levels it takes to reach one pixel. */
    static int fullChain(int width, int height) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, Math.max(width, height)));
    }

    /** A texture without mips stays so, and one whose chain stopped early stops at the same level. */
    static int countLike(Texture old, int width, int height) {
        int full = fullChain(width, height);
        boolean wasFull = old.mipCount() > 1 && old.mipCount() >= fullChain(old.width(), old.height());
        return wasFull ? full : Math.max(1, Math.min(old.mipCount(), full));
    }

    /** Returns a picture and its further levels. */
    static List<Picture> chain(Picture top, int count, boolean srgb, UnityFsWriter.Threads threads) {
        return Stream.iterate(top.stored(), above -> above.halved(srgb, threads))
                .limit(count)
                .map(Picture::new)
                .toList();
    }

    static int side(int top, int level) {
        return Math.max(1, top >> level);
    }

    /** Returns the pixels of the next level that cover any of some pixels. */
    static BitSet halve(BitSet pixels, PictureSize size) {
        int width = size.width();
        int columns = side(width, 1);
        int rows = side(size.height(), 1);
        BitSet covering = new BitSet(columns * rows);
        for (int y = 0; y < size.height(); y++) {
            BitSet row = pixels.get(y * width, (y + 1) * width);
            int at = Math.min(y / 2, rows - 1) * columns;
            for (int start = row.nextSetBit(0); start >= 0; ) {
                int end = row.nextClearBit(start);
                covering.set(at + Math.min(start / 2, columns - 1), at + Math.min((end + 1) / 2, columns));
                start = row.nextSetBit(end);
            }
        }
        return covering;
    }
}
