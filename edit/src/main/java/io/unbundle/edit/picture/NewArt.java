package io.unbundle.edit.picture;

import java.util.BitSet;

/**
 * What a texture's new picture shows, by the numbers of its pixels.
 *
 * @param gained the pixels that can be seen where the old picture was empty. A colour that has only changed is not
 *     among them: an outline that cut through the old picture did so on purpose.
 */
record NewArt(PictureSize size, BitSet visible, BitSet gained) {
    /** Block compression leaves this much alpha around a shape, and a sharp scaling filter as much again. */
    private static final int FAINT = 8;

    /** Scaling spreads an edge over this many pixels of the coarser picture. */
    private static final double SPREAD = 1.5;

    static NewArt none(PictureSize size) {
        return new NewArt(size, new BitSet(), new BitSet());
    }

    /** @param channel which byte of a pixel is its alpha */
    static NewArt between(Picture old, Picture picture, int channel) {
        NewArt art = none(picture.size());
        double step = old.size().over(picture.size());
        double reach = old.size().equals(picture.size()) ? 0 : SPREAD * Math.max(1, step);
        int noise = reach == 0 ? FAINT : 2 * FAINT;
        for (int y = 0, pixel = 0; y < picture.height(); y++) {
            double oldY = (y + 0.5) * old.height() / picture.height();
            int oldRow = (int) oldY;
            for (int x = 0; x < picture.width(); x++, pixel++) {
                int alpha = picture.pixels()[4 * pixel + channel] & 0xFF;
                if (alpha > FAINT) {
                    art.visible.set(pixel);
                    double oldX = (x + 0.5) * old.width() / picture.width();
                    int before = old.pixels()[4 * (oldRow * old.width() + (int) oldX) + channel] & 0xFF;
                    if (before <= FAINT && alpha > before + noise && isEmptyAround(old, oldX, oldY, reach, channel)) {
                        art.gained.set(pixel);
                    }
                }
            }
        }
        return art;
    }

    private static boolean isEmptyAround(Picture old, double x, double y, double reach, int channel) {
        for (int row = (int) Math.max(0, y - reach); row <= Math.min(old.height() - 1, y + reach); row++) {
            for (int column = (int) Math.max(0, x - reach); column <= Math.min(old.width() - 1, x + reach); column++) {
                if ((old.pixels()[4 * (row * old.width() + column) + channel] & 0xFF) > FAINT) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns the same for a texture of another size. */
    NewArt scaled(PictureSize other) {
        return other.equals(size) ? this : new NewArt(other, sample(visible, other), sample(gained, other));
    }

    private BitSet sample(BitSet pixels, PictureSize other) {
        BitSet sampled = new BitSet();
        for (int pixel = 0; !pixels.isEmpty() && pixel < other.width() * other.height(); pixel++) {
            int x = (int) ((pixel % other.width() + 0.5) * size.width() / other.width());
            int y = (int) ((Math.floorDiv(pixel, other.width()) + 0.5) * size.height() / other.height());
            sampled.set(pixel, pixels.get(y * size.width() + x));
        }
        return sampled;
    }
}
