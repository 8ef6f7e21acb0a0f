package io.unbundle.export.image;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.Cache;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.model.Sprite;
import io.unbundle.model.SpritePlacement;
import io.unbundle.model.SpritePlacement.Rotation;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Cuts one sprite from its texture, a row at a time. Measures are in that texture's pixels, with y upwards. */
final class SpriteCutter implements SpriteArea.Alternatives {
    /** How far a rectangle may reach over its texture's edge, as a shrunk texture's size was rounded. */
    private static final int OVERHANG = 2;

    private final SpritePlacement placement;
    private final SpriteShape shape;
    private final Cache cache;
    private final Limits limits;
    private final Sheet sheet;
    private final int textureWidth;
    private final int textureHeight;
    private final Rotation rotation;
    private final double scale;
    private final Rectangle exact;

    // The rectangle in whole pixels.
    private final int left;
    private final int bottom;
    private final int width;
    private final int height;

    static SpriteCutter of(SpritePlacement placement, SpriteShape shape, Cache cache) {
        Sheet sheet = Sheet.of(Sheet.textureOf(placement), cache);
        StripImage texture = sheet.strips();
        return new SpriteCutter(placement, shape, cache, sheet, texture.width(), texture.height());
    }

    /** With a size other than the texture's own, it can only describe the area. */
    private SpriteCutter(
            SpritePlacement placement,
            SpriteShape shape,
            Cache cache,
            Sheet sheet,
            int textureWidth,
            int textureHeight) {
        this.placement = placement;
        this.shape = shape;
        this.cache = cache;
        this.sheet = sheet;
        this.textureWidth = textureWidth;
        this.textureHeight = textureHeight;
        limits = placement.owner().limits();
        rotation = placement.rotation();
        double zoomX = (double) textureWidth / sheet.strips().width();
        double zoomY = (double) textureHeight / sheet.strips().height();
        Rectangle stored = Rectangle.of(placement.rect()).scaled(placement.scale() * sheet.scale());
        scale = placement.scale() * sheet.scale() * (zoomX + zoomY) / 2;
        exact = new Rectangle(stored.x() * zoomX, stored.y() * zoomY, stored.width() * zoomX, stored.height() * zoomY);
        // Edges are rounded before the zoom too, so that an enlarged cut lies on the same pixels as the cut did.
        left = round(zoomX * round(stored.x()));
        bottom = round(zoomY * round(stored.y()));
        // A thin sprite in a shrunk atlas may round to nothing.
        width = Math.max(1, round(zoomX * round(stored.right())) - left);
        height = Math.max(1, round(zoomY * round(stored.top())) - bottom);
    }

    /** Writes the rows of some picture, counted from the top, into cleared memory. It serves one thread. */
    private interface Rows {
        void write(int y, byte[] rgba, int at);
    }

    /** Returns the sprite's strips, which serve one thread. */
    StripImage strips(Sprites.Size size) {
        Optional<DicedSprite> diced = DicedSprite.of(placement, shape, sheet);
        if (diced.isPresent()) {
            return StripImage.of(diced.get().image(size, alphaSheet()));
        }
        checkWithinTexture();
        int cutWidth = cutWidth();
        int cutHeight = cutHeight();
        Rows cut = masked(unrotated(packed()));
        if (size == Sprites.Size.CROPPED) {
            return strips(cutWidth, cutHeight, cut);
        }
        Margins margins = margins();
        return strips(cutWidth + margins.columns, cutHeight + margins.rows, (y, rgba, at) -> {
            if (y >= margins.above && y < margins.above + cutHeight) {
                cut.write(y - margins.above, rgba, at + 4 * margins.before);
            }
        });
    }

    private int cutWidth() {
        return rotation == Rotation.QUARTER_TURN ? height : width;
    }

    private int cutHeight() {
        return rotation == Rotation.QUARTER_TURN ? width : height;
    }

    /** What the whole sprite has more than the cut, and how much of that is at the left and the top. */
    private record Margins(int columns, int rows, int before, int above) {}

    private Margins margins() {
        Rectangle whole = shape.rect().scaled(scale);
        Point corner = corner();
        // Rounding must not push a row or column over the edge.
        int columns = Math.max(0, round(whole.width()) - cutWidth());
        int rows = Math.max(0, round(whole.height()) - cutHeight());
        int before = Math.max(0, Math.min(columns, round(corner.x())));
        int below = Math.max(0, Math.min(rows, round(corner.y())));
        return new Margins(columns, rows, before, rows - below);
    }

