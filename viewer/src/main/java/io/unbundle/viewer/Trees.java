package io.unbundle.viewer;

import io.unbundle.Scene;
import io.unbundle.analysis.page.Json;
import io.unbundle.model.GameObject;
import java.util.List;

/** Scenes and game objects, one level at a time. */
record Trees(Shown shown) {
    Json scenes() {
        return Json.ofEach("scenes", shown.build().scenes(), Scene::path);
    }

    /** Returns the roots of a scene, or else the children of a game object. */
    Json children(Call call) {
        List<GameObject> children = shown.scene(call)
                .map(Scene::roots)
                .orElseGet(() -> shown.asset(call).as(GameObject.TYPE).children());
        return Json.ofEach("children", children, this::describe);
    }

    /** Where its children cannot be read, opening it says why. */
    private Json describe(GameObject object) {
        boolean isLeaf = shown.build()
                .attempt(object.asset(), () -> object.transform().children().isEmpty())
                .orElse(false);
        return shown.link(object.asset(), object.name())
                .and("isActive", object.isActive())
                .and("isLeaf", isLeaf);
    }
}
