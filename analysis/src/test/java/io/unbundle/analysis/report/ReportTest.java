package io.unbundle.analysis.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.Select;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.container.Compression;
import io.unbundle.export.image.Image;
import io.unbundle.model.TextureFormat;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.SampleBuild;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    @TempDir
    Path folder;

    @TempDir
    Path output;

    private String page(Report report) throws IOException {
        Path file = output.resolve("out/report.html");
        try (Build build = Build.open(folder)) {
            report.write(build, file);
            assertThat(build.problems()).isEmpty();
        }
        return Files.readString(file);
    }

    private String data(Report report) throws IOException {
        String page = page(report);
        int start = page.indexOf("{\"title\"");
        return page.substring(start, page.indexOf("</script>", start));
    }

    private static List<byte[]> thumbnailsIn(String data) {
        return Pattern.compile("\"(iVBOR[^\"]*)\"")
                .matcher(data)
                .results()
                .map(png -> Base64.getDecoder().decode(png.group(1)))
                .toList();
    }

    private void writeDecodingAboutOnce(Build build) {
        new Report().write(build, output.resolve("once.html"));
        long size = build.bundles().stream()
                .mapToLong(bundle -> bundle.data().size())
                .sum();
        assertThat(build.decodedBytes()).isLessThan(size * 5 / 4);
    }

    @Test
    void thePageHoldsItsLibraryWithTheLicenceUnderAStrictPolicy() throws IOException {
        SampleBuild.writeTo(folder);
        String page = page(new Report());
        assertThat(page.substring(0, page.indexOf("<script")))
                .contains("default-src 'none'")
                .doesNotContain("unsafe-", "'self'", "{{");
        assertThat(page).contains("Preact", "The MIT License");
        assertThat(page.equals(page(new Report()))).isTrue();
    }

    @Test
    void lzmaIsDecodedAboutOnceAndGivesThePageOfAScannedBuild() throws IOException {
        for (int i = 0; i < 8; i++) {
            BundleFixture bundle = new BundleFixture("b" + i).compression(Compression.LZMA);
            Assets.texture(bundle, "Texture" + i, 256, i);
            bundle.writeTo(folder);
        }
        try (Build build = Build.open(folder, new BuildOptions().threads(1).cacheBytes(2 << 20))) {
            writeDecodingAboutOnce(build);
            new Report().write(ReferenceGraph.of(build), output.resolve("scanned.html"));
        }
        assertThat(output.resolve("once.html")).hasSameBinaryContentAs(output.resolve("scanned.html"));
    }

    @Test
    void theCheckAndThePlanDoNotDecodeLzmaAgain() throws IOException {
        for (int i = 0; i < 24; i++) {
            BundleFixture bundle = new BundleFixture("b" + i).compression(Compression.LZMA);
            Assets.texture(bundle, "Copy", 256, 0);
            bundle.writeTo(folder);
            Files.writeString(
                    folder.resolve("b" + i + ".manifest"),
                    "ManifestFileVersion: 0\nCRC: 1\nAssets: []\nDependencies: []\n");
        }
        try (Build build = Build.open(folder, new BuildOptions().threads(1).cacheBytes(2 << 20))) {
            writeDecodingAboutOnce(build);
        }
        assertThat(output.resolve("once.html")).content().contains("b7.manifest says 1", "shared-1");
    }

    @Test
    void namesCannotLeaveTheData() throws IOException {
        BundleFixture bundle = new BundleFixture("texts");
        Assets.text(bundle, "</script><!--{{script}}", "");
        bundle.writeTo(folder);
        assertThat(data(new Report().title("<b>")))
                .doesNotContain("<")
                .contains("{{script}}")
                .endsWith("]}\n");
    }

    @Test
    void copiesShareAThumbnailAndTheLargestTexturesComeFirst() throws IOException {
        SampleBuild.writeTo(folder);
        assertThat(thumbnailsIn(data(new Report()))).hasSize(2);
        String data = data(new Report().thumbnails(1));
        assertThat(data).contains("\"lacksThumbnails\":true");
        assertThat(thumbnailsIn(data)).hasSize(1);
        assertThat(ImageIO.read(new ByteArrayInputStream(thumbnailsIn(data).get(0)))
                        .getWidth())
                .isEqualTo(48);
        assertThat(data(new Report().only(Select.name("Ramp"))))
                .contains("Ramp")
                .doesNotContain("Noise");
        assertThatIllegalArgumentException().isThrownBy(() -> new Report().thumbnails(-1));
    }

    @Test
    void aThumbnailComesFromASmallMip() throws IOException {
        byte[] mips = new byte[3 * (128 * 64 + 64 * 32)];
        // Not grey, since ImageIO takes a grey PNG for linear light and would change the value.
        for (int at = 3 * 128 * 64; at < mips.length; at++) {
            mips[at] = (byte) (0x80 >> at % 3);
        }
        BundleFixture bundle = new BundleFixture("art");
        Assets.texture(bundle, "Wall", TextureFormat.RGB24, 128, 64, mips)
                .fields()
                .put("m_MipCount", 2);
        Assets.texture(bundle, "Odd", 4, 0).fields().put("m_TextureFormat", 999);
        bundle.writeTo(folder);
        String data = data(new Report());
        BufferedImage image =
                ImageIO.read(new ByteArrayInputStream(thumbnailsIn(data).get(0)));
        assertThat(List.of(image.getWidth(), image.getHeight(), image.getRGB(47, 23)))
                .containsExactly(48, 24, 0xFF804020);
        assertThat(data).contains("No thumbnail: ");
    }

    @Test
    void transparentPixelsLendNoColour() throws IOException {
        byte[] rgba = new byte[4 * 96 * 2];
        for (int at = 0; at < rgba.length; at += 8) {
            System.arraycopy(new byte[] {-1, 0, 0, -1, 0, -1, 0, 0}, 0, rgba, at, 8);
        }
        byte[] png = new Image(96, 2, rgba).thumbnail(48).toPng();
        assertThat(ImageIO.read(new ByteArrayInputStream(png)).getRGB(20, 0)).isEqualTo(0x7FFF0000);
    }
}
