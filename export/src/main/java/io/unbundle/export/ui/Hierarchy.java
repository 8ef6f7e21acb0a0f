package io.unbundle.export.ui;

import io.unbundle.export.draw.Omissions;
import io.unbundle.model.ClassIds;
import io.unbundle.model.GameObject;
import io.unbundle.model.Renderer;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Which game objects of a frame are shown, and which of them make up a UI. Each one's components are read once. */
final class Hierarchy {
    /** What a frame lacks, by the class of the component that draws it. */
    private static final Map<Integer, String> UNDRAWN = Map.of(
            ClassIds.PARTICLE_SYSTEM_RENDERER, "particles",
            ClassIds.VFX_RENDERER, "visual effects",
            ClassIds.LINE_RENDERER, "lines",
            ClassIds.TRAIL_RENDERER, "trails",
            ClassIds.BILLBOARD_RENDERER, "billboards",
            ClassIds.SPRITE_SHAPE_RENDERER, "sprite shapes",
            ClassIds.SPRITE_MASK, "sprite masks",
            ClassIds.TEXT_MESH, "TextMesh texts",
            ClassIds.VIDEO_PLAYER, "videos",
            ClassIds.LIGHT, "lights");

    private final Omissions omissions;
    private final boolean showsHidden;
    private final Map<GameObject, Components> components = new HashMap<>();

    /** The object that was asked for, and all above it. */
    private final Set<GameObject> chosen = new HashSet<>();

    Hierarchy(Omissions omissions, boolean showsHidden) {
        this.omissions = omissions;
        this.showsHidden = showsHidden;
    }

    Components componentsOf(GameObject member) {
        return components.computeIfAbsent(member, absent -> new Components(member, omissions));
    }

    /** Has an object shown whatever hides it, and returns the top of the UI that it is part of. */
    Optional<GameObject> choose(GameObject object) {
        Optional<GameObject> canvas = Optional.empty();
        Optional<GameObject> rectangle = Optional.empty();
        boolean isUnbroken = !componentsOf(object).hasWorldText();
        for (Optional<GameObject> each = Optional.of(object);
                each.isPresent();
                each = each.get().parent()) {
            Components own = componentsOf(each.get());
            chosen.add(each.get());
            isUnbroken &= own.hasRectangle();
            canvas = own.hasCanvas() ? each : canvas;
            rectangle = isUnbroken ? each : rectangle;
        }
        return canvas.isPresent() ? canvas : rectangle;
    }

    boolean isRevealed(GameObject member) {
        return showsHidden || chosen.contains(member);
    }

    /** Returns those of some hierarchies that are active, or revealed, each after its parent. */
    List<GameObject> shownOf(List<GameObject> roots) {
        List<GameObject> shown = new ArrayList<>();
        for (GameObject root : roots) {
            root.walk(
                    true,
                    (member, unused) -> Optional.of(member)
                            .filter(each -> each.isActive() || isRevealed(each))
                            .map(shown::add));
        }
        return shown;
    }

    /** Counts the objects that hide themselves and all below them. */
    int countHidden(Set<GameObject> members) {
        return (int) members.stream()
                .filter(member -> !chosen.contains(member))
                .filter(member -> !member.isActive()
                        || (member.transform().isRectangle() && Painter.isSwitchedOff(componentsOf(member))))
                .count();
    }

    /**
     * Returns the tops of the UIs among some objects: canvases, and texts that stand in the world.
     *
     * @param takesLoose whether a RectTransform with no canvas counts too, as in a prefab that a script puts on one
     */
    List<GameObject> topsAmong(List<GameObject> shown, boolean takesLoose) {
        List<GameObject> tops = new ArrayList<>();
        Set<GameObject> covered = new HashSet<>();
        for (GameObject member : shown) {
            Components own = componentsOf(member);
            if (member.parent().filter(covered::contains).isPresent()) {
                covered.add(member);
            } else if (own.hasWorldText()) {
                tops.add(member);
            } else if (own.hasCanvas() || (takesLoose && own.hasRectangle())) {
                tops.add(member);
                covered.add(member);
            }
        }
        return tops;
    }

    /** Returns the elements of a UI, each after its parent. */
    List<Element> elementsFrom(GameObject top) {
        Map<GameObject, Element> byOwner = new HashMap<>();
        List<Element> elements = new ArrayList<>();
        for (GameObject member : componentsOf(top).hasWorldText() ? List.of(top) : shownOf(List.of(top))) {
            Element element =
                    new Element(member, componentsOf(member), member.parent().map(byOwner::get));
            byOwner.put(member, element);
            elements.add(element);
        }
        return elements;
    }

    void noteUndrawn(GameObject member) {
        Components own = componentsOf(member);
        Asset named = member.asset();
        own.assets().stream()
                .filter(component -> UNDRAWN.containsKey(component.classId()))
                .forEach(component -> omissions.add(named, UNDRAWN.getOrDefault(component.classId(), "")));
        if (member.parent().filter(parent -> parent.transform().isRectangle()).isPresent()
                && own.hasRectangle()
                && !own.hasWorldText()
                && own.assets().stream().anyMatch(part -> part.is(Renderer.OF_MESH) || part.is(Renderer.OF_SPRITES))) {
            omissions.add(named, "the places that a canvas gives to meshes and sprites");
        }
        if (own.hasUnreadScript()) {
            omissions.add(named, "UI scripts whose fields the build does not describe");
        }
        own.script(Widget.UI_DOCUMENT).ifPresent(document -> omissions.add(named, "the screens of UI Toolkit"));
        own.script(Widget.LINE_GROUP)
                .filter(group -> LineGroup.directionOf(group).isEmpty())
                .ifPresent(group -> omissions.add(named, "layout groups of unknown direction"));
        own.script(Widget.CAMERA_DATA)
                .filter(data -> data.flag("m_RenderPostProcessing"))
                .ifPresent(data -> omissions.add(named, "post-processing effects"));
    }
}
