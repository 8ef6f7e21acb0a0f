package io.unbundle.export.ui;

import static io.unbundle.testdata.Assets.transformOf;
import static io.unbundle.testdata.UiFixture.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected places are worked out by the rules of Unity's manual. */
class LayoutTest extends Screens {
    private Handle wanting(Handle parent, String name, int least, int preferred, int flexible) {
        Handle element = box(parent, name, 0, 0, 1, 10);
        ui.script(
                element,
                "LayoutElement",
                Fields.of(
                        "m_IgnoreLayout",
                        0,
                        "m_MinWidth",
                        least,
                        "m_PreferredWidth",
                        preferred,
                        "m_FlexibleWidth",
                        flexible));
        return element;
    }

    @Test
    void anchorsStretchAndPivotsTurn() {
        with(
                transformOf(box(canvas, "bar", 0, 0, -20, 30)),
                "m_AnchorMin",
                List.of(0, 0),
                "m_AnchorMax",
                List.of(1, 0),
                "m_Pivot",
                List.of(0.5, 0));
        Handle turned = box(canvas, "turned", 100, 100, 40, 20);
        with(
                transformOf(turned),
                "m_LocalRotation",
                List.of(0, 0, Math.sqrt(0.5), Math.sqrt(0.5)),
                "m_LocalScale",
                List.of(2, 1, 1));
        box(turned, "corner", 30, 0, 10, 10);
        assertThat(placesIn(frame()))
                .containsExactly("bar 10 170 380 30", "turned 100 20 20 80", "corner 100 20 10 20");
    }

    /** The screen is 4 times as wide as the scaler's, and as high. */
    @ParameterizedTest
    @CsvSource({"0, 0, 0, 3", "1, 0, 0, 4", "1, 0, 0.5, 2", "1, 0, 1, 1", "1, 1, 0, 1", "1, 2, 0, 4", "2, 0, 0, 2"})
    void aScalerFollowsTheScreen(int mode, int match, float share, int factor) {
        ui.script(
                canvas,
                "CanvasScaler",
                Fields.of("m_UiScaleMode", mode, "m_ScaleFactor", 3, "m_ReferenceResolution", List.of(100, 200)),
                "m_ScreenMatchMode",
                match,
                "m_MatchWidthOrHeight",
                share,
                "m_PhysicalUnit",
                3,
                "m_FallbackScreenDPI",
                144);
        box(canvas, "unit", 1, 1, 1, 1);
        assertThat(placesIn(frame())).containsExactly("unit " + words(factor, factor, factor, factor));
        assertThat(frame(new Frames.Options(Optional.empty(), false)).screen().width())
                .isEqualTo(mode == 1 ? 100 : 1920);
    }

    @ParameterizedTest
    @CsvSource({"20, a 0 0 10 10, b 10 0 20 10", "65, a 0 0 25 10, b 25 0 40 10", "180, a 0 0 60 10, b 60 0 120 10"})
    void membersGrowFromLeastToPreferredAndThenByFlexibility(int width, String first, String second) {
        Handle row = ui.child(canvas, "row", 0, 0, width, 10);
        ui.group(row, "HorizontalLayoutGroup", 0, "m_ChildControlWidth", 1);
        wanting(row, "a", 10, 40, 1);
        wanting(row, "b", 20, 60, 3);
        assertThat(placesIn(frame())).containsExactly(first, second);
    }

