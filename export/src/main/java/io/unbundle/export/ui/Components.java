package io.unbundle.export.ui;

import io.unbundle.export.draw.Omissions;
import io.unbundle.model.ClassIds;
import io.unbundle.model.GameObject;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.ManagedType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The components of a game object that matter to a frame. Scripts that are not enabled do not count. */
final class Components {
    private static final List<String> UI_NAMESPACES = List.of("UnityEngine.UI", "TMPro");

    private final List<Asset> assets;
    private final Map<Widget, List<Script>> scripts = new EnumMap<>(Widget.class);
    private boolean hasUnreadScript;

    Components(GameObject owner, Omissions omissions) {
        assets = owner.components();
        for (Asset component : assets) {
            if (component.is(MonoBehaviour.TYPE)) {
                omissions.attempt(component, () -> add(component.as(MonoBehaviour.TYPE)));
            }
        }
    }

    private boolean add(MonoBehaviour behaviour) {
        Optional<ManagedType> type = behaviour.script().map(script -> script.managedType());
        if (behaviour.isEnabled() && behaviour.hasValue()) {
            Script script = new Script(
                    behaviour.asset(),
                    behaviour.value(),
                    type.map(ManagedType::name).orElse(""));
            Widget.of(script.fields(), script.className())
                    .forEach(kind -> scripts.computeIfAbsent(kind, absent -> new ArrayList<>())
                            .add(script));
        } else if (behaviour.isEnabled()) {
            hasUnreadScript |=
                    type.map(known -> UI_NAMESPACES.contains(known.namespace())).orElse(true);
        }
        return true;
    }

    List<Asset> assets() {
        return assets;
    }

    Optional<Asset> find(int classId) {
        return assets.stream().filter(asset -> asset.classId() == classId).findFirst();
    }

    Optional<Script> script(Widget kind) {
        return scripts(kind).stream().findFirst();
    }

    List<Script> scripts(Widget kind) {
        return scripts.getOrDefault(kind, List.of());
    }

    /** Tells whether it may have a part of a UI whose fields the build does not describe. */
    boolean hasUnreadScript() {
        return hasUnreadScript && hasRectangle();
    }

    boolean hasRectangle() {
        return find(ClassIds.RECT_TRANSFORM).isPresent();
    }

    boolean hasCanvas() {
        return find(ClassIds.CANVAS).isPresent();
    }

    /** Tells whether it has a TextMeshPro text that stands in the world, with no canvas. */
    boolean hasWorldText() {
        return script(Widget.TEXT_MESH_PRO).isPresent()
                && find(ClassIds.MESH_RENDERER).isPresent();
    }
}
