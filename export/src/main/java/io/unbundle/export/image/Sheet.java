package io.unbundle.export.image;

import io.unbundle.error.CorruptDataException;
import io.unbundle.export.image.codec.PixelFormat;
import io.unbundle.internal.Cache;
import io.unbundle.model.SpritePlacement;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;

/**
 * A texture that sprites are cut from. Each strip of it is decoded when a sprite first needs it, and then shared.
 *
 * @param scale its size over the size that it was imported at
 * @param isAlphaOnly whether its one channel is alpha
 */
record Sheet(StripImage strips, double scale, boolean isAlphaOnly, long heldBytes) {
    static Asset textureOf(SpritePlacement placement) {
        return placement.texture().orElseThrow(() -> new CorruptDataException("its atlas names no texture for it"));
    }

    static Sheet of(Asset texture, Cache cache) {
        Sheet stored = cache.get(new SheetKey(texture));
        StripImage shared = stored.strips.withDecoder(index -> cache.get(new StripKey(texture, index, cache)));
        return new Sheet(shared, stored.scale, stored.isAlphaOnly, 0);
    }

    private record SheetKey(Asset texture) implements Cache.Key<Sheet> {
        @Override
        public Sheet load() {
            return texture.locating(() -> {
                if (!texture.is(Texture.TYPE)) {
                    throw new CorruptDataException("a sprite is cut from it, but it is no flat texture");
                }
                Texture object = texture.as(Texture.TYPE);
                if (object.isEmpty()) {
                    throw new CorruptDataException("a sprite is cut from this texture, but it is empty");
                }
                TextureData data = TextureData.of(object);
                boolean isAlphaOnly = data.encoding().format() == PixelFormat.A8;
                return new Sheet(data.strips(0, 0), object.scale(), isAlphaOnly, data.heldBytes(0));
            });
        }

        @Override
        public long bytes(Sheet sheet) {
            return sheet.heldBytes;
        }
    }

    /** It finds its sheet through the cache, because holding it would keep bytes that the budget has let go. */
    private record StripKey(Asset texture, int index, Cache cache) implements Cache.Key<byte[]> {
        @Override
        public byte[] load() {
            return cache.get(new SheetKey(texture)).strips.decoder().apply(index);
        }

        @Override
        public long bytes(byte[] rgba) {
            return rgba.length;
        }
    }
}
