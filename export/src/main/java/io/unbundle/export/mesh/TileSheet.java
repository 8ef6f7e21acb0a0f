package io.unbundle.export.mesh;

import io.unbundle.export.draw.Box;
import io.unbundle.export.image.Image;
import io.unbundle.io.Limits;
import java.util.ArrayList;
import java.util.List;

/** The sprites of a tilemap in rows of one picture, so that its tiles are one primitive and keep their order. */
final class TileSheet {
    /** Each sprite's edge is repeated around it, so that no neighbour shows at a seam. */
    private static final int MARGIN = 2;

    private final List<int[]> corners = new ArrayList<>();
    private final List<Image> sprites;
    private final Image picture;

    TileSheet(List<Image> sprites, Limits limits) {
        this.sprites = sprites;
        double area = sprites.stream()
                .mapToDouble(sprite -> (sprite.width() + 2.0 * MARGIN) * (sprite.height() + 2.0 * MARGIN))
                .sum();
        int width = 0;
        int height = 0;
        int left = 0;
        int top = 0;
        for (Image sprite : sprites) {
            if (left >= Math.sqrt(area)) {
                left = 0;
                top = height;
            }
            corners.add(new int[] {left + MARGIN, top + MARGIN});
            left += sprite.width() + 2 * MARGIN;
            width = Math.max(width, left);
            height = Math.max(height, top + sprite.height() + 2 * MARGIN);
        }
        picture =
                new Image(width, height, new byte[limits.bufferSize(4L * width * height, "the sprites of its tiles")]);
        for (int i = 0; i < sprites.size(); i++) {
            paste(sprites.get(i), corners.get(i));
        }
    }

    private void paste(Image sprite, int[] corner) {
        for (int y = -MARGIN; y < sprite.height() + MARGIN; y++) {
            int row = Math.max(0, Math.min(y, sprite.height() - 1)) * sprite.width();
            for (int x = -MARGIN; x < sprite.width() + MARGIN; x++) {
                int from = row + Math.max(0, Math.min(x, sprite.width() - 1));
                int to = (corner[1] + y) * picture.width() + corner[0] + x;
                System.arraycopy(sprite.rgba(), 4 * from, picture.rgba(), 4 * to, 4);
            }
        }
    }

    Image picture() {
        return picture;
    }

    /** Returns where one of the sprites lies, in shares of the sides from the lower left. */
    Box placeOf(int index) {
        int[] corner = corners.get(index);
        double width = picture.width();
        double height = picture.height();
        return new Box(
                corner[0] / width,
                1 - (corner[1] + sprites.get(index).height()) / height,
                (corner[0] + sprites.get(index).width()) / width,
                1 - corner[1] / height);
    }
}
