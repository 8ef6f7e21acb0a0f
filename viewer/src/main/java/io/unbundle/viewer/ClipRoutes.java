package io.unbundle.viewer;

import io.unbundle.Build;
import io.unbundle.Scene;
import io.unbundle.analysis.page.PageJson;
import io.unbundle.export.mesh.ClipCatalog;
import io.unbundle.export.mesh.Prefabs;
import io.unbundle.export.ui.Frames;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.Animator;
import io.unbundle.model.GameObject;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which clips fit which models, as {@link ClipCatalog} matches them. All clips are read when the first model asks. */
final class ClipRoutes {
    private final Shown shown;
    private final Build build;
    private @Nullable ClipCatalog all;

    ClipRoutes(Shown shown) {
        this.shown = shown;
        build = shown.build();
    }

    void addTo(RouteTable routes) {
        routes.get("clips", RouteTable.json(this::clips));
        routes.get("models", RouteTable.json(this::models));
    }

    private synchronized ClipCatalog all() {
        if (all == null) {
            all = ClipCatalog.of(build);
        }
        return all;
    }

    /** Returns the clips that fit a game object or an Animator below it, apart from those that it has. */
    private PageJson clips(Call call) {
        GameObject root = shown.asset(call).as(GameObject.TYPE);
        List<GameObject> players = root.descendants()
                .filter(member -> member.equals(root)
                        || member.components().stream().anyMatch(component -> component.is(Animator.TYPE)))
                .toList();
        Set<Asset> fitting = new LinkedHashSet<>();
        players.forEach(player -> fitting.addAll(all().clipsFor(player)));
        players.forEach(player -> ownClipsOf(player).forEach(fitting::remove));
        return PageJson.ofEach("clips", fitting, clip -> shown.link(clip, clip.name()));
    }

    private static List<Asset> ownClipsOf(GameObject player) {
        return player.components(Animator.TYPE).stream()
                .flatMap(animator -> animator.clips().stream())
                .toList();
    }

    /** Returns the game objects that play a clip or that it fits, among those that have an Animator or no parent. */
    private PageJson models(Call call) {
        Asset clip = shown.asset(call);
        ClipCatalog one = ClipCatalog.of(clip.as(AnimationClip.TYPE));
        Set<Asset> players = new LinkedHashSet<>();
        build.skim(
                asset -> asset.is(Animator.TYPE),
                GameObject::assetOf,
                (animator, owner) -> owner.ifPresent(players::add));
        build.files().forEach(file -> GameObject.rootsOf(file).forEach(root -> players.add(root.asset())));
        List<PageJson> models = new ArrayList<>();
        build.map(
                players::contains,
                asset -> {
                    GameObject player = asset.as(GameObject.TYPE);
                    return (!one.clipsFor(player).isEmpty()
                                    || ownClipsOf(player).contains(clip))
                            && (!Prefabs.isEmpty(player) || Frames.hasUi(player));
                },
                (asset, fits) -> {
                    if (fits) {
                        models.add(shown.link(asset, asset.name()).and("within", placeOf(asset)));
                    }
                });
        return PageJson.of("models", models);
    }

    private String placeOf(Asset model) {
        return build.sceneOf(model.file())
                .map(Scene::path)
                .orElseGet(() -> build.bundleOf(model).relativePath());
    }
}
