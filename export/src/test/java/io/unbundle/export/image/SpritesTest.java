package io.unbundle.export.image;

import static io.unbundle.export.image.Fixtures.TEXTURE_2D;
import static io.unbundle.export.image.Fixtures.ramp;
import static io.unbundle.export.image.Fixtures.texture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.image.Sprites.Size;
import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.Cache;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.model.ClassIds;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sheet is 4 by 4, and the red of each pixel counts from 0 at its lower left. */
class SpritesTest {
    private static final int SPRITE = 213;
    private static final int PACKED = 1;
    private static final int RECTANGLE = 2;
    private static final Reference NONE = new Reference(0, 0);
    private static final Reference FIRST = new Reference(0, 1);
    private static final Reference SECOND = new Reference(0, 2);

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({
        "0, 9 10 11 / 5 6 7",
        "1, 11 10 9 / 7 6 5",
        "2, 5 6 7 / 9 10 11",
        "3, 7 6 5 / 11 10 9",
        "4, 11 7 / 10 6 / 9 5"
    })
    void undoesThePackersRotation(int rotation, String expected) throws IOException {
        Struct data = place(1, 1, 3, 2).with("settingsRaw", PACKED | RECTANGLE | rotation << 2);
        assertThat(cut(sheet().add(SPRITE, sprite(data)), Size.CROPPED)).isEqualTo(expected);
    }

    @Test
    void readsATextureOnceForAllItsSprites() throws IOException {
        Struct tall = texture(TextureFormat.R8, 256, 1024, ramp(256 * 1024));
        Fixtures file = new Fixtures().add(TEXTURE_2D, tall).add(SPRITE, sprite(place(7, 100, 243, 900)));
        byte[] bytes = file.bytes().readAll(Limits.DEFAULT);
        try (Build build = Build.open("tall.assets", ByteSource.of(bytes), new BuildOptions())) {
            Sprites sprites = new Sprites(build);
            Image first = sprites.image(find(build, SPRITE)).orElseThrow();
            assertThat(first.argb(242, 899)).isEqualTo(0xFFF90000);
            // Only a second reading of the texture would see this.
            Arrays.fill(bytes, 10_000, 200_000, (byte) 0);
            assertThat(sprites.image(find(build, SPRITE)).orElseThrow().rgba()).isEqualTo(first.rgba());
            assertThat(new Sprites(build, new Cache(0))
                            .image(find(build, SPRITE))
                            .orElseThrow()
                            .argb(242, 899))
                    .isEqualTo(0xFF000000);
        }
    }

    @Test
    void restoresTheTrimmedMargin() throws IOException {
        Struct data = place(1.08f, 2.08f, 1.85f, 0.85f).with("textureRectOffset", vector(2.08f, 1.08f));
        assertThat(cut(sheet().add(SPRITE, sprite(data)), Size.CROPPED)).isEqualTo("9 10");
        assertThat(cut(sheet().add(SPRITE, sprite(data)), Size.ORIGINAL))
                .isEqualTo(". . . . / . . . . / . . 9 10 / . . . .");
    }

    @Test
    void theOutlineAppliesAfterTheRotationIsUndone() throws IOException {
        Struct lists = place(0, 0, 4, 4).with("settingsRaw", PACKED | 1 << 2, "indices", List.of(0, 1, 2));
        lists.with("vertices", List.of(vertex(-1, -1), vertex(1, -1), vertex(-1, 1)));
        assertThat(cut(sheet().add(SPRITE, sprite(lists)), Size.CROPPED))
                .isEqualTo("15 . . . / 11 10 . . / 7 6 5 . / 3 2 1 0");
    }

    @Test
    void theOutlineFollowsThePivotAndTheTrim() throws IOException {
        Struct data = triangle(place(1, 1, 3, 2), 0, 0, 1, 0, 1, 1).with("textureRectOffset", vector(1, 2));
        Struct sprite = sprite(data).with("m_Offset", vector(-1, 0));
        assertThat(cut(sheet().add(SPRITE, sprite), Size.CROPPED)).isEqualTo(". 10 . / 5 6 .");
    }

    @Test
    void takesAlphaFromASeparateTextureOfAnySize() throws IOException {
        for (TextureFormat format : List.of(TextureFormat.R8, TextureFormat.ALPHA8)) {
            Fixtures file = sheet().add(TEXTURE_2D, texture(format, 2, 2, new byte[] {9, 0, 9, 9}));
            file.add(SPRITE, sprite(place(1, 1, 3, 2).with("alphaTexture", SECOND)));
            assertThat(cut(file, Size.CROPPED)).isEqualTo("9 10 11 / 5 . .");
        }
    }

