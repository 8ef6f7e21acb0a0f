package io.unbundle.export.ui;

import java.util.List;
import java.util.Optional;

/** A component that places the children of its element. Distances count from the left and from the top. */
abstract sealed class LayoutGroup permits LineGroup, GridGroup {
    final Element element;
    final Script script;
    final List<Element> members;
    private final Script padding;

    LayoutGroup(Element element, Script script) {
        this.element = element;
        this.script = script;
        padding = script.struct("m_Padding");
        members = element.children.stream().filter(LayoutGroup::takesPart).toList();
    }

    static Optional<LayoutGroup> of(Element element) {
        return element.script(Widget.GRID_GROUP)
                .<LayoutGroup>map(script -> new GridGroup(element, script))
                .or(() -> element.script(Widget.LINE_GROUP).flatMap(script -> LineGroup.of(element, script)));
    }

    private static boolean takesPart(Element child) {
        List<Script> settings = child.components.scripts(Widget.LAYOUT_ELEMENT);
        return child.components.hasRectangle()
                && (settings.isEmpty() || settings.stream().anyMatch(each -> !each.flag("m_IgnoreLayout")));
    }

    /** Returns what the group asks for, once its members' needs along the axis are known. */
    abstract Needs needs(int axis);

    /** Places its members, once its own size along the axis is known. */
    abstract void arrange(int axis);

    final double paddings(int axis) {
        return paddingBefore(axis) + padding.number(axis == 0 ? "m_Right" : "m_Bottom");
    }

    final double paddingBefore(int axis) {
        return padding.number(axis == 0 ? "m_Left" : "m_Top");
    }

    /** Returns the share of spare room that lies before the members. */
    final double alignment(int axis) {
        return Texts.alignment(script.integer("m_ChildAlignment"), axis);
    }

    /** Returns where content of some length starts. */
    final double startOf(int axis, double length) {
        return paddingBefore(axis) + (element.size[axis] - paddings(axis) - length) * alignment(axis);
    }
}
