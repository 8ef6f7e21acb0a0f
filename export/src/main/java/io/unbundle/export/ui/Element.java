package io.unbundle.export.ui;

import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Colour;
import io.unbundle.export.draw.World;
import io.unbundle.internal.Matrix;
import io.unbundle.model.ClassIds;
import io.unbundle.model.GameObject;
import io.unbundle.model.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A game object of a canvas while it is laid out. Arrays go by axis. A plain Transform is a rectangle of no size. */
final class Element {
    final GameObject owner;
    final Components components;
    final Optional<Element> parent;
    final List<Element> children = new ArrayList<>();

    // As in its RectTransform, until a layout group or a control changes them.
    final double[] anchorMin;
    final double[] anchorMax;
    final double[] position;
    final double[] sizeDelta;
    final double[] pivot;
    final double[] scale;

    final double[] size = new double[2];
    final Needs[] needs = {Needs.NONE, Needs.NONE};

    Optional<Graphic> graphic = Optional.empty();

    /** What a control multiplies the colour of its graphic by. */
    Colour tint = Colour.WHITE;

    /** Whether a scroll view has switched it off, with all below it. */
    boolean isHidden;

    Element(GameObject owner, Components components, Optional<Element> parent) {
        this.owner = owner;
        this.components = components;
        this.parent = parent;
        Transform transform = owner.transform();
        Script stored = new Script(transform.asset(), transform.value(), "");
        anchorMin = stored.vector("m_AnchorMin", 2);
        anchorMax = stored.vector("m_AnchorMax", 2);
        position = stored.vector(components.hasRectangle() ? "m_AnchoredPosition" : "m_LocalPosition", 2);
        sizeDelta = stored.vector("m_SizeDelta", 2);
        pivot = stored.vector("m_Pivot", 2);
        scale = stored.vector("m_LocalScale", 3);
        parent.ifPresent(above -> above.children.add(this));
    }

    /** Gives an axis fixed anchors, and no margin to them. */
    void anchor(int axis, double from, double to) {
        anchorMin[axis] = from;
        anchorMax[axis] = to;
    }

    /** Makes it cover its parent, grown by so much. */
    void fillParent(double width, double height) {
        for (int axis = 0; axis < 2; axis++) {
            anchor(axis, 0, 1);
            position[axis] = 0;
        }
        sizeDelta[0] = width;
        sizeDelta[1] = height;
    }

    /** Puts it at a distance from its parent's left or top edge, as a layout group does. */
    void placeAt(int axis, double start, double length, double scaleFactor) {
        anchor(0, 0, 0);
        anchor(1, 1, 1);
        sizeDelta[axis] = length;
        position[axis] =
                axis == 0 ? start + length * pivot[0] * scaleFactor : -start - length * (1 - pivot[1]) * scaleFactor;
    }

    double parentSize(int axis) {
        return parent.map(above -> above.size[axis]).orElse(0.0);
    }

    /** Returns the distance between its anchors. */
    double anchorSpan(int axis) {
        return parentSize(axis) * (anchorMax[axis] - anchorMin[axis]);
    }

    /** Returns the distance of its lower or left edge from its parent's. */
    double start(int axis) {
        return parentSize(axis) * anchorMin[axis] + (anchorSpan(axis) - size[axis]) * pivot[axis] + position[axis];
    }

    /** Returns its rectangle around its pivot. */
    Box box() {
        return Box.around(pivot[0], pivot[1], size[0], size[1]);
    }

    /** Returns the matrix from its plane to its parent's. */
    Matrix local() {
        float[] origin = Arrays.copyOf(owner.transform().position(), 3);
        for (int axis = 0; axis < 2 && components.hasRectangle(); axis++) {
            double parentPivot = parent.isPresent() ? parent.get().pivot[axis] : 0;
            origin[axis] = (float) (start(axis) + size[axis] * pivot[axis] - parentSize(axis) * parentPivot);
        }
        return World.local(
                owner.transform(), origin, new float[] {(float) scale[0], (float) scale[1], (float) scale[2]});
    }

    Optional<Script> script(Widget kind) {
        return components.script(kind);
    }

    Optional<Script> canvas() {
        return components.find(ClassIds.CANVAS).map(Script::of);
    }
}
