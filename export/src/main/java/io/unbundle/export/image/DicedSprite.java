package io.unbundle.export.image;

import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.model.Sprite;
import io.unbundle.model.SpritePlacement;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A sprite whose mesh puts it together from tiles that lie anywhere in the texture, as dicing tools make them.
 *
 * <p>No field marks one, and ordinary sprites hold texture coordinates too, some of them uninitialised. So they count
 * only if every triangle shows an upright piece of the texture at one scale, and the pieces are not simply its rectangle.
 */
final class DicedSprite {
    /** In pixels: how far a corner may be from where its tile puts it. */
    private static final double TOLERANCE = 0.5;

    /** Tiles that are inset against bleeding differ a little in scale. */
    private static final double SCALE_TOLERANCE = 1.25;

    /** How far the importer's size limit may have shrunk or stretched the texture. */
    private static final double MOST_SCALE = 16;

    /** One axis of the way from a place in the sprite to a pixel of the texture. */
    private record Axis(double scale, double offset) {
        static Optional<Axis> through(double[] places, double[] texels) {
            int from = 0;
            int to = 0;
            for (int i = 1; i < places.length; i++) {
                from = places[i] < places[from] ? i : from;
                to = places[i] > places[to] ? i : to;
            }
            double scale = (texels[to] - texels[from]) / (places[to] - places[from]);
            Axis axis = new Axis(scale, texels[from] - scale * places[from]);
            boolean fits = IntStream.range(0, places.length)
                    .allMatch(i -> Math.abs(axis.at(places[i]) - texels[i]) <= TOLERANCE);
            return fits && isWithin(scale, MOST_SCALE) ? Optional.of(axis) : Optional.empty();
        }

        double at(double place) {
            return scale * place + offset;
        }

        /** Returns the pixel of another texture, of any size, that lies where this one is sampled. */
        int sample(double place, int size, int otherSize) {
            return Math.max(0, Math.min(otherSize - 1, (int) (at(place) * otherSize / size)));
        }
    }

    private record Tile(List<Point> corners, Axis x, Axis y) {
        boolean hasScaleOf(Axis otherX, Axis otherY) {
            return isWithin(x.scale / otherX.scale, SCALE_TOLERANCE)
                    && isWithin(y.scale / otherY.scale, SCALE_TOLERANCE);
        }

        boolean isPlacedBy(Axis otherX, Axis otherY) {
            return corners.stream()
                    .allMatch(corner -> Math.abs(x.at(corner.x()) - otherX.at(corner.x())) <= 2 * TOLERANCE
                            && Math.abs(y.at(corner.y()) - otherY.at(corner.y())) <= 2 * TOLERANCE);
        }
    }

    private final SpritePlacement placement;
    private final SpriteShape shape;
    private final Sheet sheet;
    private final List<Tile> tiles;
    private long work;

    private DicedSprite(SpritePlacement placement, SpriteShape shape, Sheet sheet, List<Tile> tiles) {
        this.placement = placement;
        this.shape = shape;
        this.sheet = sheet;
        this.tiles = tiles;
    }

    /** Gives nothing for an ordinary sprite. */
    static Optional<DicedSprite> of(SpritePlacement placement, SpriteShape shape, Sheet sheet) {
        // Once an atlas has packed a sprite, its stored coordinates are those of a texture that it no longer uses.
        List<Tile> tiles = placement.owner().is(Sprite.TYPE) ? tilesOf(shape, sheet.strips()) : List.of();
        return Optional.of(new DicedSprite(placement, shape, sheet, tiles)).filter(DicedSprite::isDiced);
    }

    /** Returns none unless every triangle that has an area is a tile. */
    private static List<Tile> tilesOf(SpriteShape shape, StripImage texture) {
        List<float[]> uvs = shape.uvs();
        if (uvs.isEmpty() || !uvs.stream().allMatch(uv -> isOnTexture(uv[0]) && isOnTexture(uv[1]))) {
            return List.of();
        }
        List<Point> corners = shape.triangles();
        List<Tile> tiles = new ArrayList<>();
        for (int i = 0; i + 2 < corners.size(); i += 3) {
            List<Point> triangle = corners.subList(i, i + 3);
            if (areaOf(triangle) >= TOLERANCE * TOLERANCE) {
                List<float[]> at = uvs.subList(i, i + 3);
                Optional<Axis> x =
                        Axis.through(numbers(triangle, Point::x), numbers(at, uv -> uv[0] * texture.width()));
                Optional<Axis> y =
                        Axis.through(numbers(triangle, Point::y), numbers(at, uv -> uv[1] * texture.height()));
                if (x.isEmpty() || y.isEmpty()) {
                    return List.of();
                }
                tiles.add(new Tile(triangle, x.get(), y.get()));
            }
        }
        return tiles;
    }