    @Test
    void aColumnAlignsItsActiveMembersAndLeavesThoseThatIgnoreIt() {
        Handle column = ui.child(canvas, "column", 0, 0, 100, 100);
        ui.group(column, "VerticalLayoutGroup", 5, "m_Spacing", 4, "m_ChildAlignment", 7, "m_ReverseArrangement", 1);
        box(column, "last", 0, 0, 20, 10);
        with(box(column, "inactive", 0, 0, 20, 10), "m_IsActive", false);
        ui.script(
                box(column, "free", 1, 2, 3, 4),
                "LayoutElement",
                Fields.of("m_IgnoreLayout", 1, "m_PreferredWidth", -1));
        box(column, "first", 0, 0, 40, 30);
        assertThat(placesIn(frame())).containsExactly("last 40 85 20 10", "free 1 2 3 4", "first 30 51 40 30");
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0, 2 14", "0, 1, 0, 46 2", "3, 0, 0, 46 2", "0, 0, 1, 24 14"})
    void aGridFillsItsCellsFromACorner(int corner, int axis, int constraint, String fourth) {
        Handle grid = ui.child(canvas, "grid", 0, 0, 68, 14);
        ui.group(
                grid,
                "GridLayoutGroup",
                2,
                "m_CellSize",
                List.of(20, 10),
                "m_Spacing",
                List.of(2, 2),
                "m_StartCorner",
                corner,
                "m_StartAxis",
                axis,
                "m_Constraint",
                constraint,
                "m_ConstraintCount",
                2);
        if (axis == 0) {
            ui.script(grid, "ContentSizeFitter", Fields.of("m_HorizontalFit", 0, "m_VerticalFit", 2));
        }
        List.of("a", "b", "c", "d").forEach(name -> box(grid, name, 0, 0, 1, 1));
        assertThat(placesIn(frame())).contains((axis == 0 ? "d " : "c ") + fourth + " 20 10");
    }

    @Test
    void aFitterGrowsWithATextThatWrapsAtTheWidthOfItsGroup() {
        Handle bubble = box(canvas, "bubble", 0, 0, 70, 1);
        ui.group(bubble, "VerticalLayoutGroup", 5, "m_ChildControlWidth", 1, "m_ChildControlHeight", 1);
        ui.script(bubble, "ContentSizeFitter", Fields.of("m_HorizontalFit", 0, "m_VerticalFit", 2));
        ui.textMeshPro(ui.child(bubble, "text", 0, 0, 1, 1), "aaaa aaaa aaaa aaaa aaaa", ui.blockFont("a "), 10);
        assertThat(placesIn(frame())).contains("bubble 0 0 70 40");
    }

    @ParameterizedTest
    @CsvSource({"1, 0 0 40 10", "2, 0 0 120 30", "3, 0 0 400 100", "4, 0 0 800 200"})
    void anAspectRatioIsKept(int mode, String place) {
        ui.script(
                box(canvas, "wide", 0, 0, 40, 30),
                "AspectRatioFitter",
                Fields.of("m_AspectMode", mode, "m_AspectRatio", 4));
        assertThat(placesIn(frame())).containsExactly("wide " + place);
    }

    @Test
    void aSliderPlacesItsFillAndHandle() {
        Handle slider = ui.child(canvas, "slider", 0, 0, 100, 10);
        Handle fill = box(slider, "fill", 0, 0, 0, 0);
        Handle handle = box(slider, "handle", 0, 0, 4, 0);
        ui.script(
                slider,
                "Slider",
                Fields.of("m_FillRect", transformOf(fill), "m_HandleRect", transformOf(handle)),
                "m_MinValue",
                10,
                "m_MaxValue",
                20,
                "m_Value",
                13,
                "m_Direction",
                1);
        assertThat(placesIn(frame())).containsExactly("fill 70 0 30 10", "handle 70 0 4 10");
    }

    @ParameterizedTest
    @CsvSource({
        "50, viewport 0 0 100 100; content 0 0 10 50",
        "400, viewport 0 0 90 100; content 0 0 10 400; handle 90 0 10 25"
    })
    void aScrollViewMakesRoomForABarThatItNeeds(int height, String places) {
        Handle view = ui.child(canvas, "view", 0, 0, 100, 100);
        Handle viewport = box(view, "viewport", 0, 0, 0, 0);
        Handle content = box(viewport, "content", 0, 30, 10, height);
        Handle bar = ui.child(view, "bar", 90, 0, 10, 0);
        Handle handle = box(bar, "handle", 0, 0, 0, 0);
        Handle script = ui.script(
                bar,
                "Scrollbar",
                Fields.of("m_HandleRect", transformOf(handle), "m_Size", 1, "m_NumberOfSteps", 0, "m_Direction", 2));
        ui.script(
                view,
                "ScrollRect",
                Fields.of("m_Content", transformOf(content), "m_Viewport", transformOf(viewport)),
                "m_MovementType",
                1,
                "m_Vertical",
                1,
                "m_VerticalScrollbar",
                script,
                "m_VerticalScrollbarVisibility",
                2);
        assertThat(placesIn(frame())).containsExactly(places.split("; "));
    }
}
