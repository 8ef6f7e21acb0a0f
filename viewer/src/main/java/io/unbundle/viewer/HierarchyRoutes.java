package io.unbundle.viewer;

import io.unbundle.Scene;
import io.unbundle.analysis.page.PageJson;
import io.unbundle.model.GameObject;
import io.unbundle.serialized.Asset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Scenes and game objects, one level at a time. */
record HierarchyRoutes(Shown shown) {
    void addTo(RouteTable routes) {
        routes.get("scenes", RouteTable.json(call -> scenes()));
        routes.get("children", RouteTable.json(this::children));
        routes.get("lineage", RouteTable.json(this::lineage));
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

    /** Returns the game objects from a root down to an object or its owner, and their scene. Others have none. */
    PageJson lineage(Call call) {
        Asset asset = shown.asset(call);
        Optional<GameObject> owner = asset.is(GameObject.TYPE) && asset.hasEngineLayout()
                ? Optional.of(asset.as(GameObject.TYPE))
                : GameObject.of(asset);
        Deque<GameObject> steps = new ArrayDeque<>();
        for (Optional<GameObject> step = owner;
                step.isPresent();
                step = step.get().parent()) {
            steps.push(step.get());
        }
        Optional<PageJson> scene = owner.flatMap(
                        object -> shown.build().sceneOf(object.asset().file()))
                .map(found -> PageJson.of("number", shown.build().scenes().indexOf(found))
                        .and("path", found.path()));
        return PageJson.ofEach("steps", steps, step -> shown.link(step.asset(), step.name()))
                .and("scene", scene.orElse(null));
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
