package io.unbundle.export.image;

import io.unbundle.error.UnbundleException;
import io.unbundle.internal.Cache;
import io.unbundle.internal.Lazy;
import io.unbundle.model.Sprite;
import io.unbundle.model.SpriteAtlas;
import io.unbundle.model.SpritePlacement;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds where sprites lie in the SpriteAtlas objects of a build. Safe to share between threads. */
final class AtlasIndex {

    private final Cache cache;
    private final Lazy<Index> index;

    private record Tagged(Asset atlas, boolean isVariant) {}

    private record Index(Map<String, List<Tagged>> byTag, Optional<UnbundleException> firstFailure) {}

    private record AtlasKey(Asset atlas) implements Cache.Key<SpriteAtlas> {
        @Override
        public SpriteAtlas load() {
            return atlas.as(SpriteAtlas.TYPE);
        }

        @Override
        public long bytes(SpriteAtlas loaded) {
            // With the index of its entries.
            return 3 * atlas.size();
        }
    }

    /** The objects are walked once, when a sprite first names its atlas only by tag. */
    AtlasIndex(Supplier<List<Asset>> objects, Cache cache) {
        this.cache = cache;
        index = new Lazy<>(() -> index(objects.get()));
    }

    private static Index index(List<Asset> objects) {
        Map<String, List<Tagged>> byTag = new HashMap<>();
        Optional<UnbundleException> firstFailure = Optional.empty();
        for (Asset asset : objects) {
            if (asset.is(SpriteAtlas.TYPE)) {
                try {
                    SpriteAtlas atlas = asset.as(SpriteAtlas.TYPE);
                    Tagged tagged = new Tagged(asset, atlas.isVariant());
                    byTag.computeIfAbsent(atlas.tag(), key -> new ArrayList<>()).add(tagged);
                } catch (UnbundleException e) {
                    // It matters only to a sprite that no other atlas holds.
                    firstFailure = firstFailure.or(() -> Optional.of(e));
                }
            }
        }
        return new Index(byTag, firstFailure);
    }

    /** Looks in the atlas that a sprite points at. */
    Optional<SpritePlacement> byPointer(Sprite sprite) {
        return sprite.atlas().flatMap(atlas -> placeIn(atlas, sprite));
    }

    /** Looks in the atlases that have a tag. One folder may hold several builds, so the nearest wins, then a master. */
    Optional<SpritePlacement> byTag(Sprite sprite, String tag) {
        String source = sprite.asset().file().source();
        return index.get().byTag.getOrDefault(tag, List.of()).stream()
                .sorted(Comparator.comparingLong((Tagged found) ->
                                -sharedFolders(source, found.atlas.file().source()))
                        .thenComparing(Tagged::isVariant)
                        .thenComparing(found -> !found.atlas.file().source().equals(source)))
                .flatMap(found -> placeIn(found.atlas, sprite).stream())
                .findFirst();
    }

    /** Returns why some atlas could not be read, once {@link #byTag} has looked at them all. */
    Optional<UnbundleException> firstFailure() {
        return index.get().firstFailure;
    }

    Optional<SpritePlacement> placeIn(Asset atlas, Sprite sprite) {
        return cache.get(new AtlasKey(atlas)).placementOf(sprite);
    }

    private static long sharedFolders(String path, String other) {
        int differsAt = Arrays.mismatch(path.toCharArray(), other.toCharArray());
        return path.chars()
                .limit(differsAt < 0 ? path.length() : differsAt)
                .filter(c -> c == '/')
                .count();
    }
}
