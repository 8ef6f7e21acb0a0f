package io.unbundle.export.ui;

import io.unbundle.export.draw.Colour;
import io.unbundle.serialized.Asset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** What buttons, toggles, sliders and scroll views do to their parts when they start. Files do not store the result. */
final class Controls {
    private static final int COLOUR_TINT = 1;
    private static final int UNRESTRICTED = 0;

    // When a scrollbar shows, after always.
    private static final int WHEN_NEEDED = 1;
    private static final int WHEN_NEEDED_AND_TAKES_ROOM = 2;

    private static final List<String> BARS = List.of("m_HorizontalScrollbar", "m_VerticalScrollbar");

    private final List<Element> elements;
    private final Map<Asset, Element> byComponent = new HashMap<>();

    Controls(List<Element> elements) {
        this.elements = elements;
        elements.forEach(
                element -> element.components.assets().forEach(component -> byComponent.put(component, element)));
    }

    private Optional<Element> partOf(Script control, String field) {
        return control.target(field).map(byComponent::get);
    }

    /** Does what needs no sizes. */
    void start() {
        for (Element element : elements) {
            element.script(Widget.SELECTABLE).ifPresent(this::tint);
            element.script(Widget.TOGGLE)
                    .filter(toggle -> !toggle.flag("m_IsOn"))
                    .flatMap(toggle -> partOf(toggle, "graphic"))
                    .ifPresent(mark -> mark.tint = mark.tint.withAlpha(0));
            element.script(Widget.SLIDER).ifPresent(this::slide);
            element.script(Widget.SCROLLBAR)
                    .ifPresent(bar -> placeHandle(bar, bar.number("m_Size"), bar.number("m_Value")));
            element.script(Widget.SCROLL_RECT)
                    .flatMap(view -> drivenViewport(element, view))
                    .ifPresent(viewport -> viewport.fillParent(0, 0));
        }
    }

    private void tint(Script selectable) {
        Script colours = selectable.struct("m_Colors");
        Colour state = colours.colour(selectable.flag("m_Interactable") ? "m_NormalColor" : "m_DisabledColor");
        float factor = (float) colours.number("m_ColorMultiplier", 1);
        partOf(selectable, "m_TargetGraphic")
                .filter(target -> selectable.integer("m_Transition") == COLOUR_TINT)
                .ifPresent(target -> target.tint = state.times(new Colour(factor, factor, factor, factor)));
    }

    private void slide(Script slider) {
        double range = slider.number("m_MaxValue") - slider.number("m_MinValue");
        double share = range == 0 ? 0 : clamped((slider.number("m_Value") - slider.number("m_MinValue")) / range);
        partOf(slider, "m_HandleRect").ifPresent(handle -> span(handle, slider, share, share));
        partOf(slider, "m_FillRect").ifPresent(fill -> {
            boolean fillsItself = fill.graphic.orElse(null) instanceof SpriteImage image && image.fillTo(share);
            span(fill, slider, 0, fillsItself ? 1 : share);
        });
    }

    private void placeHandle(Script bar, double size, double value) {
        double start = clamped(value) * (1 - clamped(size));
        partOf(bar, "m_HandleRect").ifPresent(handle -> span(handle, bar, start, start + clamped(size)));
    }

    /** A control's direction has a bit for backwards, and one for upright. */
    private static void span(Element part, Script control, double from, double to) {
        int direction = control.integer("m_Direction");
        boolean isBackwards = (direction & 1) != 0;
        int axis = direction >> 1 & 1;
        part.anchor(1 - axis, 0, 1);
        part.anchor(axis, isBackwards ? 1 - to : from, isBackwards ? 1 - from : to);
    }

    private Optional<Element> barThatTakesRoom(Script view, int axis) {
        return partOf(view, BARS.get(axis))
                .filter(bar -> view.integer(BARS.get(axis) + "Visibility") == WHEN_NEEDED_AND_TAKES_ROOM);
    }

    private Optional<Element> drivenViewport(Element element, Script view) {
        return partOf(view, "m_Viewport")
                .filter(element.children::contains)
                .filter(viewport -> barThatTakesRoom(view, 0)
                        .or(() -> barThatTakesRoom(view, 1))
                        .isPresent());
    }

    /** Shows or hides the bars of scroll views, once their contents have sizes. */
    void fitScrollbars() {
        for (Element element : elements) {
            element.script(Widget.SCROLL_RECT)
                    .ifPresent(view ->
                            partOf(view, "m_Content").ifPresent(content -> fitScrollbars(element, view, content)));
        }
    }

    private void fitScrollbars(Element element, Script view, Element content) {
        Element viewport = partOf(view, "m_Viewport").orElse(element);
        IntPredicate overflows = axis -> content.size[axis] > viewport.size[axis] + 0.01;
        // A bar along one axis takes its room from the other.
        double[] taken = new double[2];
        drivenViewport(element, view).ifPresent(driven -> {
            Arrays.setAll(
                    taken,
                    axis -> barThatTakesRoom(view, 1 - axis)
                            .filter(bar -> overflows.test(1 - axis))
                            .map(bar -> bar.size[axis] + view.number(BARS.get(1 - axis) + "Spacing"))
                            .orElse(0.0));
            driven.fillParent(-taken[0], -taken[1]);
        });
        IntStream.of(0, 1)
                .forEach(axis -> partOf(view, BARS.get(axis)).ifPresent(bar -> {
                    double room = viewport.size[axis] - taken[axis];
                    double scrolled =
                            overflows.test(axis) ? content.start(axis) / (viewport.size[axis] - content.size[axis]) : 0;
                    bar.isHidden = !overflows.test(axis) && view.integer(BARS.get(axis) + "Visibility") >= WHEN_NEEDED;
                    bar.script(Widget.SCROLLBAR)
                            .ifPresent(script -> placeHandle(script, room / content.size[axis], scrolled));
                    if (drivenViewport(element, view).isPresent()
                            && barThatTakesRoom(view, axis).isPresent()) {
                        bar.anchor(axis, 0, 1);
                        bar.position[axis] = 0;
                        bar.sizeDelta[axis] = -taken[axis];
                    }
                }));
    }

    /** Moves each content that is out of its view's bounds to where it would come to rest. */
    void settleContents() {
        for (Element element : elements) {
            element.script(Widget.SCROLL_RECT)
                    .filter(view -> view.integer("m_MovementType") != UNRESTRICTED)
                    .ifPresent(view -> partOf(view, "m_Content")
                            .filter(content -> content.parent.equals(
                                    partOf(view, "m_Viewport").or(() -> Optional.of(element))))
                            .ifPresent(content -> settle(view, content)));
        }
    }

    private static void settle(Script view, Element content) {
        for (int axis = 0; axis < 2; axis++) {
            if (view.flag(axis == 0 ? "m_Horizontal" : "m_Vertical") && content.scale[axis] == 1) {
                double spare = content.parentSize(axis) - content.size[axis];
                double start = content.start(axis);
                content.position[axis] +=
                        (spare > 0 ? spare * content.pivot[axis] : Math.max(spare, Math.min(start, 0))) - start;
            }
        }
    }

    private static double clamped(double share) {
        return share > 1 ? 1 : share > 0 ? share : 0;
    }
}
