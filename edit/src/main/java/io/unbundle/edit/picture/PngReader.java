package io.unbundle.edit.picture;

import io.unbundle.error.UsageException;
import io.unbundle.io.Limits;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.w3c.dom.Element;

/** Reads the pixels of a PNG file as they are stored, without gamma or colour profile. */
final class PngReader {
    private final int width;
    private final int height;
    private final byte[] pixels;

    private PngReader(BufferedImage image) {
        width = image.getWidth();
        height = image.getHeight();
        pixels = new byte[4 * width * height];
        int[] samples = new int[width * image.getRaster().getNumBands()];
        for (int y = 0; y < height; y++) {
            image.getRaster().getPixels(0, y, width, 1, samples);
            convertRow(samples, image.getColorModel(), 4 * width * (height - 1 - y));
        }
    }

    static Picture read(byte[] png, Limits limits) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(png))) {
            reader.setInput(in, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            Picture.checkSize(width, height, limits);
            PngReader picture = new PngReader(reader.read(0));
            picture.clearGreyKey((Element) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0"));
            return new Picture(width, height, picture.pixels);
        } catch (IOException e) {
            throw new UsageException("the picture is damaged or is not a PNG: " + e.getMessage(), e);
        } finally {
            reader.dispose();
        }
    }

    /** Takes the samples as they are stored. {@code getRGB} would treat grey as linear light, and brighten it. */
    private void convertRow(int[] samples, ColorModel model, int start) {
        int bands = samples.length / width;
        int largest = (1 << model.getComponentSize(0)) - 1;
        for (int x = 0; x < width; x++) {
            int at = start + 4 * x;
            if (model instanceof IndexColorModel palette) {
                int rgba = Integer.rotateLeft(palette.getRGB(samples[x]), 8);
                for (int channel = 0; channel < 4; channel++) {
                    pixels[at + channel] = (byte) (rgba >> (24 - 8 * channel));
                }
            } else {
                for (int channel = 0; channel < 3; channel++) {
                    pixels[at + channel] = scale(samples[bands * x + (bands < 3 ? 0 : channel)], largest);
                }
                pixels[at + 3] = scale(model.hasAlpha() ? samples[bands * x + bands - 1] : largest, largest);
            }
        }
    }

    /** Below 8 bits, the JDK compares the transparent grey with samples that it has scaled already, and misses it. */
    private void clearGreyKey(Element metadata) {
        if (metadata.getElementsByTagName("tRNS_Grayscale").item(0) instanceof Element key
                && metadata.getElementsByTagName("IHDR").item(0) instanceof Element header) {
            int largest = (1 << Integer.parseInt(header.getAttribute("bitDepth"))) - 1;
            byte grey = scale(Integer.parseInt(key.getAttribute("gray")) & largest, largest);
            for (int at = 0; largest < 255 && at < pixels.length; at += 4) {
                pixels[at + 3] = (byte) (pixels[at] == grey ? 0 : 255);
            }
        }
    }

    private static byte scale(int sample, int largest) {
        return (byte) (largest == 255 ? sample : (255 * sample + largest / 2) / largest);
    }
}
