package io.unbundle.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.export.audio.Sound;
import io.unbundle.export.audio.Sounds;
import io.unbundle.export.extract.Converter;
import io.unbundle.export.image.Image;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.image.TextureCodec;
import io.unbundle.export.image.Textures;
import io.unbundle.export.json.ValueJson;
import io.unbundle.export.mesh.Prefabs;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.io.ByteSource;
import io.unbundle.model.AudioClip;
import io.unbundle.model.ClassIds;
import io.unbundle.model.GameObject;
import io.unbundle.model.Sprite;
import io.unbundle.model.Texture;
import io.unbundle.model.Texture2D;
import io.unbundle.model.TextureFormat;
import io.unbundle.model.Video;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.TypeNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** Exporters take the models that a build gives. */
class ModelExportTest {
    private final BundleFixture bundle = new BundleFixture("b");

    private Build open() {
        return Build.open("b", ByteSource.of(bundle.bytes()), new BuildOptions());
    }

    @Test
    void aThumbnailKeepsProportionsAndIsNeverLarger() {
        Handle wall = Assets.texture(bundle, "Wall", TextureFormat.RGB24, 64, 16, new byte[3 * 64 * 16]);
        Assets.texture(bundle, "Font", TextureFormat.ALPHA8, 0, 0, new byte[0]);
        Assets.sprite(bundle, "Dot", wall);
        try (Build build = open()) {
            Image small = Textures.thumbnail(
                            build.stream(Texture2D.TYPE).toList().get(0), 8)
                    .orElseThrow();
            assertThat(List.of(small.width(), small.height())).containsExactly(8, 2);
            assertThat(Textures.thumbnail(build.stream(Texture2D.TYPE).toList().get(1), 8))
                    .isEmpty();
            assertThat(new Sprites(build)
                            .thumbnail(build.stream(Sprite.TYPE).toList().get(0), 8)
                            .map(Image::width))
                    .hasValue(1);
            assertThatIllegalArgumentException().isThrownBy(() -> small.thumbnail(0));
        }
    }

    @Test
    void aBufferedImageHasThePixelsThatTheJdkReadsFromThePng() throws IOException {
        byte[] rgba = new byte[4 * 5 * 3];
        new Random(1).nextBytes(rgba);
        Image image = new Image(5, 3, rgba);
        assertThat(image.toBufferedImage().getRGB(0, 0, 5, 3, null, 0, 5))
                .isEqualTo(ImageIO.read(new ByteArrayInputStream(image.toPng())).getRGB(0, 0, 5, 3, null, 0, 5));
    }

    @Test
    void aNormalMapIsPackedInJustTheFormatsThatDecodeToTwoChannels() {
        for (TextureFormat format : TextureFormat.values()) {
            Assets.texture(bundle, format.name(), format, 4, 4, new byte[1])
                    .fields()
                    .put("m_LightmapFormat", 4);
        }
        try (Build build = open()) {
            assertThat(build.stream(Texture.TYPE)
                            .filter(Texture::isPackedNormalMap)
                            .map(Texture::name))
                    .isNotEmpty()
                    .containsExactlyElementsOf(Stream.of(TextureFormat.values())
                            .filter(format -> TextureCodec.of(format)
                                    .filter(codec -> codec.channelCount() == 2)
                                    .isPresent())
                            .map(TextureFormat::name)
                            .toList());
        }
    }

    @Test
    void clipsAndMovieTexturesAreVideos() {
        byte[] ogg = "OggS....".getBytes(StandardCharsets.US_ASCII);
        bundle.add("VideoClip", Fields.of("m_ExternalResources", Assets.resource(bundle, ogg)));
        TypeNode data = TypeNode.vector("m_MovieData", TypeNode.leaf("UInt8", "data", 1));
        bundle.add(
                ClassIds.MOVIE_TEXTURE,
                TypeNode.struct("MovieTexture", "Base", List.of(TypeNode.string("m_Name"), data)),
                Fields.of("m_MovieData", ogg));
        try (Build build = open()) {
            assertThat(build.all(Video.TYPE)).hasSize(2).allSatisfy(video -> {
                assertThat(video.data().head(100)).isEqualTo(ogg);
                assertThat(new Converter(build).convert(video).files().get(0).extension())
                        .isEqualTo("ogv");
            });
        }
    }

    @Test
    void aModelGivesTheSameFileAsItsObject() {
        bundle.add(
                "AudioClip",
                Fields.of("m_Resource", Assets.resource(bundle, "OggS....".getBytes(StandardCharsets.US_ASCII))));
        Handle hero = Assets.gameObject(bundle, "Hero");
        Assets.attach(hero, bundle.add("SkinnedMeshRenderer", Fields.of("m_Mesh", Assets.triangle(bundle, 1))));
        try (Build build = open()) {
            assertThat(build.stream(AudioClip.TYPE).map(Sounds::of).map(Sound::extension))
                    .containsExactly("ogg");
            GameObject root = build.stream(GameObject.TYPE).toList().get(0);
            assertThat(Prefabs.isEmpty(root)).isFalse();
            assertThat(AtomicFile.bytesOf(out -> Prefabs.writeGlb(root, out)))
                    .isEqualTo(AtomicFile.bytesOf(out -> Prefabs.writeGlb(root.asset(), out)));
            assertThat(ValueJson.toString(root)).contains("\"m_Name\":\"Hero\"");
        }
    }
}
