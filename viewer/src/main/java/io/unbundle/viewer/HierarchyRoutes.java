package io.unbundle.viewer;

import io.unbundle.Scene;
import io.unbundle.analysis.page.PageJson;
import io.unbundle.model.GameObject;
import java.util.List;

/** Scenes and game objects, one level at a time. */
record HierarchyRoutes(Shown shown) {
    void addTo(RouteTable routes, Loader loader) {
        routes.get("scenes", RouteTable.json(call -> scenes()));
        routes.get("children", RouteTable.json(this::children));
    }

    PageJson scenes() {
        return PageJson.ofEach("scenes", shown.build().scenes(), Scene::path);
    }

    /** Returns the roots of a scene, or else the children of a game object. */
    PageJson children(Call call) {
        List<GameObject> children = shown.scene(call)
                .map(Scene::roots)
                .orElseGet(() -> shown.asset(call).as(GameObject.TYPE).children());
        return PageJson.ofEach("children", children, this::describe);
    }

    /** Where its children cannot be read, opening it says why. */
    private PageJson describe(GameObject object) {
        boolean isLeaf = shown.build()
                .attempt(object.asset(), () -> object.transform().children().isEmpty())
                .orElse(false);
        return shown.link(object.asset(), object.name())
                .and("isActive", object.isActive())
                .and("isLeaf", isLeaf);
    }
}
