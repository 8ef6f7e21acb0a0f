package io.unbundle.export.draw;

import io.unbundle.typetree.Value;
import java.util.Arrays;

/** A colour as Unity stores it, in sRGB, with each part from 0 to 1. */
public record Colour(float red, float green, float blue, float alpha) {
    public static final Colour WHITE = new Colour(1, 1, 1, 1);

    /** Reads a struct of r, g, b and a. */
    public static Colour of(Value struct) {
        return of(struct.asFloats());
    }

    public static Colour of(float[] parts) {
        float[] all = Arrays.copyOf(parts, 4);
        return new Colour(all[0], all[1], all[2], all[3]);
    }

    /** Takes the four bytes of {@code 0xRRGGBBAA}. */
    public static Colour ofBytes(int rgba) {
        return new Colour(
                (rgba >>> 24) / 255f, (rgba >> 16 & 255) / 255f, (rgba >> 8 & 255) / 255f, (rgba & 255) / 255f);
    }

    public Colour times(Colour other) {
        return new Colour(red * other.red, green * other.green, blue * other.blue, alpha * other.alpha);
    }

    public Colour withAlpha(double other) {
        return new Colour(red, green, blue, (float) other);
    }

    public Colour faded(double share) {
        return withAlpha(alpha * share);
    }
}
