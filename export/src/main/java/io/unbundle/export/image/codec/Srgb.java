package io.unbundle.export.image.codec;

/** The curve in which Unity stores colours. */
public final class Srgb {
    private Srgb() {}

    /** Returns the amount of light for a stored value, with 1 for white in both. It is the same on every machine. */
    public static double toLinear(double stored) {
        return stored <= 0.04045 ? stored / 12.92 : StrictMath.pow((stored + 0.055) / 1.055, 2.4);
    }
}
