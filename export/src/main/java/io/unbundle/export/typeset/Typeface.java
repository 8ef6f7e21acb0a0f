package io.unbundle.export.typeset;

import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Paint;
import io.unbundle.serialized.Asset;
import java.util.Optional;

/** The glyphs of a font. All measures are in ems. */
public interface Typeface {
    /** How far a line reaches above and below its baseline, and the room between two. */
    record Extent(double ascent, double descent, double gap) {}

    /** What a glyph is drawn from. */
    sealed interface Source {}

    /** A font file, or else a font of the system. */
    record Outlines(Optional<Asset> font) implements Source {}

    /** A picture of glyphs. */
    record Bitmap(Paint.Picture picture) implements Source {}

    /** A distance field of glyphs, whose alpha changes by a half over some texels. */
    record Field(Asset atlas, double spread) implements Source {}

    /**
     * One character.
     *
     * @param place where its picture lies from the pen, if its source is an atlas
     * @param part its u and v in that
     */
    record Glyph(double advance, Source source, Box place, Box part) {
        Glyph(double advance, Optional<Asset> font) {
            this(advance, new Outlines(font), Box.UNIT, Box.UNIT);
        }
    }

    Extent extent();

    /** Returns a character's glyph, or that which the game shows in its place. */
    Glyph glyph(int codePoint);

    /** Returns how much further apart two characters stand than their advances say. */
    double kerning(int first, int second);
}
