package io.unbundle.analysis.report;

import io.unbundle.Build;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.page.PageIds;
import io.unbundle.analysis.page.PageJson;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.export.image.Image;
import io.unbundle.export.image.Textures;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Draws one thumbnail for each different content among the largest textures. */
final class ThumbnailGallery {
    private static final int SIDE = 48;

    private final int most;
    private final long mostPixelsAhead;
    private final Map<Asset, PageJson> drawnAhead = new ConcurrentHashMap<>();
    private final Set<String> seen = ConcurrentHashMap.newKeySet();

    ThumbnailGallery(Build build, int most) {
        this.most = most;
        // No pass admits this work by its weight, so all threads together keep to an eighth of the heap.
        mostPixelsAhead = Runtime.getRuntime().maxMemory() / 8 / Integer.BYTES / build.threads();
    }

    /** Draws a texture while its bytes are at hand, unless it looks like a copy. Whether it is shown is not known yet. */
    void drawAhead(Asset asset) {
        if (!Textures.isTexture(asset) || seen.size() >= most || !seen.add(asset.name() + " " + asset.totalSize())) {
            return;
        }
        try {
            Texture texture = Texture.peek(asset);
            if ((long) texture.width() * texture.height() <= mostPixelsAhead) {
                drawnAhead.put(asset, draw(asset));
            }
        } catch (UnbundleException | UncheckedIOException metAgainIfItIsShown) {
            // Then it is reported.
        }
    }

    PageJson of(ObjectGraph graph, PageIds places, Predicate<Asset> filter) {
        Map<Long, List<Asset>> contents = Arrays.stream(graph.indexesOf(filter.and(Textures::isTexture)))
                .filter(graph::isRead)
                .boxed()
                .sorted(Comparator.comparingLong(graph::totalSize).reversed())
                .collect(Collectors.groupingBy(
                        graph::namelessFingerprint,
                        LinkedHashMap::new,
                        Collectors.mapping(graph::asset, Collectors.toList())));
        Map<Asset, List<String>> copies = new HashMap<>();
        contents.values().stream()
                .limit(most)
                .forEach(same ->
                        copies.put(same.get(0), same.stream().map(places::of).toList()));
        List<PageJson> drawn = new ArrayList<>();
        graph.build()
                .map(
                        copies::containsKey,
                        asset -> Optional.ofNullable(drawnAhead.get(asset)),
                        ThumbnailGallery::draw,
                        (asset, json) -> drawn.add(json.and("of", copies.get(asset))));
        return PageJson.of("thumbnails", drawn).and("lacksThumbnails", contents.size() > most);
    }

    /** A texture that cannot be decoded here is sound, and all figures about it are right. */
    private static PageJson draw(Asset texture) {
        try {
            Optional<Image> image = Textures.thumbnail(texture.as(Texture.TYPE), SIDE);
            return PageJson.of("png", image.map(Image::toPng).orElse(null));
        } catch (UnsupportedFormatException | LimitExceededException e) {
            return PageJson.of("note", "No thumbnail: " + e.reason());
        }
    }
}
