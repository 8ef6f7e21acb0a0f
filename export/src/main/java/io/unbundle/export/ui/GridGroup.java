package io.unbundle.export.ui;

/** A GridLayoutGroup: members in cells of one size. */
final class GridGroup extends LayoutGroup {
    /** A rounding error must not cost a whole column. */
    private static final double SLACK = 0.001;

    private final double[] cell;
    private final double[] spacing;

    /** The axis along which the number of cells is given, or -1. */
    private final int fixedAxis;

    GridGroup(Element element, Script script) {
        super(element, script);
        cell = script.vector("m_CellSize", 2);
        spacing = script.vector("m_Spacing", 2);
        fixedAxis = script.integer("m_Constraint") - 1;
    }

    /** Returns how many lines the members take if each has so many. */
    private int linesOf(int each) {
        return (int) Math.ceil((double) members.size() / each);
    }

    /** Returns how many cells there are along an axis. */
    private int capacity(int axis) {
        int given = Math.max(1, script.integer("m_ConstraintCount"));
        if (fixedAxis == 0 || fixedAxis == 1) {
            return axis == fixedAxis ? given : linesOf(given);
        }
        double step = cell[axis] + spacing[axis];
        double room = element.size[axis] - paddings(axis) + spacing[axis] + SLACK;
        return step > 0 ? Math.max(1, (int) (room / step)) : Integer.MAX_VALUE;
    }

    private double lengthOf(int cells, int axis) {
        return cells * (cell[axis] + spacing[axis]) - spacing[axis];
    }

    @Override
    Needs needs(int axis) {
        boolean isFlexible = fixedAxis < 0;
        int least = !isFlexible ? capacity(axis) : axis == 0 ? 1 : linesOf(capacity(0));
        int preferred = isFlexible && axis == 0 ? (int) Math.ceil(Math.sqrt(members.size())) : least;
        return new Needs(lengthOf(least, axis), lengthOf(preferred, axis), 0).padded(paddings(axis));
    }

    /** Which cell a member gets depends on both sides of the group, so only the second axis places them. */
    @Override
    void arrange(int axis) {
        if (axis == 0) {
            members.forEach(member -> member.placeAt(0, 0, cell[0], 1));
            return;
        }
        int first = script.integer("m_StartAxis") & 1;
        int perLine = Math.max(1, capacity(first));
        int[] used = new int[2];
        used[first] = Math.min(perLine, members.size());
        used[1 - first] = Math.min(capacity(1 - first), linesOf(perLine));
        // The corner has a bit for the right, and one for the bottom.
        int corner = script.integer("m_StartCorner");
        for (int side = 0; side < 2; side++) {
            double start = startOf(side, lengthOf(used[side], side));
            for (int i = 0; i < members.size(); i++) {
                int counted = side == first ? i % perLine : i / perLine;
                int index = (corner >> side & 1) == 0 ? counted : used[side] - 1 - counted;
                members.get(i).placeAt(side, start + index * (cell[side] + spacing[side]), cell[side], 1);
            }
        }
    }
}
