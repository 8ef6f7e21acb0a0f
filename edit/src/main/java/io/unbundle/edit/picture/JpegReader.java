package io.unbundle.edit.picture;

import io.unbundle.error.UsageException;
import io.unbundle.internal.Attempt;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.io.Limits;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads the pixels of a JPEG file, turned as its Exif data says and, like those of a PNG, without colour profile. */
final class JpegReader {
    private static final int MARKER = 0xFF;
    private static final int START_OF_SCAN = 0xDA;
    private static final int EXIF = 0xE1;
    private static final int PROFILE = 0xE2;
    private static final int COMMENT = 0xFE;
    private static final int ORIENTATION_TAG = 0x112;

    /** The decoder only warns of lost pixels, and paints them grey. These warnings alone mean no loss. */
    private static final Pattern HARMLESS = Pattern.compile("unknown JFIF revision|Invalid SOS parameters for seq");

    private final byte[] file;
    private int orientation = 1;

    private JpegReader(byte[] jpeg) {
        file = jpeg.clone();
    }

    static Picture read(byte[] jpeg, Limits limits) {
        JpegReader reader = new JpegReader(jpeg);
        return Attempt.onUsersFile(() -> reader.upright(reader.decode(limits)));
    }

    private void readSegments() {
        ByteReader in = new ByteReader(file, "the JPEG file").order(ByteOrder.BIG_ENDIAN);
        for (int kind = nextMarker(in.skip(2)); kind != START_OF_SCAN; kind = nextMarker(in)) {
            int start = in.position();
            byte[] segment = in.bytes(in.u16() - 2);
            if (kind == PROFILE) {
                // The decoder would convert the colours, and has no switch for that.
                file[start - 1] = (byte) COMMENT;
            } else if (kind == EXIF && ByteArrays.matches(segment, 0, "Exif\0\0")) {
                readExif(new ByteReader(segment, "the JPEG file's Exif data"));
            } else if (kind >> 4 == 0xC && kind != 0xC4 && kind != 0xCC) {
                checkFrame(kind, new ByteReader(segment, "the JPEG file's frame header"));
            }
        }
    }

    private static int nextMarker(ByteReader in) {
        if (in.u8() != MARKER) {
            throw in.corrupt("is damaged: a segment is longer than it says");
        }
        int kind = in.u8();
        while (kind == MARKER) {
            kind = in.u8();
        }
        return kind;
    }

    /** The kinds after the first three are lossless, hierarchical or arithmetic. */
    private static void checkFrame(int kind, ByteReader frame) {
        int bits = frame.u8();
        int components = frame.skip(4).u8();
        if (kind > 0xC2 || bits != Byte.SIZE) {
            throw new UsageException("the JPEG file is lossless, arithmetic or of more than 8 bits; save it as PNG");
        }
        if (components != 1 && components != 3) {
            throw new UsageException("the JPEG file is CMYK or has other channels than RGB; save it as RGB");
        }
    }

    /** Exif data is a TIFF file, and the orientation is in its first directory. */
    private void readExif(ByteReader in) {
        int tiff = in.skip(6).position();
        in.order(in.text(2).equals("MM") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        for (int left = in.seek(tiff + in.skip(2).u32()).u16(); left > 0; left--) {
            int tag = in.u16();
            int value = in.skip(6).u16();
            if (tag == ORIENTATION_TAG) {
                orientation = value >= 1 && value <= 8 ? value : 1;
                return;
            }
            in.skip(2);
        }
    }

    private Raster decode(Limits limits) {
        readSegments();
        ImageReader reader = ImageIO.getImageReadersByFormatName("jpeg").next();
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> {
            if (warnings.isEmpty() && !HARMLESS.matcher(warning).find()) {
                warnings.add(warning);
            }
        });
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(in, true, true);
            Picture.checkSize(reader.getWidth(0), reader.getHeight(0), limits);
            Raster samples = reader.read(0).getRaster();
            if (!warnings.isEmpty()) {
                throw new UsageException("the JPEG file is damaged or cut short: " + warnings.get(0));
            }
            return samples;
        } catch (IOException e) {
            throw new UsageException("the JPEG file is damaged or cut short: " + e.getMessage(), e);
        } finally {
            reader.dispose();
        }
    }

    /** From 5 on, rows are shown as columns. Then each four are as they lie, mirrored, turned and upside down. */
    private Picture upright(Raster stored) {
        boolean transposed = orientation > 4;
        int corner = (orientation - 1) % 4;
        int width = transposed ? stored.getHeight() : stored.getWidth();
        int height = transposed ? stored.getWidth() : stored.getHeight();
        int bands = stored.getNumBands();
        byte[] pixels = new byte[4 * width * height];
        int[] samples = new int[stored.getWidth() * bands];
        for (int row = 0; row < stored.getHeight(); row++) {
            stored.getPixels(0, row, stored.getWidth(), 1, samples);
            for (int column = 0; column < stored.getWidth(); column++) {
                int x = transposed ? row : column;
                int y = transposed ? column : row;
                int at = 4
                        * ((corner >= 2 ? y : height - 1 - y) * width
                                + (corner == 1 || corner == 2 ? width - 1 - x : x));
                for (int channel = 0; channel < 3; channel++) {
                    pixels[at + channel] = (byte) samples[bands * column + channel % bands];
                }
                pixels[at + 3] = -1;
            }
        }
        return new Picture(width, height, pixels);
    }
}
