package io.unbundle.export.ui;

import java.util.List;
import java.util.Optional;

/** A HorizontalLayoutGroup or a VerticalLayoutGroup: members in one row or column. */
final class LineGroup extends LayoutGroup {
    private static final List<String> SIDES = List.of("Width", "Height");

    private final int direction;
    private final double spacing;

    private LineGroup(Element element, Script script, int direction) {
        super(element, script);
        this.direction = direction;
        spacing = script.number("m_Spacing");
    }

    static Optional<LayoutGroup> of(Element element, Script script) {
        return directionOf(script).map(axis -> new LineGroup(element, script, axis));
    }

    /** Both have the same fields, so only the name of the class tells the axis. */
    static Optional<Integer> directionOf(Script script) {
        boolean isRow = script.className().contains("Horizontal");
        return isRow == script.className().contains("Vertical") ? Optional.empty() : Optional.of(isRow ? 0 : 1);
    }

    /** Before Unity 5.5 a group always set its members' sizes. */
    private boolean setsSize(int axis) {
        return script.number("m_ChildControl" + SIDES.get(axis), 1) != 0;
    }

    private double scaleOf(Element member, int axis) {
        return script.flag("m_ChildScale" + SIDES.get(axis)) ? member.scale[axis] : 1;
    }

    private Needs needsOf(Element member, int axis) {
        Needs own = setsSize(axis) ? member.needs[axis] : Needs.NONE.padded(ownSize(member, axis));
        boolean expands = script.flag("m_ChildForceExpand" + SIDES.get(axis));
        return new Needs(own.least(), own.preferred(), Math.max(own.flexible(), expands ? 1 : 0));
    }

    private static double ownSize(Element member, int axis) {
        return Layout.fittedSize(member, axis).orElse(member.sizeDelta[axis]);
    }

    @Override
    Needs needs(int axis) {
        Needs all = Needs.NONE;
        for (Element member : members) {
            Needs own = needsOf(member, axis).times(scaleOf(member, axis));
            all = axis == direction ? all.plus(own) : all.max(own);
        }
        return all.padded(paddings(axis) + (axis == direction ? spacing * Math.max(0, members.size() - 1) : 0));
    }

    @Override
    void arrange(int axis) {
        if (axis == direction) {
            arrangeAlong(axis);
            return;
        }
        double room = element.size[axis];
        for (Element member : members) {
            Needs own = needsOf(member, axis);
            double inner = room - paddings(axis);
            double cell =
                    inner < own.least() ? own.least() : Math.min(inner, own.flexible() > 0 ? room : own.preferred());
            place(member, axis, startOf(axis, cell * scaleOf(member, axis)), cell);
        }
    }

    /** Members grow from their least to their preferred sizes together, and then share the rest by flexibility. */
    private void arrangeAlong(int axis) {
        Needs all = needs(axis);
        double room = element.size[axis];
        double spare = Math.max(0, room - all.preferred());
        double range = all.preferred() - all.least();
        double growth = range > 0 ? Math.max(0, Math.min(1, (room - all.least()) / range)) : 0;
        double perShare = all.flexible() > 0 ? spare / all.flexible() : 0;
        double start = paddingBefore(axis) + (all.flexible() > 0 ? 0 : spare * alignment(axis));
        boolean isReversed = script.flag("m_ReverseArrangement");
        for (int i = 0; i < members.size(); i++) {
            Element member = members.get(isReversed ? members.size() - 1 - i : i);
            Needs own = needsOf(member, axis);
            double cell = own.least() + growth * (own.preferred() - own.least()) + own.flexible() * perShare;
            place(member, axis, start, cell);
            start += cell * scaleOf(member, axis) + spacing;
        }
    }

    private void place(Element member, int axis, double start, double cell) {
        double length = setsSize(axis) ? cell : ownSize(member, axis);
        member.placeAt(axis, start + (cell - length) * alignment(axis), length, scaleOf(member, axis));
    }
}
