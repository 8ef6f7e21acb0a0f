package io.unbundle.export.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.unbundle.internal.ByteArrays;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PngWriterTest {
    private static final int COLOUR_TYPE_AT = 25;

    @Test
    void choosesTheSmallestColourTypeThatLosesNothing() throws IOException {
        for (int width : new int[] {1, 2, 7, 333}) {
            assertRoundTrip(random(width, pixel -> (pixel & 0xFF) * 0x010101 | 0xFF000000), 0);
            assertRoundTrip(random(width, pixel -> pixel | 0xFF000000), 2);
            assertRoundTrip(random(width, pixel -> (pixel & 0xFF000000) | 0x123456), 3);
            assertRoundTrip(random(width, pixel -> (pixel & 0xFF) * 0x010101 | (pixel & 0xFF000000)), 4);
            assertRoundTrip(random(width, pixel -> pixel), 6);
        }
    }

    @Test
    void oneOddPixelAnywhereKeepsAllChannels() throws IOException {
        for (int odd : new int[] {0, 1, 1023, 1024, 7 * 151 - 1}) {
            Image image = random(7, pixel -> -1);
            ByteArrays.putI32(image.rgba(), 4 * odd, 0xFEFEFFFF);
            assertRoundTrip(image, 6);
        }
    }

    @Test
    void refusesPixelsOfAnotherSize() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Image(2, 2, new byte[15]));
        assertThatIllegalArgumentException().isThrownBy(() -> new Image(0, 2, new byte[0]));
    }

    @Test
    void aFileReplacesOnlyAnUnchangedPictureOfOurs(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("picture.png");
        Image second = random(3, pixel -> pixel);
        random(2, pixel -> pixel).writePng(file);

        second.writePng(file);

        assertSamePixels(Files.readAllBytes(file), second);
        ImageIO.write(ImageIO.read(file.toFile()), "png", file.toFile());
        assertThatIllegalArgumentException().isThrownBy(() -> second.writePng(file));
    }

    private static Image random(int width, IntUnaryOperator change) {
        Random random = new Random(width);
        byte[] rgba = new byte[4 * width * 151];
        for (int at = 0; at < rgba.length; at += 4) {
            ByteArrays.putI32(rgba, at, change.applyAsInt(random.nextInt()));
        }
        return new Image(width, 151, rgba);
    }

    private static void assertRoundTrip(Image image, int colourType) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        image.writePng(out);
        assertThat((int) out.toByteArray()[COLOUR_TYPE_AT]).isEqualTo(colourType);
        assertSamePixels(out.toByteArray(), image);
    }

    static void assertSamePixels(byte[] png, Image expected) throws IOException {
        BufferedImage read = ImageIO.read(new ByteArrayInputStream(png));
        int[] wanted = new int[expected.width() * expected.height()];
        int[] found = new int[read.getWidth() * read.getHeight()];
        for (int i = 0; i < wanted.length; i++) {
            wanted[i] = expected.argb(i % expected.width(), i / expected.width());
            found[i] = argb(read, i % read.getWidth(), i / read.getWidth());
        }
        assertThat(found).isEqualTo(wanted);
    }

    /** The JDK takes grey for linear and would brighten it, so grey is read from the samples. */
    private static int argb(BufferedImage image, int x, int y) {
        int argb = image.getRGB(x, y);
        boolean grey = image.getColorModel().getNumColorComponents() == 1;
        return grey ? (argb & 0xFF000000) | image.getRaster().getSample(x, y, 0) * 0x010101 : argb;
    }
}
