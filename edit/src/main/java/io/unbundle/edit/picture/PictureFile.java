package io.unbundle.edit.picture;

import io.unbundle.error.UsageException;
import io.unbundle.io.Limits;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** A PNG or JPEG file, known by its first bytes. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record PictureFile(byte[] bytes, Limits limits, boolean isJpeg) {
    private static final int SIGNATURE_BYTES = 32;

    /** What users may have saved instead, also under the name of a PNG. */
    private static final List<Map.Entry<String, String>> OTHERS = List.of(
            Map.entry("RIFF....WEBP", "WebP"),
            Map.entry("GIF8[79]a", "GIF"),
            Map.entry("BM....\0\0\0\0", "BMP"),
            Map.entry("II[*+]\0|MM\0[*+]", "TIFF"),
            Map.entry("8BPS", "Photoshop (PSD)"),
            Map.entry("gimp xcf", "GIMP (XCF)"),
            Map.entry("DDS ", "DDS"),
            Map.entry("v/1\\x01", "OpenEXR"),
            Map.entry("#\\?(RADIANCE|RGBE)", "Radiance HDR"),
            Map.entry("....ftyp(....)*avi[fs]", "AVIF"),
            Map.entry("....ftyp(hei[cxms]|hev[cx]|m[is]f1)", "HEIC"),
            Map.entry("\\xFF\\x0A|....JXL ", "JPEG XL"),
            Map.entry("\\xFFO\\xFFQ|....jP  ", "JPEG 2000"),
            Map.entry("\\xABKTX 11", "KTX 1"),
            Map.entry("\\xABKTX 20", "KTX2"),
            Map.entry("\\x13\\xAB\\xA1\\\\", "ASTC"),
            Map.entry("PVR\\x03", "PVR"),
            Map.entry("qoif", "QOI"),
            Map.entry("\0\0\\x01\0[^\0]\0", "ICO"),
            Map.entry("P[1-7]\\s", "Netpbm"),
            Map.entry("%PDF", "PDF"),
            Map.entry("(\\xEF\\xBB\\xBF)?\\s*<(svg|\\?xml)", "SVG or XML"),
            // It has no signature, but few values are allowed for its kind, its palette and the bits of a pixel.
            Map.entry(".(\0[\\x02\\x03\\x0A\\x0B]|\\x01[\\x01\\x09]).{13}[\\x08\\x0F\\x10\\x18\\x20]", "TGA"));

    /** Refuses any other format, by its name if that is known. */
    static PictureFile of(byte[] bytes, Limits limits) {
        String start = new String(bytes, 0, Math.min(bytes.length, SIGNATURE_BYTES), StandardCharsets.ISO_8859_1);
        boolean isJpeg = start.startsWith("\u00FF\u00D8\u00FF");
        if (isJpeg || start.startsWith("\u0089PNG")) {
            return new PictureFile(bytes, limits, isJpeg);
        }
        throw new UsageException(OTHERS.stream()
                .filter(other -> Pattern.compile(other.getKey(), Pattern.DOTALL)
                        .matcher(start)
                        .lookingAt())
                .findFirst()
                .map(other -> "the file is " + other.getValue() + ", not a PNG or JPEG; save it as PNG")
                .orElse(bytes.length == 0 ? "the file is empty, not a PNG or JPEG" : "the file is not a PNG or JPEG"));
    }

    Picture read() {
        return isJpeg ? JpegReader.read(bytes, limits) : PngReader.read(bytes, limits);
    }

    /** Reads it in place of an old picture, whose transparency stays if the file cannot have any. */
    Picture readOver(Supplier<Optional<Picture>> old, Consumer<String> remarks) {
        Picture picture = read();
        if (isJpeg) {
            old.get().ifPresent(before -> keepAlpha(before, picture, remarks));
        }
        return picture;
    }

    static void keepAlpha(Picture old, Picture jpeg, Consumer<String> remarks) {
        if (!old.isOpaque()) {
            jpeg.takeAlphaOf(old);
            remarks.accept("a JPEG has no transparency, so that of the old picture stays; give a PNG to change it");
        }
    }
}
