package io.unbundle.export.typeset;

import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Colour;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A text and how it is set, in the terms that UI Text and TextMeshPro share. Its reader fills it in. */
public final class TextFormat {
    /** What happens to the lines that the rectangle has no room for. */
    public enum Overflow {
        SHOWN,
        CUT,
        ELLIPSIS
    }

    /** What of the text is aligned with the rectangle. */
    public enum Anchor {
        LINES,
        BASELINE,
        CAPITALS,
        /** The capitals, and any letters that hang below the line. */
        LETTERS
    }

    /**
     * One of the layers in which letters are drawn, such as a shadow, an outline or the face. Measures are in shares
     * of {@link #inkRange}.
     *
     * @param colour multiplies the letter's own in the face, and replaces it in the others
     * @param growth how far the edge is moved outwards
     */
    public record Ink(Colour colour, boolean isFace, double growth, double softness, double right, double up) {
        public static final Ink PLAIN = new Ink(Colour.WHITE, true, 0, 0, 0, 0);
    }

    final String text;
    final Typeface face;

    /** Whether it has the tags and colours of TextMeshPro. */
    final boolean isPro;

    public boolean isRich;
    public Colour colour = Colour.WHITE;

    /** The colours at the lower left, upper left, upper right and lower right of each letter, or none. */
    public List<Colour> gradient = List.of();

    /** The tags that hold for all of it, such as {@code b}. */
    public final Set<String> styles = new HashSet<>();

    /** The units of the rectangle for each point of a font size. */
    public double unit = 1;

    /** The largest size between these that fits is taken, in steps of the third. All are in points. */
    public double leastSize;

    public double mostSize;
    public double sizeStep = 1;

    /** The size of a screen pixel, if sizes and advances are rounded to those. */
    public double pixel;

    public boolean wraps;
    public boolean kerns;
    public Overflow overflow = Overflow.SHOWN;

    /** The room that is kept free at each edge. */
    public Box margins = new Box(0, 0, 0, 0);

    /** The shares of the spare room that lie to its left and above it. */
    public double alignX;

    public double alignY;
    public Anchor anchor = Anchor.LINES;
    public boolean justifies;

    // Further room in ems, after each letter, bold letter, word, line and paragraph.
    public double letterSpacing;
    public double boldSpacing;
    public double wordSpacing;
    public double lineSpacing;
    public double paragraphSpacing;

    /** Multiplies the distance between baselines. */
    public double lineFactor = 1;

    /** From back to front. */
    public List<Ink> inks = List.of(Ink.PLAIN);

    /** The ems over which the alpha of a distance field goes from 0 to 1. */
    public double inkRange;

    /** How much further the edge of a bold letter is moved outwards, as an ink's growth. */
    public double boldGrowth;

    /** How far an italic letter leans for each unit of height. */
    public double slant = 0.25;

    public TextFormat(String text, Typeface face, boolean isPro) {
        this.text = text;
        this.face = face;
        this.isPro = isPro;
    }

    /** A font is drawn in the whole number of pixels below its size. */
    double sizeOnPixels(double size) {
        return pixel > 0 ? Math.floor(size / pixel + 1e-4) * pixel : size;
    }

    double onPixels(double length) {
        return pixel > 0 ? Math.round(length / pixel) * pixel : length;
    }
}
