package io.unbundle.export.image;

import io.unbundle.error.CorruptDataException;
import io.unbundle.export.image.codec.DeepPixels;
import io.unbundle.export.image.codec.PixelFormat;
import io.unbundle.internal.Attempt;
import io.unbundle.model.Texture;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;

/**
 * A texture whose fields have been read, from {@link Textures#open}. Each call reads only the pixels that it needs and
 * keeps none, and threads may share the texture.
 *
 * <p>Mip 0 is the largest. A cubemap's faces are +X, -X, +Y, -Y, +Z and -Z. A number outside the counts is an {@link
 * IndexOutOfBoundsException}. After any other failure, part of a file may have been written to the stream.
 */
public final class StoredTexture {
    private final Texture texture;
    private final Shape shape;
    private final boolean unpacksNormals;

    StoredTexture(Texture texture, boolean unpacksNormals) {
        this.unpacksNormals = unpacksNormals;
        this.texture = texture;
        shape = Shape.of(texture);
        if (!texture.isEmpty()) {
            shape.check();
        }
    }

    /** Tells whether it has no pixels, which is normal for a font's texture. Asking for any is then an error. */
    public boolean isEmpty() {
        return texture.isEmpty();
    }

    /** Returns the width of mip 0. */
    public int width() {
        return shape.width();
    }

    /** Returns the height of mip 0. */
    public int height() {
        return shape.height();
    }

    /** Returns the number of mip levels, the largest included. */
    public int mipCount() {
        return shape.mips();
    }

    /** Returns the number of its faces, which is 6 for a cubemap or an array of them, and otherwise 1. */
    public int faceCount() {
        return shape.faces();
    }

    /** Returns the length of an array or the depth of a Texture3D. Other textures have one layer. */
    public int layerCount() {
        return shape.layers();
    }

    /** Returns the layers of one mip. Those of a Texture3D halve with each. */
    public int layerCount(int mip) {
        return shape.layers(Objects.checkIndex(mip, shape.mips()));
    }

    /** Tells whether it is HDR or has more than 8 bits in a channel, so that an image or a PNG file loses some of it. */
    public boolean isDeep() {
        return DeepPixels.areIn(format());
    }

    /** Tells whether it is a normal map that stores only X and Y, and so looks red, grey or yellow and not blue. */
    public boolean isPackedNormalMap() {
        return texture.isPackedNormalMap();
    }

    /** Returns it as a normal map, whose images and PNG files are opaque with X, Y and Z in red, green and blue. */
    public StoredTexture unpackNormals() {
        return new StoredTexture(texture, true);
    }

    /** Decodes mip 0 of the first face and layer. */
    public Image image() {
        return image(0, 0, 0);
    }

    /** Decodes one image, which takes four bytes a pixel. */
    public Image image(int mip, int face, int layer) {
        return texture.asset()
                .locating(() -> strips(mip, face, layer).toImage(texture.asset().limits()));
    }

    /** Decodes the smallest mip that is large enough for {@link Image#thumbnail}, and shrinks that. */
    Image thumbnail(int side) {
        int mip = 0;
        while (mip + 1 < mipCount() && Math.max(width(), height()) >> (mip + 1) >= side) {
            mip++;
        }
        return image(mip, 0, 0).thumbnail(side);
    }

    /** Writes mip 0 of the first face and layer as a PNG file, and leaves the stream open. */
    public void writePng(OutputStream out) throws IOException {
        writePng(0, 0, 0, out);
    }

    /** Writes one image as a PNG file. It decodes as it writes, so it needs far less memory than {@link #image}. */
    public void writePng(int mip, int face, int layer, OutputStream out) throws IOException {
        Attempt.run(texture.asset().location(), () -> PngWriter.write(strips(mip, face, layer), out));
    }

    /**
     * Writes one image as an OpenEXR file with its exact values, and leaves the stream open.
     *
     * @throws IllegalStateException unless {@link #isDeep}
     */
    public void writeExr(int mip, int face, int layer, OutputStream out) throws IOException {
        Attempt.run(texture.asset().location(), () -> {
            DeepPixels pixels = DeepPixels.of(format());
            StripImage strips = data().strips(mip, imageAt(mip, face, layer), pixels.decoder(), pixels.pixelBytes());
            ExrWriter.write(strips, pixels, out);
        });
    }

    /** Writes all mips, faces and layers as a KTX2 file with the original blocks, and leaves the stream open. */
    public void writeKtx2(OutputStream out) throws IOException {
        Attempt.run(texture.asset().location(), () -> Ktx2Writer.write(data(), out));
    }

    private StripImage strips(int mip, int face, int layer) {
        StripImage stored = data().strips(mip, imageAt(mip, face, layer));
        return unpacksNormals ? NormalMaps.unpack(stored, texture) : stored;
    }

    private int imageAt(int mip, int face, int layer) {
        return Objects.checkIndex(layer, layerCount(mip)) * shape.faces() + Objects.checkIndex(face, shape.faces());
    }

    private PixelFormat format() {
        return texture.asset().locating(() -> PixelStorage.of(texture).format());
    }

    private TextureData data() {
        if (isEmpty()) {
            throw new CorruptDataException("the texture is empty");
        }
        return TextureData.of(texture);
    }
}
