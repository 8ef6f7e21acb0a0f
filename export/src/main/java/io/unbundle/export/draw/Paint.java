package io.unbundle.export.draw;

import io.unbundle.model.Texture;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import java.util.Optional;

/** What the u and v of a shape point into. The shape's colour multiplies it. */
public sealed interface Paint {
    /** White. */
    record Plain() implements Paint {}

    /**
     * A texture, or a sprite in its original size.
     *
     * @param isAlphaOnly whether it counts as white
     */
    record Picture(Asset source, boolean isSharp, boolean repeats, boolean isAlphaOnly) implements Paint {
        /** Shows a texture by its own settings. */
        public static Picture of(Asset asset, boolean repeats) {
            Texture texture = Texture.peek(asset);
            return new Picture(
                    asset,
                    texture.hasPointFilter(),
                    repeats,
                    texture.format().equals(Optional.of(TextureFormat.ALPHA8)));
        }
    }

    /**
     * White within an outline, whose distance is in the alpha of an atlas.
     *
     * @param spread the texels over which alpha changes by a half
     * @param edge the alpha at the outline
     * @param softness the range of alpha over which that is blurred
     */
    record Distance(Asset atlas, double spread, double edge, double softness) implements Paint {}

    /**
     * White letters that are still to be drawn from a font file. Measures are in ems.
     *
     * @param font absent where the game takes one of the system's
     * @param width what they must be fitted to
     * @param growth how far their outlines are moved outwards
     */
    record Words(String text, Optional<Asset> font, boolean isBold, boolean isItalic, double width, double growth)
            implements Paint {
        /** Returns what u and v span, from the start of the baseline. It has room for accents and overhangs. */
        public Box bounds() {
            return new Box(-0.5, -0.625, width + 0.5, 1.375);
        }
    }
}
