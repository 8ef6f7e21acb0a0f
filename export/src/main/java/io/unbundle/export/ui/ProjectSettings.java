package io.unbundle.export.ui;

import io.unbundle.Build;
import io.unbundle.internal.Lazy;
import io.unbundle.model.ClassIds;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.model.Sorting;
import io.unbundle.serialized.Asset;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What a player's settings say about drawing. A build of bundles alone has none, and gets Unity's defaults. */
final class ProjectSettings {
    private static final int LINEAR = 1;

    private final Build build;
    private final Lazy<Optional<Script>> player;
    private final Lazy<List<Long>> sortingLayers;
    private final Lazy<List<Asset>> fallbackFonts = new Lazy<>(this::findFallbackFonts);

    ProjectSettings(Build build) {
        this.build = build;
        player = new Lazy<>(() -> read(ClassIds.PLAYER_SETTINGS, Script::of));
        sortingLayers = new Lazy<>(
                () -> read(ClassIds.TAG_MANAGER, ProjectSettings::layerIdsOf).orElse(List.of(0L)));
    }

    private <T> Optional<T> read(int classId, Function<Asset, T> reader) {
        return build.assets().stream()
                .filter(asset -> asset.classId() == classId && asset.hasEngineLayout())
                .findFirst()
                .flatMap(asset -> build.attempt(asset, () -> reader.apply(asset)));
    }

    private static List<Long> layerIdsOf(Asset tags) {
        return tags.read().elementsOf("m_SortingLayers").stream()
                .map(layer -> layer.get("uniqueID").asLong())
                .toList();
    }

    boolean isLinear() {
        return player.get()
                .filter(settings -> settings.integer("m_ActiveColorSpace") == LINEAR)
                .isPresent();
    }

    /** Returns the size of the window or the web page that the game opens in. */
    Optional<Frame.Screen> screen() {
        return player.get().map(settings -> {
            String kind = settings.asset().file().platformName().startsWith("Web") ? "Web" : "";
            return new Frame.Screen(
                    settings.integer("defaultScreenWidth" + kind), settings.integer("defaultScreenHeight" + kind));
        });
    }

    /** A canvas names its layer by id alone. One that is not known is taken to be in front, as a layer for UI is. */
    Sorting sortingOf(Script canvas) {
        long id = (long) canvas.number("m_SortingLayerID") & 0xFFFF_FFFFL;
        List<Long> layers = sortingLayers.get();
        int layer = id == 0 ? 0 : layers.contains(id) ? layers.indexOf(id) - layers.indexOf(0L) : Short.MAX_VALUE;
        return new Sorting(layer, canvas.integer("m_SortingOrder"));
    }

    /** Returns the font assets in which TextMeshPro seeks what a text's own lack. */
    List<Asset> fallbackFonts() {
        return fallbackFonts.get();
    }

    private List<Asset> findFallbackFonts() {
        return build
                .select(asset -> asset.is(MonoBehaviour.TYPE) && asset.name().equals("TMP Settings"))
                .stream()
                .map(asset -> asset.as(MonoBehaviour.TYPE))
                .filter(MonoBehaviour::hasValue)
                .flatMap(settings -> settings.value().elementsOf("m_fallbackFontAssets").stream()
                        .flatMap(slot -> settings.asset().resolve(slot).stream()))
                .toList();
    }
}
