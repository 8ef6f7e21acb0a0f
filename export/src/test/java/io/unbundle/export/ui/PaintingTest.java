package io.unbundle.export.ui;

import static io.unbundle.testdata.Assets.transformOf;
import static io.unbundle.testdata.UiFixture.colour;
import static io.unbundle.testdata.UiFixture.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.unbundle.Build;
import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Colour;
import io.unbundle.export.draw.Paint;
import io.unbundle.export.draw.Shape;
import io.unbundle.export.draw.Triangles;
import io.unbundle.model.GameObject;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaintingTest extends Screens {
    private final Handle sprite = ui.sprite("Wide", 50, 8, new int[32]);

    private static List<String> namesIn(Frame frame) {
        return strokesOf(frame).stream().map(stroke -> stroke.owner().name()).toList();
    }

    private static double areaOf(Triangles all) {
        return IntStream.iterate(0, i -> i < all.corners(), i -> i + 3)
                .mapToDouble(i -> Math.abs((all.x(i + 1) - all.x(i)) * (all.y(i + 2) - all.y(i))
                                - (all.x(i + 2) - all.x(i)) * (all.y(i + 1) - all.y(i)))
                        / 2)
                .sum();
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1, 0, 0.25, 30 0 10 20", "1, 0, 0, 0.25, 0 15 40 5", "2, 1, 1, 0.5, 0 0 40 20", "3, 0, 1, 0.5, 0 0 20 20",
        "3, 1, 0, 0.5, 0 10 40 10", "4, 2, 1, 0.25, 20 0 20 10", "4, 0, 0, 0.25, 20 10 20 10", "4, 3, 1, 0.5, 0 0 40 10"
    })
    void aFilledImageCoversItsShare(int method, int origin, int clockwise, float amount, String place) {
        ui.image(
                ui.child(canvas, "fill", 0, 0, 40, 20),
                sprite,
                -1,
                "m_Type",
                3,
                "m_FillMethod",
                method,
                "m_FillOrigin",
                origin,
                "m_FillClockwise",
                clockwise,
                "m_FillAmount",
                amount);
        assertThat(placesIn(frame())).containsExactly("fill " + place);
        assertThat(areaOf(shapesOf(frame()).get(0).triangles())).isCloseTo(800.0 * amount, within(0.01));
    }

    /** Its pixels are two units each, so its borders leave a middle of 12 by 4. */
    @ParameterizedTest
    @CsvSource({"1, 1, 9, 800", "1, 0, 8, 224", "2, 1, 30, 800"})
    void slicedAndTiledImagesKeepTheirBorders(int type, int centre, int quads, double area) {
        sprite.fields().put("m_Border", List.of(1, 1, 1, 1));
        ui.image(ui.child(canvas, "panel", 0, 0, 40, 20), sprite, -1, "m_Type", type, "m_FillCenter", centre);
        Triangles triangles = shapesOf(frame()).get(0).triangles();
        assertThat(triangles.corners()).isEqualTo(6 * quads);
        assertThat(areaOf(triangles)).isCloseTo(area, within(0.01));
    }

    @Test
    void anImageKeepsItsProportionsAndARawImageShowsItsPart() {
        ui.image(ui.child(canvas, "kept", 0, 0, 40, 40), sprite, -1, "m_PreserveAspect", 1);
        ui.script(
                ui.child(canvas, "raw", 0, 0, 5, 5),
                "RawImage",
                ui.graphic(-1),
                "m_Texture",
                Assets.texture(file, "Noise", 4, 0),
                "m_UVRect",
                List.of(0.5, 0, 2, 1));
        assertThat(placesIn(frame())).containsExactly("kept 0 0 40 20", "raw 0 0 5 5");
        Shape raw = shapesOf(frame()).get(1);
        assertThat(List.of(raw.triangles().u(0), raw.triangles().u(2))).containsExactly(0.5f, 2.5f);
        assertThat(raw.paint())
                .isInstanceOfSatisfying(
                        Paint.Picture.class,
                        picture -> assertThat(picture.repeats()).isTrue());
    }

    @Test
    void groupsFadeAndControlsTint() {
        Handle outer = box(canvas, "outer", 0, 0, 9, 9);
        ui.component(outer, "CanvasGroup", "m_Alpha", 0.5);
        ui.component(box(outer, "inner", 0, 0, 9, 9), "CanvasGroup", "m_Alpha", 0.5);
        ui.component(box(outer, "own", 0, 0, 9, 9), "CanvasGroup", "m_Alpha", 0.75, "m_IgnoreParentGroups", true);
        Handle toggle = ui.child(canvas, "disabled", 0, 0, 9, 9);
        Handle mark = ui.image(ui.child(toggle, "unticked", 0, 0, 9, 9), ui.none(), -1);
        ui.script(
                toggle,
                "Toggle",
                Fields.of(
                        "m_Transition",
                        1,
                        "m_TargetGraphic",
                        ui.image(toggle, ui.none(), -1),
                        "graphic",
                        mark,
                        "m_IsOn",
                        0),
                "m_Colors",
                Fields.of("m_DisabledColor", colour(0xFF0000FF)));
        assertThat(shapesOf(frame()))
                .flatMap(Shape::colours)
                .containsExactly(
                        Colour.WHITE.faded(0.5),
                        Colour.WHITE.faded(0.25),
                        Colour.WHITE.faded(0.75),
                        new Colour(1, 0, 0, 1));
    }

    @Test
    void masksNestAndACanvasThatSortsItselfLeavesThem() {
        Handle outer = box(canvas, "outer", 0, 0, 50, 50);
        ui.script(outer, "Mask", Fields.of("m_ShowMaskGraphic", 0));
        ui.component(box(outer, "popup", 0, 0, 9, 9), "Canvas", "m_OverrideSorting", true, "m_SortingOrder", 5);
        Handle inner = ui.child(outer, "inner", 0, 0, 20, 20);
        ui.script(inner, "RectMask2D", Fields.of());
        box(inner, "clipped", 0, 0, 99, 99);
        Frame frame = frame();
        assertThat(namesIn(frame)).containsExactly("clipped", "popup");
        assertThat(strokesOf(frame)).map(Frame.Stroke::mask).containsExactly(1, -1);
        assertThat(frame.masks()).map(Frame.Stroke::mask).containsExactly(-1, 0);
    }

    @Test
    void aCanvasBeforeACameraCoversItsViewAndIsSortedAmongSprites() {
        Handle front = ui.canvas(
                "front", "m_RenderMode", 1, "m_Camera", ui.camera(5, -1), "m_PlaneDistance", 4, "m_SortingOrder", 1);
        box(front, "all", 0, 0, 400, 200);
        List.of(0, 2).forEach(order -> ui.renderer(ui.object("sprite", 0, 0, 0), sprite, "m_SortingOrder", order));
        Frame.Layer layer = frame().layers().get(0);
        Box box = Bounds.of(layer.strokes(), List.of()).orElseThrow();
        assertThat(words(box.left(), box.top(), layer.strokes().get(0).cells()[14]))
                .isEqualTo("-10 5 -6");
        assertThat(layer.spritesBehind()).isEqualTo(1);
        assertThat(layer.view()).isPresent();
    }

    @Test
    void aTextInTheWorldIsSortedWithinItsGroup() {
        Handle card = ui.object("card", 0, 0, 0);
        ui.component(card, "SortingGroup", "m_SortingOrder", 5);
        ui.renderer(card, sprite);
        ui.renderer(ui.object("cursor", 0, 0, 0), sprite, "m_SortingOrder", 9);
        for (boolean isEnabled : List.of(true, false)) {
            Handle label = ui.child(card, "label", 0, 0, 9, 9);
            ui.component(label, "MeshRenderer", "m_SortingOrder", 1, "m_Enabled", isEnabled);
            ui.textMeshPro(label, "a", ui.blockFont("a"), 10);
        }
        assertThat(frame().layers()).map(Frame.Layer::spritesBehind).containsExactly(1);
        assertThat(placesIn(frame())).containsExactly("label -0.1 200.2 0.7 0.7");
    }

    @Test
    void whatIsHiddenIsCountedAndDrawnOnRequestOrWhenItIsChosen() {
        Handle window = with(box(canvas, "window", 0, 0, 0, 0), "m_IsActive", false);
        with(
                transformOf(window),
                "m_AnchorMin",
                List.of(0, 0),
                "m_AnchorMax",
                List.of(1, 1),
                "m_LocalScale",
                List.of(0, 0, 0));
        ui.component(box(canvas, "faded", 0, 0, 9, 9), "CanvasGroup", "m_Alpha", 0);
        assertThat(namesIn(frame())).isEmpty();
        assertThat(frame().hidden()).isEqualTo(2);
        assertThat(namesIn(frame(new Frames.Options(Optional.empty(), true)))).containsExactly("window", "faded");
        try (Build build = Build.open("ui", file.bytes())) {
            GameObject chosen =
                    build.files().get(0).find(window.pathId()).orElseThrow().as(GameObject.TYPE);
            Frame alone = new Frames(build).of(chosen, USUAL);
            assertThat(namesIn(alone)).containsExactly("window");
            assertThat(words(alone.focus().width(), alone.focus().height())).isEqualTo("400 200");
        }
    }

    private void addEffect(Handle element, String className) {
        ui.script(
                element,
                className,
                Fields.of("m_EffectColor", colour(-1), "m_EffectDistance", Fields.of("x", 2, "y", -3)));
    }

    @Test
    void aShadowIsOneMovedCopyAndAnOutlineIsFour() {
        addEffect(box(canvas, "shadow", 10, 10, 20, 20), "Shadow");
        addEffect(box(canvas, "outline", 10, 10, 20, 20), "Outline");
        assertThat(strokesOf(frame())).map(stroke -> stroke.shapes().size()).containsExactly(2, 5);
        assertThat(placesIn(frame())).containsExactly("shadow 10 10 22 23", "outline 8 7 24 26");
    }

    @Test
    void effectsBeyondTheThirdAreNamed() {
        Handle element = box(canvas, "glow", 10, 10, 20, 20);
        IntStream.range(0, 3).forEach(i -> addEffect(element, "Shadow"));
        assertThat(frame().leftOut()).isEmpty();
        addEffect(element, "Shadow");
        assertThat(shapesOf(frame())).hasSize(8);
        assertThat(frame().leftOut()).containsExactly("shadows and outlines beyond the first 3 are left out of glow");
    }

    @Test
    void whatIsNotDrawnIsNamed() {
        ui.image(ui.child(canvas, "lost", 0, 0, 9, 9), new Handle(file, 999), -1);
        ui.script(ui.child(canvas, "hero", 0, 0, 9, 9), "SkeletonGraphic", ui.graphic(-1));
        ui.component(ui.object("smoke", 0, 0, 0), "ParticleSystemRenderer");
        ui.group(ui.child(canvas, "flow", 0, 0, 9, 9), "FlowGroup", 0);
        assertThat(frame().leftOut())
                .hasSize(4)
                .anyMatch(line -> line.startsWith("Sprite 999 of"))
                .contains(
                        "graphics that a script makes are left out of hero",
                        "particles are left out of smoke",
                        "layout groups of unknown direction are left out of flow");
    }
}
