package io.unbundle.analysis.report;

import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.page.PageIds;
import io.unbundle.analysis.page.PageJson;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.export.image.Image;
import io.unbundle.export.image.Textures;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Draws one thumbnail for each different content among the largest textures. */
final class ThumbnailGallery {
    private static final int SIDE = 48;

    private ThumbnailGallery() {}

    static PageJson of(ObjectGraph graph, PageIds places, Predicate<Asset> filter, int most) {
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