    @Test
    void aShrunkTextureShrinksTheRectangle() throws IOException {
        Struct variant = place(2, 2, 4, 2).with("downscaleMultiplier", 0.5f);
        assertThat(cut(sheet().add(SPRITE, sprite(variant)), Size.CROPPED)).isEqualTo("5 6");
        Fixtures stripped = new Fixtures()
                .add(TEXTURE_2D, texture(TextureFormat.R8, 4, 4, ramp(16)).with("m_MipsStripped", 1));
        assertThat(cut(stripped.add(SPRITE, sprite(place(2, 2, 4, 2))), Size.CROPPED))
                .isEqualTo("5 6");
    }

    @Test
    void followsThePointerToItsAtlas() throws IOException {
        Fixtures file = atlas(place(3, 0, 1, 1), 0)
                .add(SPRITE, sprite(place(0, 0, 1, 1)).with("m_SpriteAtlas", SECOND));
        assertThat(cut(file, Size.CROPPED)).isEqualTo("3");
    }

    @Test
    void findsTheNearestMasterAtlasByTagAndKey() throws IOException {
        write("android/atlas.assets", atlas(place(1, 0, 1, 1), 0));
        write("ios/a-variant.assets", atlas(place(2, 0, 1, 1), 1));
        write("ios/atlas.assets", atlas(place(3, 0, 1, 1), 0));
        assertThat(cut(new Fixtures().add(SPRITE, tagged()), Size.CROPPED)).isEqualTo("3");
        assertRefused(new Fixtures().add(SPRITE, tagged().with("m_RenderDataKey", key(9))), "its atlas [ui]");
    }

    @Test
    void namesAnUnreadableAtlasThatMayBeTheMissingOne() {
        assertRefused(
                new Fixtures()
                        .add(ClassIds.SPRITE_ATLAS, Struct.of("m_Name", ""))
                        .add(SPRITE, tagged()),
                "m_IsVariant");
    }

    @Test
    void listsTheSpritesThatAnAtlasHoldsWhole() throws IOException {
        Struct instance =
                Struct.of("spriteName", "coin", "rect", rect(0, 0, 2, 2), "pivot", vector(0, 0), "pixelsToUnits", 2f);
        Struct entry = place(2, 2, 2, 2)
                .with("settingsRaw", PACKED, "*spriteInstanceData", triangle(instance, 0, 0, 1, 0, 0, 1));
        write("atlas.assets", atlas(entry, 0));
        try (Build build = Build.open(folder)) {
            Sprites sprites = new Sprites(build, new Cache(0));
            assertThat(sprites.embeddedIn(find(build, TEXTURE_2D))).isEmpty();
            assertThat(sprites.embeddedIn(find(build, ClassIds.SPRITE_ATLAS)))
                    .singleElement()
                    .satisfies(coin -> {
                        assertThat(coin.name()).isEqualTo("coin");
                        assertThat(Fixtures.reds(coin.image(Size.CROPPED))).isEqualTo("14 . / 10 11");
                    });
        }
    }

    @Test
    void aSpriteWithNoAreaOrNoTextureGivesNothing() throws IOException {
        assertThat(cut(sheet().add(SPRITE, sprite(place(1, 1, 0, 2))), Size.ORIGINAL))
                .isEmpty();
        assertThat(cut(sheet().add(SPRITE, sprite(place(1, 1, 2, 2).with("texture", NONE))), Size.CROPPED))
                .isEmpty();
    }

    @Test
    void toleratesASmallOverhang() throws IOException {
        assertThat(cut(sheet().add(SPRITE, sprite(place(3, -1, 2, 2))), Size.CROPPED))
                .isEqualTo("3 . / . .");
    }

    @Test
    void refusesDamagedSprites() {
        assertRefused(place(2, 2, 8, 1), "lies outside its texture of 4 by 4");
        assertRefused(place(0, 0, Float.NaN, 1), "a rectangle of NaN");
        assertRefused(place(0, 0, 1, 1).with("texture", new Reference(0, 77)), "its texture is in none");
        assertRefused(place(0, 0, 1, 1).with("settingsRaw", PACKED | 9 << 2), "packing rotation 9");
        assertRefused(withOutline("m_IndexBuffer", new byte[] {3, 0}), "names vertex 3 of 3");
        assertRefused(withOutline("m_VertexData", vertexData(3, 0, 3, new byte[12])), "vertex data");
        assertRefused(withOutline("m_VertexData", vertexData(1 << 30, 0, 3, new byte[12])), "34359738368 bytes");
        assertRefused(withOutline("m_VertexData", vertexData(3, 99, 3, new byte[36])), "format 99");
        assertRefused(withOutline("m_VertexData", vertexData(3, 0, 0, new byte[36])), "no positions");
        assertRefused(triangle(place(0, 0, 1, 1), 0, 0, 1, 0, 0, Float.NaN), "has a point at");
        Fixtures empty = new Fixtures().add(TEXTURE_2D, texture(TextureFormat.R8, 0, 0, ramp(0)));
        assertRefused(empty.add(SPRITE, sprite(place(0, 0, 1, 1))), "it is empty");
    }

