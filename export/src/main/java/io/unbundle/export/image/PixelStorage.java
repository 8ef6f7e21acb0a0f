package io.unbundle.export.image;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.export.image.codec.PixelFormat;
import io.unbundle.model.Texture;
import io.unbundle.model.TextureFormat;
import java.util.Optional;

/**
 * How a texture's pixels are stored.
 *
 * @param format the format of its blocks, once any Crunch is unpacked
 */
record PixelStorage(PixelFormat format, boolean crunched, boolean srgb) {
    static PixelStorage of(Texture texture) {
        Optional<TextureFormat> format = texture.format();
        if (format.isPresent()) {
            return of(format.get(), texture.isSrgb());
        }
        if (!texture.hasGraphicsFormat()) {
            throw unsupported("texture format " + texture.formatName());
        }
        return new PixelStorage(graphicsFormat(texture.formatId()), false, texture.isSrgb());
    }

    /** Those that have no {@link TextureFormat}. Integer and depth formats hold no picture that a build stores. */
    private static PixelFormat graphicsFormat(int id) {
        return switch (id) {
            case 47 -> PixelFormat.R16G16B16_FLOAT;
            case 60 -> PixelFormat.B8G8R8_SIGNED;
            case 61 -> PixelFormat.B8G8R8A8_SIGNED;
            case 67 -> PixelFormat.B4G4R4A4;
            case 69 -> PixelFormat.B5G6R5;
            case 70 -> PixelFormat.R5G5B5A1;
            case 71 -> PixelFormat.B5G5R5A1;
            case 72 -> PixelFormat.A1R5G5B5;
            case 74 -> PixelFormat.B10G11R11;
            case 75 -> PixelFormat.A2B10G10R10;
            case 78 -> PixelFormat.A2R10G10B10;
            case 103 -> PixelFormat.BC4_SIGNED;
            case 105 -> PixelFormat.BC5_SIGNED;
            case 107 -> PixelFormat.BC6H_SIGNED;
            default -> throw unsupported("GraphicsFormat " + id);
        };
    }

    static PixelStorage of(TextureFormat format, boolean srgb) {

        return new PixelStorage(
                PixelFormat.of(format).orElseThrow(() -> unsupported("texture format " + format)),
                format.isCrunched(),
                srgb);
    }

    static UnsupportedFormatException unsupported(String format) {
        return new UnsupportedFormatException("there is no decoder for " + format);
    }
}