    /** Describes the way back from the cut to the texture, which a diced sprite does not have. */
    Optional<SpriteArea> area() {
        if (DicedSprite.of(placement, shape, sheet).isPresent()) {
            return Optional.empty();
        }
        checkWithinTexture();
        return Optional.of(describe());
    }

    @Override
    public SpriteArea inTextureOf(int newWidth, int newHeight) {
        return new SpriteCutter(placement, shape, cache, sheet, newWidth, newHeight).describe();
    }

    @Override
    public Optional<SpriteArea> untrimmed() {
        Margins margins = margins();
        if (placement.isPacked() || !placement.owner().is(Sprite.TYPE) || margins.columns + margins.rows == 0) {
            return Optional.empty();
        }
        SpritePlacement untrimmed = placement.untrimmed(
                (float) shape.rect().width(), (float) shape.rect().height());
        SpriteCutter whole = new SpriteCutter(untrimmed, shape, cache, sheet, textureWidth, textureHeight);
        return whole.overhang() > 0 ? Optional.empty() : Optional.of(whole.describe());
    }

    private SpriteArea describe() {
        BitSet covered = new BitSet();
        outline().ifPresentOrElse(outline -> outline.addTo(covered), () -> covered.set(0, width * height));
        double step = 1 / (scale * shape.pixelsPerUnit());
        Point corner = corner();
        double meshLeft = (corner.x() - shape.pivot().x() * scale) * step;
        double meshBottom = (corner.y() - shape.pivot().y() * scale) * step;
        Margins margins = margins();
        return new SpriteArea(
                Sheet.textureOf(placement),
                placement.alphaTexture(),
                new SpriteArea.Box(left, bottom, width, height),
                new SpriteArea.Box(margins.before, margins.above, cutWidth(), cutHeight()),
                cutWidth() + margins.columns,
                cutHeight() + margins.rows,
                pixel -> texelAt(pixel % cutWidth(), pixel / cutWidth()),
                covered,
                placement.isTight(),
                new SpriteArea.Grid(shape.owner(), meshLeft, meshBottom, step),
                this);
    }

    private int texelAt(int x, int y) {
        int column = left
                + switch (rotation) {
                    case NONE, FLIP_VERTICAL -> x;
                    case FLIP_HORIZONTAL, HALF_TURN -> width - 1 - x;
                    case QUARTER_TURN -> width - 1 - y;
                };
        int row = bottom
                + switch (rotation) {
                    case NONE, FLIP_HORIZONTAL -> height - 1 - y;
                    case FLIP_VERTICAL, HALF_TURN -> y;
                    case QUARTER_TURN -> height - 1 - x;
                };
        boolean inside = column >= 0 && column < textureWidth && row >= 0 && row < textureHeight;
        return inside ? row * textureWidth + column : -1;
    }

    private int overhang() {
        return Math.max(
                -Math.min(left, bottom), Math.max(left + width - textureWidth, bottom + height - textureHeight));
    }

    private void checkWithinTexture() {
        if (overhang() > OVERHANG) {
            throw new CorruptDataException("its rectangle of " + width + " by " + height + " at " + left + ", " + bottom
                    + " lies outside its texture of " + textureWidth + " by " + textureHeight);
        }
    }

    /** Returns the rectangle as it lies in the texture. */
    private Rows packed() {
        StripImage texture = sheet.strips();
        int top = texture.height() - bottom - height;
        int start = Math.max(0, left);
        int length = Math.min(texture.width(), left + width) - start;
        StripImage.Cursor cursor = texture.cursor();
        Rows colour = (y, rgba, at) -> {
            if (length > 0 && top + y >= 0 && top + y < texture.height()) {
                int row = cursor.seekFromTop(top + y);
                System.arraycopy(cursor.strip(), row + 4 * start, rgba, at + 4 * (start - left), 4 * length);
            }
        };
        return alphaSheet().map(alpha -> withAlpha(colour, alpha, top)).orElse(colour);
    }

    private Optional<Sheet> alphaSheet() {
        return placement.alphaTexture().map(alpha -> Sheet.of(alpha, cache));
    }