    @Test
    void refusesHugeSpritesAndEndlessOutlines() {
        Fixtures huge = sheet().add(SPRITE, sprite(place(0, 0, 1, 1)).with("m_Rect", rect(0, 0, 1e5f, 1e5f)));
        assertThatThrownBy(() -> cut(huge, Size.ORIGINAL)).isInstanceOf(LimitExceededException.class);
        List<Point> triangle = List.of(new Point(0, 0), new Point(9, 0), new Point(0, 9));
        List<Point> corners = Collections.nCopies(100, triangle).stream()
                .flatMap(List::stream)
                .toList();
        Limits limits = Limits.DEFAULT.with(Limit.TEXTURE_PIXELS, 100);
        assertThatThrownBy(() -> new MeshMask(corners, 1, 1, limits)).isInstanceOf(LimitExceededException.class);
    }

    private void assertRefused(Struct data, String cause) {
        assertRefused(sheet().add(SPRITE, sprite(data)), cause);
    }

    private void assertRefused(Fixtures file, String cause) {
        assertThatThrownBy(() -> cut(file, Size.CROPPED))
                .isInstanceOf(UnbundleException.class)
                .hasMessageContainingAll("sprite.assets", cause);
    }

    private String cut(Fixtures file, Size size) throws IOException {
        write("ios/sprite.assets", file);
        try (Build build = Build.open(folder)) {
            Optional<StoredSprite> sprite = new Sprites(build).open(find(build, SPRITE));
            if (sprite.isEmpty()) {
                return "";
            }
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            sprite.get().writePng(size, png);
            PngWriterTest.assertSamePixels(png.toByteArray(), sprite.get().image(size));
            return Fixtures.reds(sprite.get().image(size));
        }
    }

    private static Asset find(Build build, int classId) {
        return build.assets().stream()
                .filter(asset -> asset.classId() == classId)
                .findFirst()
                .orElseThrow();
    }

    private void write(String name, Fixtures file) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.write(folder.resolve(name), file.bytes().readAll(Limits.DEFAULT));
    }

    private static Fixtures sheet() {
        return new Fixtures().add(TEXTURE_2D, texture(TextureFormat.R8, 4, 4, ramp(16)));
    }

    private static Fixtures atlas(Struct entry, int isVariant) {
        List<Struct> entries = List.of(Struct.of("first", key(1), "second", entry));
        return sheet().add(
                        ClassIds.SPRITE_ATLAS,
                        Struct.of("m_RenderDataMap", entries, "m_Tag", "ui", "m_IsVariant", isVariant));
    }

    private static Struct sprite(Struct data) {
        return Struct.of("m_Name", "sprite", "m_Rect", rect(0, 0, 4, 4), "m_Offset", vector(0, 0))
                .with("m_PixelsToUnits", 2f, "m_RenderDataKey", key(1), "m_SpriteAtlas", NONE, "m_RD", data);
    }

    private static Struct tagged() {
        return sprite(place(0, 0, 1, 1).with("texture", NONE)).with("m_AtlasTags", List.of("ui"));
    }

    private static Struct key(int guid) {
        return Struct.of("first", Struct.of("data[0]", guid), "second", 21_300_000L);
    }

    private static Struct place(float x, float y, float width, float height) {
        return Struct.of("texture", FIRST, "alphaTexture", NONE, "textureRect", rect(x, y, width, height))
                .with("textureRectOffset", vector(0, 0), "settingsRaw", RECTANGLE);
    }

    private static Struct withOutline(String field, Object value) {
        return triangle(place(0, 0, 1, 1), 0, 0, 1, 0, 0, 1).with(field, value);
    }

    /** Makes the data tight, with a mesh of one triangle. */
    private static Struct triangle(Struct data, float... corners) {
        ByteWriter vertices = new ByteWriter();
        for (int i = 0; i < corners.length; i += 2) {
            vertices.f32(corners[i]).f32(corners[i + 1]).f32(0);
        }
        return data.with("settingsRaw", 0, "m_IndexBuffer", new byte[] {0, 0, 1, 0, 2, 0})
                .with("m_VertexData", vertexData(3, 0, 3, vertices.toByteArray()));
    }

    private static Struct vertexData(int count, int format, int dimension, byte[] bytes) {
        Struct position = Struct.of("stream", 0, "offset", 0, "format", format, "dimension", dimension);
        return Struct.of("m_VertexCount", count, "m_Channels", List.of(position), "m_DataSize", bytes);
    }

    private static Struct vertex(float x, float y) {
        return Struct.of("pos", vector(x, y));
    }

    private static Struct rect(float x, float y, float width, float height) {
        return vector(x, y).with("width", width, "height", height);
    }

    private static Struct vector(float x, float y) {
        return Struct.of("x", x, "y", y);
    }
}
