package io.unbundle.export.ui;

import io.unbundle.export.draw.Box;
import io.unbundle.export.ui.Frame.Screen;
import io.unbundle.export.ui.Frame.View;
import io.unbundle.internal.Matrix;
import io.unbundle.model.Camera;
import io.unbundle.model.GameObject;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A canvas that is laid out for a screen. A prefab without one is laid out as a child of one that has no scaler. */
final class Ui {
    // The render modes of a canvas, after that of an overlay.
    private static final int BEFORE_CAMERA = 1;
    private static final int IN_WORLD = 2;

    private final List<Element> elements;
    private final Element top;
    private final Optional<View> view;
    private final boolean isInWorld;
    private final Box area;
    private final Scaling scaling;

    /** Takes each element after its parent. A canvas whose camera is none of the views is an overlay, as in Unity. */
    Ui(List<Element> elements, Screen screen, List<View> views, Graphics graphics) {
        this.elements = elements;
        top = elements.get(0);
        Optional<Script> canvas = top.canvas();
        int mode = canvas.map(own -> own.integer("m_RenderMode")).orElse(0);
        isInWorld = mode == IN_WORLD || top.components.hasWorldText();
        view = canvas.filter(own -> mode == BEFORE_CAMERA)
                .flatMap(own -> own.target("m_Camera"))
                .flatMap(camera -> views.stream()
                        .filter(each -> each.camera().asset().equals(camera))
                        .findFirst());
        area = view.map(own -> own.camera().viewport())
                .map(part -> screen.box().scaled(part[2], part[3]))
                .orElse(screen.box());
        Optional<Script> scaler = top.script(Widget.SCALER);
        scaling = isInWorld ? Scaling.inWorld(scaler) : Scaling.onScreen(scaler, area.width(), area.height());
        if (!isInWorld) {
            fitTop(canvas.isPresent());
        }
        elements.forEach(element -> element.graphic = graphics.of(element, scaling));
        layOut();
    }

    private void fitTop(boolean isCanvas) {
        double[] room = {area.width() / scaling.factor(), area.height() / scaling.factor()};
        for (int axis = 0; axis < 2; axis++) {
            if (isCanvas) {
                top.sizeDelta[axis] = room[axis];
                top.pivot[axis] = 0.5;
            } else {
                top.sizeDelta[axis] += room[axis] * (top.anchorMax[axis] - top.anchorMin[axis]);
            }
        }
    }

    private void layOut() {
        Controls controls = new Controls(elements);
        Layout layout = new Layout(elements);
        controls.start();
        layout.run();
        if (elements.stream()
                .anyMatch(element -> element.script(Widget.SCROLL_RECT)
                        .or(() -> element.script(Widget.ASPECT_FITTER))
                        .isPresent())) {
            controls.fitScrollbars();
            layout.run();
            controls.settleContents();
        }
    }

    List<Element> elements() {
        return elements;
    }

    Element top() {
        return top;
    }

    /** Returns the top if damage has cut the object off. */
    Element elementOf(GameObject member) {
        return elements.stream()
                .filter(element -> element.owner.equals(member))
                .findFirst()
                .orElse(top);
    }

    boolean isInWorld() {
        return isInWorld;
    }

    boolean isOverlay() {
        return !isInWorld && view.isEmpty();
    }

    Optional<View> view() {
        return view;
    }

    /** Returns where the top is if it covers the screen: in pixels, or in the world before its camera. */
    Matrix onScreen() {
        if (view.isEmpty()) {
            return Matrix.translation(area.x(0.5), area.y(0.5), 0)
                    .times(Matrix.scaling(scaling.factor(), scaling.factor(), 1));
        }
        Camera camera = view.get().camera();
        double distance = top.canvas().orElseThrow().number("m_PlaneDistance");
        double halfHeight = camera.isOrthographic()
                ? camera.orthographicSize()
                : distance * Math.tan(Math.toRadians(camera.fieldOfView() / 2));
        double unit = 2 * halfHeight * scaling.factor() / area.height();
        return view.get()
                .eye()
                .matrix()
                .times(Matrix.translation(0, 0, distance))
                .times(Matrix.scaling(unit, unit, unit));
    }

    /** Returns where an element is if it is shown by itself: not turned, and of its full size, whatever a clip does. */
    Matrix upright(Element element) {
        double[] signs = Arrays.stream(element.scale)
                .map(scale -> scale < 0 && !element.equals(top) ? -1 : 1)
                .toArray();
        return Matrix.scaling(signs[0] * scaling.factor(), signs[1] * scaling.factor(), 1);
    }
}
