package io.unbundle.export.image;

import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import java.util.Optional;

/** Reads the pixels of a Texture2D, Cubemap, Texture2DArray, CubemapArray or Texture3D. */
public final class Textures {
    private Textures() {}

    /** Tells whether an object is of one of those classes. It reads nothing. */
    public static boolean isTexture(Asset asset) {
        return asset.is(Texture.TYPE);
    }

    /** Decodes the largest mip of the first face and layer. An empty texture, such as a font's, gives nothing. */
    public static Optional<Image> image(Texture texture) {
        return withPixels(texture).map(StoredTexture::image);
    }

    /** Reads an object as a texture, and decodes it in the same way. */
    public static Optional<Image> image(Asset texture) {
        return image(texture.as(Texture.TYPE));
    }

    /** Makes an {@link Image#thumbnail} of the same picture, from the smallest mip that is large enough. */
    public static Optional<Image> thumbnail(Texture texture, int side) {
        return withPixels(texture).map(stored -> stored.thumbnail(side));
    }

    /** Checks a texture's sizes without reading its pixels, to choose an image or to write a file. */
    public static StoredTexture open(Texture texture) {
        return texture.asset().locating(() -> new StoredTexture(texture, false));
    }

    /** Reads an object as a texture, and opens it in the same way. */
    public static StoredTexture open(Asset texture) {
        return open(texture.as(Texture.TYPE));
    }

    private static Optional<StoredTexture> withPixels(Texture texture) {
        return Optional.of(open(texture)).filter(stored -> !stored.isEmpty());
    }
}
