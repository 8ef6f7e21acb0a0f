package io.unbundle.edit.picture;

import io.unbundle.edit.picture.TextureUsers.Use;
import io.unbundle.export.image.SpriteArea;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The opened sprites of a texture, as they would lie on it at some size.
 *
 * @param unclaimed the entries of atlases whose sprites were not opened
 * @param isWhole whether all sprites that were found have an area, which diced ones do not
 */
record SpriteSheet(Map<Asset, SpriteArea> areas, List<Use> unclaimed, boolean isWhole) {
    static SpriteSheet of(Asset texture, PictureSize size, TextureUsers users) {
        Map<Asset, SpriteArea> areas = new LinkedHashMap<>();
        List<Use> unclaimed = new ArrayList<>();
        boolean isWhole = true;
        for (Use use : users.of(texture, TextureUsers.COLOUR)) {
            List<Asset> sprites = users.spritesOf(use);
            if (sprites.isEmpty()) {
                unclaimed.add(use);
            }
            for (Asset sprite : sprites) {
                users.areaOf(use, sprite)
                        .filter(area -> area.texture().equals(texture))
                        .ifPresent(area -> areas.put(sprite, at(area, size)));
                isWhole &= areas.containsKey(sprite);
            }
        }
        return new SpriteSheet(areas, unclaimed, isWhole);
    }

    static SpriteArea at(SpriteArea area, PictureSize size) {
        return size.equals(PictureSize.of(area.texture()))
                ? area
                : area.alternatives().inTextureOf(size.width(), size.height());
    }

    /**
     * Returns the pixels of a sprite's area that its neighbours draw and it does not: a tight packer lets them reach
     * into each other's rectangles. A sprite that draws mostly the same pixels is another view of them.
     */
    BitSet foreignTo(Asset sprite, SpriteArea area) {
        BitSet foreign = new BitSet();
        areas.forEach((other, its) -> {
            if (!other.equals(sprite) && its.inTexture().intersects(area.inTexture())) {
                BitSet drawn = area.pixelsOf(its.texelsOf(its.covered()));
                int inside = drawn.cardinality();
                drawn.andNot(area.covered());
                int shared = inside - drawn.cardinality();
                if (2 * shared
                        <= Math.min(area.covered().cardinality(), its.covered().cardinality())) {
                    foreign.or(drawn);
                }
            }
        });
        return foreign;
    }
}
