package io.unbundle.edit.picture;

import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;

/** The sides of a picture, in pixels. */
record PictureSize(int width, int height) {
    /** Returns the size that a texture was built with. */
    static PictureSize of(Asset texture) {
        Texture stored = Texture.peek(texture);
        return new PictureSize(stored.width(), stored.height());
    }

    /** Returns the one factor that comes nearest to making this size of another. */
    double over(PictureSize other) {
        return (double) (width + height) / (other.width + other.height);
    }

    /** Tells whether it is another size times some factor, with each side rounded up or down. */
    boolean hasProportionsOf(PictureSize other) {
        return Math.abs((long) width * other.height - (long) height * other.width) < other.width + other.height
                && Math.min(other.width, other.height) > 0;
    }

    /** Tells whether one of two sizes is a whole number of times the other. */
    boolean isWholeScaleOf(PictureSize other) {
        return equals(other.times(Math.rint(over(other)))) || other.equals(times(Math.rint(other.over(this))));
    }

    PictureSize times(double factor) {
        return new PictureSize(
                Math.max(1, (int) Math.rint(width * factor)), Math.max(1, (int) Math.rint(height * factor)));
    }

    @Override
    public String toString() {
        return width + " by " + height;
    }
}