    /** The alpha texture may have a size of its own, so it is sampled at the centre of each pixel. */
    private Rows withAlpha(Rows colour, Sheet alpha, int top) {
        int[] offsets = new int[width];
        for (int x = 0; x < width; x++) {
            int column =
                    nearest(left + x, sheet.strips().width(), alpha.strips().width());
            offsets[x] = 4 * column + (alpha.isAlphaOnly() ? 3 : 0);
        }
        StripImage.Cursor cursor = alpha.strips().cursor();
        return (y, rgba, at) -> {
            colour.write(y, rgba, at);
            int row = cursor.seekFromTop(
                    nearest(top + y, sheet.strips().height(), alpha.strips().height()));
            for (int x = 0; x < width; x++) {
                rgba[at + 4 * x + 3] = cursor.strip()[row + offsets[x]];
            }
        };
    }

    private static int nearest(int position, int size, int otherSize) {
        return Math.max(0, Math.min(otherSize - 1, (int) ((position + 0.5) * otherSize / size)));
    }

    private Rows unrotated(Rows packed) {
        return switch (rotation) {
            case NONE -> packed;
            case FLIP_HORIZONTAL -> mirrored(packed);
            case FLIP_VERTICAL -> upsideDown(packed);
            case HALF_TURN -> mirrored(upsideDown(packed));
            case QUARTER_TURN ->
                turnedLeft(strips(width, height, packed).toImage(limits).rgba());
        };
    }

    private Rows upsideDown(Rows source) {
        return (y, rgba, at) -> source.write(height - 1 - y, rgba, at);
    }

    private Rows mirrored(Rows source) {
        return (y, rgba, at) -> {
            source.write(y, rgba, at);
            for (int first = at, last = at + 4 * (width - 1); first < last; first += 4, last -= 4) {
                int pixel = ByteArrays.i32(rgba, first);
                ByteArrays.putI32(rgba, first, ByteArrays.i32(rgba, last));
                ByteArrays.putI32(rgba, last, pixel);
            }
        };
    }

    private Rows turnedLeft(byte[] source) {
        return (y, rgba, at) -> {
            for (int x = 0; x < height; x++) {
                ByteArrays.putI32(rgba, at + 4 * x, ByteArrays.i32(source, 4 * (x * width + width - 1 - y)));
            }
        };
    }

    private Rows masked(Rows source) {
        Optional<MeshMask> mask = placement.isTight() ? outline() : Optional.empty();
        return mask.<Rows>map(outline -> (y, rgba, at) -> {
                    source.write(y, rgba, at);
                    outline.clearOutside(y, rgba, at);
                })
                .orElse(source);
    }

    private Optional<MeshMask> outline() {
        Point corner = corner();
        List<Point> inCut = shape.triangles().stream()
                .map(point -> new Point(point.x() * scale - corner.x(), point.y() * scale - corner.y()))
                .toList();
        return inCut.isEmpty() ? Optional.empty() : Optional.of(new MeshMask(inCut, cutWidth(), cutHeight(), limits));
    }

    /** Returns where the cut's lower left corner lies in the whole sprite, allowing for the rounding of its edges. */
    private Point corner() {
        double atLeft = left - exact.x();
        double atRight = exact.right() - (left + width);
        double atBottom = bottom - exact.y();
        double atTop = exact.top() - (bottom + height);
        Point lost = switch (rotation) {
            case NONE -> new Point(atLeft, atBottom);
            case FLIP_HORIZONTAL -> new Point(atRight, atBottom);
            case FLIP_VERTICAL -> new Point(atLeft, atTop);
            case HALF_TURN -> new Point(atRight, atTop);
            case QUARTER_TURN -> new Point(atTop, atLeft);
        };
        Point trim = Point.of(placement.trimOffset());
        return new Point(trim.x() * scale + lost.x(), trim.y() * scale + lost.y());
    }

    private StripImage strips(int columns, int rows, Rows source) {
        limits.check(Limit.TEXTURE_PIXELS, (long) columns * rows, "the number of pixels");
        int rowsEach = StripImage.rowsFor(columns, rows, 1);
        limits.bufferSize(4L * columns * rowsEach, "the rows of the sprite");
        return new StripImage(columns, rows, rowsEach, false, index -> {
            int count = Math.min(rowsEach, rows - index * rowsEach);
            byte[] rgba = new byte[4 * columns * count];
            for (int y = 0; y < count; y++) {
                source.write(index * rowsEach + y, rgba, 4 * columns * y);
            }
            return rgba;
        });
    }

    private static int round(double value) {
        return (int) Math.rint(value);
    }
}
