package io.unbundle.export.draw;

import java.util.ArrayList;
import java.util.List;

/** Covers a rectangle with a picture whose four borders keep their width. */
public final class Slicing {
    /** Unity makes no more for one renderer either. Beyond it, the tiles grow. */
    private static final int MOST_TILES = 16_250;

    private static final double ROUNDING = 1e-5;

    /** What becomes of the part between the borders. */
    public interface Middle {
        /** Returns how often it is shown, given how often its length would fit. A last tile may be cut off. */
        double tiles(double fitting, double length);
    }

    public static final Middle STRETCHED = (fitting, length) -> 1;
    public static final Middle TILED = (fitting, length) -> fitting;

    /** A stretch of one axis, and that of the picture which it shows. */
    private record Span(double from, double to, double start, double end, boolean isBorder) {}

    /** One axis of the rectangle in units, and of the picture in pixels, with its two borders. */
    record Axis(double from, double to, double pixels, double before, double after, double density) {
        private boolean hasBorder() {
            return before + after > 0;
        }

        /** Borders that do not fit shrink until they meet. */
        private double unitsPerPixel() {
            double length = Math.abs(to - from);
            return Math.signum(to - from) * Math.min(1 / density, hasBorder() ? length / (before + after) : length);
        }

        private double tiles(Middle middle) {
            double room = Math.abs(to - from) * density - before - after;
            double tile = pixels - before - after;
            double tiles = room > 0 && tile > 0 ? middle.tiles(room / tile, tile / density) : 1;
            return tiles > 0 ? Math.min(tiles, Integer.MAX_VALUE) : 1;
        }

        private List<Span> spans(double tiles) {
            double innerFrom = from + before * unitsPerPixel();
            double innerTo = to - after * unitsPerPixel();
            double start = before / pixels;
            double end = 1 - after / pixels;
            double step = (innerTo - innerFrom) / tiles;
            List<Span> spans = new ArrayList<>(List.of(new Span(from, innerFrom, 0, start, true)));
            for (int tile = 0; tile < tiles; tile++) {
                double share = Math.min(1, tiles - tile);
                spans.add(new Span(
                        innerFrom + tile * step,
                        innerFrom + (tile + share) * step,
                        start,
                        start + share * (end - start),
                        false));
            }
            spans.add(new Span(innerTo, to, end, 1, true));
            spans.removeIf(span -> Math.abs(span.to - span.from) <= 1e-9 * Math.abs(to - from));
            return spans;
        }
    }

    private Slicing() {}

    /** Stretches whole tiles, and adds one when the share that is left over passes a limit, which Unity scales by length. */
    static Middle inWholeTiles(double stretchLimit) {
        return (fitting, length) -> {
            double whole = Math.floor(fitting + ROUNDING);
            return Math.max(1, fitting - whole > stretchLimit * length + ROUNDING ? whole + 1 : whole);
        };
    }

    static Triangles cover(Axis across, Axis up, Middle middle, boolean fillsCentre) {
        double columns = across.tiles(middle);
        double rows = up.tiles(middle);
        Triangles triangles = new Triangles();
        boolean hasBorder = across.hasBorder() || up.hasBorder();
        while (Math.ceil(columns) * Math.ceil(rows) > MOST_TILES) {
            if (!hasBorder) {
                return triangles.add(new Box(across.from, up.from, across.to, up.to), new Box(0, 0, columns, rows));
            }
            columns *= 0.9;
            rows *= 0.9;
        }
        List<Span> spansAcross = across.spans(columns);
        for (Span y : up.spans(rows)) {
            for (Span x : spansAcross) {
                if (fillsCentre || !hasBorder || x.isBorder || y.isBorder) {
                    triangles.add(new Box(x.from, y.from, x.to, y.to), new Box(x.start, y.start, x.end, y.end));
                }
            }
        }
        return triangles;
    }
}