    private boolean isDiced() {
        if (tiles.isEmpty()) {
            return false;
        }
        Tile first = tiles.get(0);
        if (!tiles.stream().allMatch(tile -> tile.isPlacedBy(first.x, first.y))) {
            return tiles.stream().allMatch(tile -> tile.hasScaleOf(first.x, first.y));
        }
        // The tiles lie together, as a single one does, so only their place can tell.
        double scale = placement.scale() * sheet.scale();
        Rectangle rect = Rectangle.of(placement.rect());
        Point trim = Point.of(placement.trimOffset());
        Axis x = new Axis(scale, scale * (rect.x() - trim.x()));
        Axis y = new Axis(scale, scale * (rect.y() - trim.y()));
        return !placement.isPacked() && first.hasScaleOf(x, y) && !first.isPlacedBy(x, y);
    }

    /** Draws it at the size that it was imported with. */
    Image image(Sprites.Size size, Optional<Sheet> alpha) {
        Limits limits = placement.owner().limits();
        Rectangle area = area(size);
        int width = (int) area.width();
        int height = (int) area.height();
        limits.check(Limit.TEXTURE_PIXELS, (long) width * height, "the number of pixels");
        byte[] rgba = new byte[limits.bufferSize(4L * width * height, "the sprite")];
        draw(sheet, area, (from, at, to) -> System.arraycopy(from, at, rgba, to, 4));
        alpha.ifPresent(other ->
                draw(other, area, (from, at, to) -> rgba[to + 3] = from[at + (other.isAlphaOnly() ? 3 : 0)]));
        return new Image(width, height, rgba);
    }

    private interface PixelCopy {
        void copy(byte[] from, int at, int to);
    }

    private void draw(Sheet source, Rectangle area, PixelCopy pixels) {
        StripImage texture = source.strips();
        StripImage.Cursor cursor = texture.cursor();
        int width = (int) area.width();
        int height = (int) area.height();
        for (Tile tile : tiles) {
            List<Point> corners = tile.corners.stream()
                    .map(corner -> new Point(corner.x() - area.x(), corner.y() - area.y()))
                    .toList();
            MeshMask.cover(corners, width, height, (y, start, end) -> {
                int row = tile.y.sample(area.y() + y + 0.5, sheet.strips().height(), texture.height());
                int at = cursor.seekFromTop(texture.height() - 1 - row);
                for (int x = start; x < end; x++) {
                    int column =
                            tile.x.sample(area.x() + x + 0.5, sheet.strips().width(), texture.width());
                    pixels.copy(cursor.strip(), at + 4 * column, 4 * ((height - 1 - y) * width + x));
                }
                work += 1 + end - start;
            });
            // Real tiles do not overlap. Many that each cover everything would take hours.
            placement.owner().limits().check(Limit.TEXTURE_PIXELS, work, "the work of drawing its tiles");
        }
    }

    /** Returns whole pixels, on the grid of the tiles, that hold both them and the rectangle that was asked for. */
    private Rectangle area(Sprites.Size size) {
        Rectangle whole = shape.rect();
        Rectangle cut = Rectangle.of(placement.rect());
        Point trim = Point.of(placement.trimOffset());
        boolean cropped = size == Sprites.Size.CROPPED;
        double right = cropped ? Math.min(whole.width(), trim.x() + cut.width()) : whole.width();
        double top = cropped ? Math.min(whole.height(), trim.y() + cut.height()) : whole.height();
        double[] x = range(Point::x, cropped ? trim.x() : 0, right);
        double[] y = range(Point::y, cropped ? trim.y() : 0, top);
        return new Rectangle(x[0], y[0], x[1], y[1]);
    }

    /** Returns the start and the length along one axis. */
    private double[] range(ToDoubleFunction<Point> axis, double from, double to) {
        DoubleSummaryStatistics mesh = tiles.stream()
                .flatMap(tile -> tile.corners.stream())
                .mapToDouble(axis)
                .summaryStatistics();
        double start = mesh.getMin() - Math.max(0, Math.rint(mesh.getMin() - from));
        return new double[] {start, Math.max(1, Math.rint(Math.max(mesh.getMax(), to) - start))};
    }

    private static <T> double[] numbers(List<T> corners, ToDoubleFunction<T> number) {
        return corners.stream().mapToDouble(number).toArray();
    }

    private static double areaOf(List<Point> triangle) {
        Point a = triangle.get(0);
        Point b = triangle.get(1);
        Point c = triangle.get(2);
        return Math.abs((b.x() - a.x()) * (c.y() - a.y()) - (c.x() - a.x()) * (b.y() - a.y())) / 2;
    }

    private static boolean isOnTexture(float coordinate) {
        return coordinate >= -0.01 && coordinate <= 1.01;
    }

    /** A mirrored tile has a negative scale. */
    private static boolean isWithin(double ratio, double factor) {
        return Math.abs(ratio) <= factor && Math.abs(ratio) * factor >= 1;
    }
}
