package io.unbundle.export.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.unbundle.export.draw.Colour;
import io.unbundle.export.draw.Paint;
import io.unbundle.export.draw.Shape;
import io.unbundle.model.TextureFormat;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** At a size of 10, a block of the fixture's font is drawn 7 units a side, from 1 left of the pen and 2 below the top. */
class TextTest extends Screens {
    private static final Path MONOSPACED = Path.of("/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf");

    private final Handle element = ui.child(canvas, "text", 0, 0, 60, 40);

    private List<Paint.Words> runs() {
        return shapesOf(frame()).stream()
                .map(shape -> (Paint.Words) shape.paint())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"0x101, -1 2", "0x202, 23 17", "0x404, 47 32", "0x801, -1 14"})
    void aLineIsAligned(int alignment, String corner) {
        ui.textMeshPro(element, "aa", ui.blockFont("a"), 10, "m_textAlignment", alignment);
        assertThat(placesIn(frame())).containsExactly("text " + corner + " 13 7");
    }

    @ParameterizedTest
    @CsvSource({
        "aaaaaa aaaa, 0, 37 17, 10",
        "aaaaaaaaaaaa, 0, 61 17, 12",
        "aaaaaaaaa 字字, 0, 55 17, 11",
        "a<br>a<br>a<br>a<br>a, 0, 7 47, 5",
        "a<br>a<br>a<br>a<br>a, 3, 7 37, 4",
        "a<br>a<br>a<br>a<br>a, 1, 13 37, 5",
        "a<size=200%>a</size><a>, 0, 19 14, 2",
        "a<aa>, 0, 31 7, 5"
    })
    void linesWrapAndOverflow(String text, int overflow, String size, int letters) {
        ui.textMeshPro(element, text, ui.blockFont("a <>字…"), 10, "m_overflowMode", overflow);
        assertThat(placesIn(frame())).singleElement().asString().endsWith(size);
        assertThat(shapesOf(frame()).stream()
                        .mapToInt(shape -> shape.triangles().corners())
                        .sum())
                .isEqualTo(6 * letters);
    }

    @Test
    void autoSizeTakesTheLargestThatBreaksNoWord() {
        ui.textMeshPro(
                element,
                "aaaaa",
                ui.blockFont("a"),
                5,
                "m_enableAutoSizing",
                1,
                "m_fontSizeMin",
                5,
                "m_fontSizeMax",
                70);
        assertThat(placesIn(frame())).containsExactly("text -2 4 62 14");
    }

    @Test
    void aFallbackLendsWhatAFontLacksAndTheRestIsNamed() {
        Handle fallback = ui.blockFont("b");
        Handle font = ui.blockFont("a□", "m_FallbackFontAssetTable", List.of(fallback));
        ui.textMeshPro(element, "a<color=red>b</color>c<sprite=1>", font, 10);
        assertThat(shapesOf(frame())).map(shape -> shape.triangles().corners()).containsExactly(12, 6);
        assertThat(shapesOf(frame())).flatMap(Shape::colours).containsExactly(Colour.WHITE, new Colour(1, 0, 0, 1));
        assertThat(frame().leftOut())
                .containsExactly(
                        "font Blocks and its fallbacks lack some characters", "<sprite> tags are left out of text");
    }

    @Test
    void aMaterialPutsAShadowAndAnOutlineBehindTheFace() {
        Object floats = List.of(Fields.pair("_OutlineWidth", 0.2), Fields.pair("_UnderlayOffsetX", 1));
        Handle material = file.add(
                "Material",
                Fields.of(
                        "m_ValidKeywords", List.of("UNDERLAY_ON"), "m_SavedProperties", Fields.of("m_Floats", floats)));
        ui.textMeshPro(element, "a", ui.blockFont("a"), 10, "m_sharedMaterial", material);
        List<Shape> shapes = shapesOf(frame());
        assertThat(shapes)
                .map(shape -> words(
                        ((Paint.Distance) shape.paint()).edge(),
                        shape.triangles().x(0)))
                .containsExactly("0.5 1", "0.4 -1", "0.6 -1");
    }

    @Test
    void theTablesOfOldReleasesGiveTheSameLetters() {
        Map<String, Object> info =
                Fields.of("PointSize", 10, "Scale", 1, "Ascender", 8, "Descender", -2, "LineHeight", 10);
        info.putAll(Fields.of("Padding", 1, "AtlasWidth", 10, "AtlasHeight", 20));
        Object glyph =
                Fields.of("id", 97, "x", 2, "y", 2, "width", 5, "height", 5, "xOffset", 0, "yOffset", 5, "xAdvance", 6);
        Handle atlas = Assets.texture(file, "Atlas", TextureFormat.ALPHA8, 10, 20, new byte[200]);
        ui.textMeshPro(
                element,
                "aa",
                ui.behaviour(
                        "TMP_FontAsset",
                        Fields.of("m_fontInfo", info, "m_glyphInfoList", List.of(glyph), "atlas", atlas)),
                10);
        assertThat(placesIn(frame())).containsExactly("text -1 2 13 7");
        assertThat(shapesOf(frame()).get(0).triangles().v(0)).isEqualTo(0.6f);
    }

    /** Every character of that font is 1233 of 2048 units wide. Its map has groups, which reach beyond the first plane. */
    @Test
    void aTextWrapsByTheWidthsInItsFontFile() throws IOException {
        assumeTrue(Files.exists(MONOSPACED));
        Handle font = file.add("Font", Fields.of("m_Name", "Mono", "m_FontData", Files.readAllBytes(MONOSPACED)));
        ui.text(element, "iiiii Жжж𝙰W iii字", font, 10, "m_VerticalOverflow", 1);
        assertThat(runs()).map(Paint.Words::text).containsExactly("iiiii", "Жжж𝙰W iii", "字");
        assertThat(runs()).map(run -> run.font().isPresent()).containsExactly(true, true, false);
        assertThat(runs().get(0).width()).isCloseTo(3, within(1e-9));
        assertThat(frame().leftOut()).containsExactly("a font of this computer draws the characters that Mono lacks");
    }

    @Test
    void aTextWithoutItsFontHasTheMeasuresOfArialAndLosesTheLinesThatDoNotFit() {
        ui.text(element, "Will <b>it</b> fit in <u>here", ui.none(), 16);
        assertThat(runs()).map(Paint.Words::text).containsExactly("Will ", "it", " fit", "in");
        assertThat(runs()).map(Paint.Words::isBold).containsExactly(false, true, false, false);
        assertThat(frame().leftOut()).singleElement().asString().contains("stands in");
    }

    @Test
    void aFontOfPicturesKeepsItsOwnSize() {
        Object digit =
                Fields.of("index", 49, "uv", List.of(0, 0, 0.5, 1), "vert", List.of(1, -2, 8, -12), "advance", 10);
        Handle font = file.add(
                "Font",
                Fields.of(
                        "m_LineSpacing",
                        16,
                        "m_CharacterRects",
                        List.of(digit),
                        "m_Texture",
                        Assets.texture(file, "Digits", 4, 0)));
        ui.text(element, "1 1", font, 99);
        assertThat(placesIn(frame())).containsExactly("text 1 2 18 12");
    }
}
