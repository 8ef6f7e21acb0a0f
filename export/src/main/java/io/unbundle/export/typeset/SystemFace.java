package io.unbundle.export.typeset;

import java.util.Optional;

/** Stands for a font that the game takes from the system, with the measures of Arial, which is Unity's default. */
final class SystemFace implements Typeface {
    static final Typeface ARIAL = new SystemFace();

    /** The printable characters of ASCII, in thousandths. */
    private static final int[] WIDTHS = {
        278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556,
        556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667,
        556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556,
        556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722,
        500, 500, 500, 334, 260, 334, 584
    };

    private static final double USUAL_WIDTH = 0.58;

    private SystemFace() {}

    @Override
    public Extent extent() {
        return new Extent(0.905, 0.212, 0.033);
    }

    @Override
    public Glyph glyph(int codePoint) {
        int listed = codePoint - ' ';
        double other = Paragraph.isWide(codePoint) ? 1 : USUAL_WIDTH;
        return new Glyph(listed >= 0 && listed < WIDTHS.length ? WIDTHS[listed] / 1000.0 : other, Optional.empty());
    }

    @Override
    public double kerning(int first, int second) {
        return 0;
    }
}
