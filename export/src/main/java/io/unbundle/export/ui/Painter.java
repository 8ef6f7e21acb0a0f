package io.unbundle.export.ui;

import io.unbundle.export.draw.Colour;
import io.unbundle.export.draw.Shape;
import io.unbundle.export.ui.Frame.Stroke;
import io.unbundle.internal.Matrix;
import io.unbundle.internal.TableGuards;
import io.unbundle.model.ClassIds;
import io.unbundle.model.GameObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Turns elements that are laid out into strokes, with the masks and the transparency of those above them. */
final class Painter {
    private final Graphics graphics;
    private final Predicate<GameObject> isRevealed;
    private final List<Stroke> masks = new ArrayList<>();
    private long corners;

    /** What an element hands down to its children. */
    private record State(Matrix matrix, double alpha, int mask, List<Stroke> strokes) {}

    /** Takes the objects that are drawn although their canvas is off, or their group has faded out. */
    Painter(Graphics graphics, Predicate<GameObject> isRevealed) {
        this.graphics = graphics;
        this.isRevealed = isRevealed;
    }

    List<Stroke> masks() {
        return masks;
    }

    /** Tells whether a game object hides all below it, although it is active. */
    static boolean isSwitchedOff(Components components) {
        return components
                        .find(components.hasWorldText() ? ClassIds.MESH_RENDERER : ClassIds.CANVAS)
                        .map(Script::of)
                        .filter(drawer -> !drawer.flag("m_Enabled"))
                        .isPresent()
                || groupOf(components)
                        .filter(group -> group.number("m_Alpha") <= 0)
                        .isPresent();
    }

    private static Optional<Script> groupOf(Components components) {
        return components
                .find(ClassIds.CANVAS_GROUP)
                .map(Script::of)
                .filter(group -> group.number("m_Enabled", 1) != 0);
    }

    /**
     * Returns the strokes of an element and all below it, by the element that sorts them: that one, or a canvas below it
     * that has its own sorting.
     *
     * @param elements each after its parent
     * @param matrix where the top one is
     */
    Map<Element, List<Stroke>> paint(List<Element> elements, Element top, Matrix matrix) {
        Map<Element, List<Stroke>> layers = new LinkedHashMap<>();
        Map<Element, State> states = new HashMap<>();
        for (Element element : elements) {
            Optional<State> above = element.parent.map(states::get);
            boolean isShown = element.equals(top) || (above.isPresent() && !element.isHidden);
            if (!isShown || (isSwitchedOff(element.components) && !isRevealed.test(element.owner))) {
                continue;
            }
            Matrix own = above.map(state -> state.matrix.times(element.local())).orElse(matrix);
            double alpha = alphaOf(element, above.map(State::alpha).orElse(1.0));
            boolean sortsItself = above.isEmpty()
                    || element.canvas()
                            .filter(canvas -> canvas.flag("m_OverrideSorting"))
                            .isPresent();
            State state = sortsItself
                    ? new State(own, alpha, -1, layers.computeIfAbsent(element, absent -> new ArrayList<>()))
                    : new State(own, alpha, above.get().mask, above.get().strokes);
            if (own.isFinite()) {
                states.put(element, new State(own, alpha, paint(element, state), state.strokes));
            }
        }
        return layers;
    }

    private static double alphaOf(Element element, double above) {
        return groupOf(element.components)
                .filter(group -> group.number("m_Alpha") > 0)
                .map(group -> group.number("m_Alpha") * (group.flag("m_IgnoreParentGroups") ? 1 : above))
                .orElse(above);
    }

    /** Adds what an element draws, and returns the mask of its children. */
    private int paint(Element element, State state) {
        List<Shape> shapes = graphics.draw(element);
        corners +=
                shapes.stream().mapToLong(shape -> shape.triangles().corners()).sum();
        TableGuards.checkCount(
                corners, "the corners of its canvases", element.owner.asset().limits());
        Optional<Script> stencil = element.script(Widget.MASK).filter(mask -> element.graphic.isPresent());
        Colour tint = element.tint.faded(state.alpha);
        List<Shape> seen = shapes.stream()
                .map(shape -> shape.recoloured(tint::times))
                .filter(shape -> shape.triangles().corners() > 0
                        && shape.colours().stream().anyMatch(colour -> colour.alpha() > 0))
                .toList();
        if (!seen.isEmpty()
                && stencil.map(mask -> mask.flag("m_ShowMaskGraphic")).orElse(true)) {
            boolean isMaskable = element.script(Widget.GRAPHIC).orElseThrow().number("m_Maskable", 1) != 0;
            state.strokes.add(new Stroke(element.owner, state.matrix, isMaskable ? state.mask : -1, seen));
        }
        int mask = stencil.isPresent() ? addMask(element, state.matrix, state.mask, shapes) : state.mask;
        return element.script(Widget.RECT_MASK)
                .map(rectangle -> rectangle.vector("m_Padding", 4))
                .map(padding -> element.box().inset(padding[0], padding[1], padding[2], padding[3]))
                .map(box -> addMask(element, state.matrix, mask, List.of(Shape.filling(box, Colour.WHITE))))
                .orElse(mask);
    }

    private int addMask(Element element, Matrix matrix, int outer, List<Shape> shapes) {
        masks.add(new Stroke(element.owner, matrix, outer, shapes));
        return masks.size() - 1;
    }
}
