package io.unbundle.export.image;

import io.unbundle.error.CorruptDataException;
import io.unbundle.export.image.codec.PixelDecoder;
import io.unbundle.export.image.codec.Pvrtc;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;

/**
 * Finds each image in a texture's bytes. They hold the faces of each layer in turn, each with all its mips, or
 * the mips of a volume in turn, each with all its layers.
 *
 * <p>It serves one call on one thread. The strips that it returns may be shared.
 */
final class TextureData {
    /** Strips are asked for backwards, which suits a compressed bundle badly. So up to here one read fetches all. */
    private static final int READ_AT_ONCE_BYTES = 16 << 20;

    private final Shape shape;
    private final PixelStorage encoding;

    /** The height of the Switch's tiles in GOBs, or 0 if the rows are plain. */
    private final int tileGobs;

    private final ByteSource bytes;
    private final boolean inMemory;
    private final Limits limits;
    private final CrunchFiles crunchFiles;

    static TextureData of(Texture texture) {
        Asset asset = texture.asset();
        int tileGobs = ConsoleTiling.tileGobs(asset.file().platform(), texture.value());
        PixelStorage named = PixelStorage.of(texture);
        PixelStorage stored = tileGobs > 0 ? BlockLinear.storedAs(named) : named;
        return new TextureData(
                Shape.of(texture), stored, tileGobs, texture.data(), !texture.isStreamed(), asset.limits());
    }

    TextureData(Shape shape, PixelStorage encoding, int tileGobs, ByteSource bytes, boolean inMemory, Limits limits) {
        shape.check();
        this.shape = shape;
        this.encoding = encoding;
        this.tileGobs = tileGobs;
        this.bytes = bytes;
        this.inMemory = inMemory;
        this.limits = limits;
        crunchFiles = new CrunchFiles(shape, encoding.format(), bytes, limits);
    }

    Shape shape() {
        return shape;
    }

    PixelStorage encoding() {
        return encoding;
    }

    /** Returns the size of the plain blocks of one image. */
    long storedSize(int mip) {
        return encoding.format().decoder().storedSize(shape.width(mip), shape.height(mip));
    }

    /** Refuses data that cannot give every image. */
    void checkComplete() {
        if (encoding.crunched()) {
            crunchFiles.check(shape.mips() - 1);
        } else {
            blocks(shape.mips() - 1, shape.images(shape.mips() - 1) - 1);
        }
    }

    /** Returns the plain blocks of one image, unread unless they must be unpacked. */
    ByteSource blocks(int mip, int image) {
        if (encoding.crunched()) {
            return crunchFiles.blocks(mip, image);
        }
        if (tileGobs > 0) {
            return new BlockLinear(shape, encoding.format(), tileGobs).untile(bytes, mip, image, limits);
        }
        long chainBytes = mipOffset(shape.mips());
        long allBytes = shape.isVolume() ? chainBytes : chainBytes * shape.images();
        // With other sizes, where the second image starts would be a guess.
        if (shape.images() > 1 && bytes.size() != allBytes) {
            throw wrongSize(allBytes);
        }
        long offset = mipOffset(mip) + image * (shape.isVolume() ? storedSize(mip) : chainBytes);
        if (offset + storedSize(mip) > bytes.size()) {
            throw wrongSize(offset + storedSize(mip));
        }
        return bytes.slice(offset, storedSize(mip));
    }

    private long mipOffset(int mip) {
        long offset = 0;
        for (int larger = 0; larger < mip; larger++) {
            offset += storedSize(larger) * (shape.isVolume() ? shape.layers(larger) : 1);
        }
        return offset;
    }

    private CorruptDataException wrongSize(long needed) {
        return new CorruptDataException("it has " + bytes.size() + " bytes of pixels, but " + shape.width() + " by "
                + shape.height() + " in " + encoding.format() + " takes " + needed);
    }

    /** Returns how many bytes the strips of an image keep in memory. */
    long heldBytes(int mip) {
        long stored = (inMemory ? bytes.size() : 0) + (encoding.crunched() ? bytes.size() : 0);
        return stored + (isUnpacked() || isReadAtOnce(mip) ? storedSize(mip) : 0);
    }

    /** Tells whether the blocks of an image are made in memory. */
    private boolean isUnpacked() {
        return encoding.crunched() || tileGobs > 0;
    }

    private boolean isReadAtOnce(int mip) {
        return encoding.format().decoder() instanceof Pvrtc
                || (!inMemory && storedSize(mip) <= Math.min(READ_AT_ONCE_BYTES, limits.get(Limit.BUFFER_BYTES)));
    }

    StripImage strips(int mip, int image) {
        PixelDecoder decoder = encoding.format().decoder();
        int width = shape.width(mip);
        if (decoder instanceof Pvrtc pvrtc) {
            // Its rows are spread all over the data.
            int rowsEach = rowsEach(mip, 4);
            byte[] all = blocks(mip, image).readAll(limits);
            int height = shape.height(mip);
            return strips(
                    mip, rowsEach, 4, (first, rows, rgba) -> pvrtc.decodeRows(all, 0, width, height, first, rgba));
        }
        return strips(mip, image, decoder, 4);
    }

    /** Gives the strips of a decoder that writes {@code pixelBytes} for each pixel. */
    StripImage strips(int mip, int image, PixelDecoder decoder, int pixelBytes) {
        int width = shape.width(mip);
        int rowsEach = rowsEach(mip, pixelBytes);
        ByteSource stored = blocks(mip, image);
        ByteSource source = !isUnpacked() && isReadAtOnce(mip) ? ByteSource.of(stored.readAll(limits)) : stored;
        return strips(mip, rowsEach, pixelBytes, (firstRow, rows, pixels) -> {
            ByteSource blocks = source.slice(decoder.storedSize(width, firstRow), decoder.storedSize(width, rows));
            decoder.decode(blocks.readAll(limits), 0, width, rows, pixels);
        });
    }

    private interface RowDecoder {
        void decode(int firstRow, int rows, byte[] pixels);
    }

    private int rowsEach(int mip, int pixelBytes) {
        int width = shape.width(mip);
        limits.check(Limit.TEXTURE_PIXELS, (long) width * shape.height(mip), "the number of pixels");
        int rowsEach =
                StripImage.rowsFor(width, shape.height(mip), encoding.format().blockHeight());
        limits.bufferSize((long) pixelBytes * width * rowsEach, "the decoded rows");
        return rowsEach;
    }

    private StripImage strips(int mip, int rowsEach, int pixelBytes, RowDecoder decoder) {
        int width = shape.width(mip);
        int height = shape.height(mip);
        return new StripImage(width, height, rowsEach, shape.isBottomUp(), index -> {
            int rows = Math.min(rowsEach, height - index * rowsEach);
            byte[] pixels = new byte[pixelBytes * width * rows];
            decoder.decode(index * rowsEach, rows, pixels);
            return pixels;
        });
    }
}
