package io.unbundle.edit.picture;

import io.unbundle.edit.picture.TextureUsers.Use;
import io.unbundle.error.UsageException;
import io.unbundle.export.image.SpriteArea;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Widens the outlines that would cut off the new art in a texture. */
record OutlineWidener(SpriteFitter fitter, Asset texture, NewArt art, RepaintedTexture repainted) {
    /** @param elsewhere the uses whose sprites were not opened */
    void widen(List<Use> elsewhere) {
        SpriteSheet sheet = fitter.sheetOf(texture, art.size());
        BitSet homeless = (BitSet) art.gained().clone();
        sheet.areas().forEach((sprite, area) -> {
            Optional<SpriteArea> untrimmed = area.alternatives().untrimmed();
            SpriteArea room = untrimmed.orElse(area);
            BitSet gained = room.pixelsOf(art.gained());
            if (!gained.isEmpty()) {
                homeless.andNot(room.texelsOf(gained));
                gained.andNot(room.pixelsOf(area.texelsOf(area.covered())));
                widen(sheet, sprite, area, room, gained);
            }
        });
        for (List<Use> unknown : List.of(sheet.unclaimed(), elsewhere)) {
            unknown.forEach(use -> checkUnknown(use, homeless));
        }
        if (!homeless.isEmpty() && sheet.isWhole() && !sheet.areas().isEmpty()) {
            repainted.note(homeless.cardinality() + " new pixels lie outside the rectangles of its sprites, so none of"
                    + " those shows them");
        }
    }

    /** @param clipped pixels of the room, which is the sprite's area with any margin that the texture has */
    private void widen(SpriteSheet sheet, Asset sprite, SpriteArea area, SpriteArea room, BitSet clipped) {
        if (clipped.isEmpty() || fitter.wasRemovedOrMoved(sprite)) {
            return;
        }
        BitSet foreign = sheet.foreignTo(sprite, room);
        clipped.andNot(foreign);
        if (clipped.isEmpty()) {
            return;
        }
        BitSet trimmed = room.pixelsOf(area.texelsOf(area.all()));
        boolean needsMargin = clipped.stream().anyMatch(pixel -> !trimmed.get(pixel));
        if (!needsMargin) {
            foreign.and(trimmed);
        }
        String cutOff = "new art lies beyond the outline of " + RepaintedTexture.named(sprite);
        if (room.texelsOf(foreign).intersects(art.visible())) {
            repainted.harm(
                    cutOff + ", among other sprites that it may belong to",
                    "give the picture to the sprite that it is for");
            return;
        }
        repainted.draftOf(sprite, cutOff).ifPresent(draft -> {
            SpriteArea wider = needsMargin ? room : area;
            try {
                fitter.widen(draft, sprite, wider, wider.all(), needsMargin);
                repainted.followers().add(sprite);
            } catch (UsageException e) {
                repainted.harm(e.reason(), "keep the art inside it");
            }
        });
    }

    /** Of a sprite that was not opened, or that only its atlas holds, no more than the rectangle is known. */
    private void checkUnknown(Use use, BitSet homeless) {
        float[] rect = use.place().rect();
        PictureSize size = art.size();
        double scale = use.place().scale() * Texture.peek(texture).scale() * size.over(PictureSize.of(texture));
        int left = clamp(scale * rect[0], size.width());
        int right = Math.max(left, clamp(scale * (rect[0] + rect[2]), size.width()));
        boolean hasArt = false;
        for (int y = clamp(scale * rect[1], size.height());
                y < clamp(scale * (rect[1] + rect[3]), size.height());
                y++) {
            hasArt |= !art.gained()
                    .get(y * size.width() + left, y * size.width() + right)
                    .isEmpty();
            homeless.clear(y * size.width() + left, y * size.width() + right);
        }
        if (hasArt && use.place().hasTightMesh()) {
            repainted.harm(
                    "new art may lie beyond the outline of a sprite that was not opened, of " + use.owner(),
                    RepaintedTexture.EDIT_TOGETHER);
        }
    }

    private static int clamp(double position, int side) {
        return (int) Math.max(0, Math.min(side, Math.rint(position)));
    }
}
