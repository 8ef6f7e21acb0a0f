package io.unbundle.edit.picture;

import io.unbundle.export.image.SpinePages;
import io.unbundle.export.image.Textures;
import io.unbundle.serialized.Asset;
import java.util.BitSet;
import java.util.Optional;

/** Takes an edited Spine page, which extraction scaled to the size in its atlas, back to the size of its texture. */
public final class PagePicture {
    private PagePicture() {}

    /**
     * Returns a PNG file of the texture with the page's changes, or nothing for a picture of another size. Scaling
     * blurs, so all other pixels are the texture's own.
     */
    public static Optional<byte[]> toTexture(Asset texture, SpinePages.Page page, byte[] picture) {
        Picture edited = PictureFile.of(picture, texture.limits())
                .readOver(() -> Optional.of(Picture.of(SpinePages.pictureOf(texture, page))), remark -> {});
        if (edited.width() != page.width() || edited.height() != page.height()) {
            return Optional.empty();
        }
        Picture stored = Picture.of(Textures.open(texture).image());
        Picture before = Picture.of(SpinePages.pictureOf(texture, page).scaled(stored.width(), stored.height()));
        Picture after = Picture.of(edited.stored().flipped().scaled(stored.width(), stored.height()));
        BitSet changed = after.differencesFrom(before.pixels());
        return Optional.of(stored.overlay(after, changed).stored().flipped().toPng());
    }
}
