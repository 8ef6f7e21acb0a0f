package io.unbundle.export.ui;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Gives the elements of a canvas their sizes. Widths come first, since the height of a text follows from its width.
 * Along each axis, needs are gathered from the leaves up, and then room is handed out from the root down.
 */
final class Layout {
    // The modes of an AspectRatioFitter, after that which does nothing.
    private static final int WIDTH_SETS_HEIGHT = 1;
    private static final int HEIGHT_SETS_WIDTH = 2;
    private static final int WITHIN_PARENT = 3;
    private static final int AROUND_PARENT = 4;

    private final List<Element> elements;
    private final Map<Element, LayoutGroup> groups = new HashMap<>();

    /** Takes each element after its parent. */
    Layout(List<Element> elements) {
        this.elements = elements;
        elements.forEach(element -> LayoutGroup.of(element).ifPresent(group -> groups.put(element, group)));
    }

    void run() {
        for (int axis = 0; axis < 2; axis++) {
            for (int i = elements.size() - 1; i >= 0; i--) {
                Element element = elements.get(i);
                if (element.script(Widget.SIZE_FITTER).isPresent()
                        || element.parent.filter(groups::containsKey).isPresent()) {
                    element.needs[axis] = needsOf(element, axis);
                }
            }
            for (Element element : elements) {
                element.script(Widget.ASPECT_FITTER).ifPresent(fitter -> keepAspect(element, fitter));
                element.size[axis] =
                        fittedSize(element, axis).orElse(element.anchorSpan(axis) + element.sizeDelta[axis]);
                if (groups.containsKey(element)) {
                    groups.get(element).arrange(axis);
                }
            }
        }
    }

    /** For each of the three needs, the components of the highest priority that have a wish decide. */
    private Needs needsOf(Element element, int axis) {
        Map<Integer, Needs> byPriority = new TreeMap<>(Comparator.reverseOrder());
        element.graphic.ifPresent(graphic ->
                byPriority.put(0, new Needs(0, graphic.preferred(axis, element.size[0]), -1)));
        Optional.ofNullable(groups.get(element)).ifPresent(group -> byPriority.merge(0, group.needs(axis), Needs::max));
        String side = axis == 0 ? "Width" : "Height";
        for (Script own : element.components.scripts(Widget.LAYOUT_ELEMENT)) {
            Needs wish = new Needs(
                    own.number("m_Min" + side), own.number("m_Preferred" + side), own.number("m_Flexible" + side));
            byPriority.merge((int) own.number("m_LayoutPriority", 1), wish, Needs::max);
        }
        Needs needs = byPriority.values().stream()
                .reduce(Needs::or)
                .orElse(Needs.NONE)
                .or(Needs.NONE);
        return new Needs(needs.least(), Math.max(needs.least(), needs.preferred()), needs.flexible());
    }

    /** Returns the size that a ContentSizeFitter gives an element, once its needs are known. */
    static Optional<Double> fittedSize(Element element, int axis) {
        return element.script(Widget.SIZE_FITTER)
                .map(fitter -> fitter.integer(axis == 0 ? "m_HorizontalFit" : "m_VerticalFit"))
                .filter(fit -> fit != 0)
                .map(fit -> fit == 1 ? element.needs[axis].least() : element.needs[axis].preferred());
    }

    /** A width that follows from a height is right only in a second run. */
    private static void keepAspect(Element element, Script fitter) {
        double ratio = Math.max(0.001, fitter.number("m_AspectRatio"));
        int mode = fitter.integer("m_AspectMode");
        if (mode == WIDTH_SETS_HEIGHT) {
            element.sizeDelta[1] = element.size[0] / ratio - element.anchorSpan(1);
        } else if (mode == HEIGHT_SETS_WIDTH) {
            element.sizeDelta[0] = element.size[1] * ratio - element.anchorSpan(0);
        } else if (mode == WITHIN_PARENT || mode == AROUND_PARENT) {
            double across = element.parentSize(0);
            double up = element.parentSize(1);
            double width = mode == WITHIN_PARENT ? Math.min(across, up * ratio) : Math.max(across, up * ratio);
            element.fillParent(width - across, width / ratio - up);
        }
    }
}
