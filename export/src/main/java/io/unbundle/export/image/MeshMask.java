package io.unbundle.export.image;

import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The pixels of an image that a mesh covers. A pixel counts if any part of it is covered: that keeps all of a soft
 * edge, and the packer's padding keeps neighbours out.
 */
final class MeshMask {
    /** Vertices are floats in world units, so an edge that is meant to lie between two pixels misses by a little. */
    private static final double SLACK = 0.01;

    private final int width;
    private final BitSet[] coveredFromTop;
    private long work;

    /** Takes the pixels of one row, counted from the bottom, from a first to one past the last. */
    interface Spans {
        void accept(int row, int start, int end);
    }

    /** Draws triangles, whose corners are in pixels from the image's lower left. */
    MeshMask(List<Point> corners, int width, int height, Limits limits) {
        this.width = width;
        coveredFromTop = new BitSet[height];
        Arrays.setAll(coveredFromTop, row -> new BitSet(width));
        for (int i = 0; i + 2 < corners.size(); i += 3) {
            cover(corners.subList(i, i + 3), width, height, (row, start, end) -> {
                coveredFromTop[height - 1 - row].set(start, end);
                work += 4 + (end - start) / Long.SIZE;
            });
            // Real triangles do not overlap. Many that each cover everything would take minutes.
            limits.check(Limit.TEXTURE_PIXELS, work, "the work of drawing its outline");
        }
    }

    /** Finds the pixels of an image that one triangle covers. */
    static void cover(List<Point> corners, int width, int height, Spans spans) {
        Point[] triangle = corners.toArray(new Point[0]);
        double lowest = Math.min(triangle[0].y(), Math.min(triangle[1].y(), triangle[2].y()));
        double highest = Math.max(triangle[0].y(), Math.max(triangle[1].y(), triangle[2].y()));
        int endRow = clamp(Math.ceil(highest - SLACK), height);
        for (int row = clamp(Math.floor(lowest + SLACK), height); row < endRow; row++) {
            coverRow(triangle, row, width, spans);
        }
    }

    private static void coverRow(Point[] triangle, int row, int width, Spans spans) {
        double left = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < 3; i++) {
            Point a = triangle[i];
            Point b = triangle[(i + 1) % 3];
            // The part of this edge within the row. A level edge adds nothing to the two that meet it.
            double from = Math.max(row, Math.min(a.y(), b.y()));
            double to = Math.min(row + 1, Math.max(a.y(), b.y()));
            if (from < to) {
                double slope = (b.x() - a.x()) / (b.y() - a.y());
                double fromX = a.x() + (from - a.y()) * slope;
                double toX = a.x() + (to - a.y()) * slope;
                left = Math.min(left, Math.min(fromX, toX));
                right = Math.max(right, Math.max(fromX, toX));
            }
        }
        int start = clamp(Math.floor(left + SLACK), width);
        spans.accept(row, start, Math.max(start, clamp(Math.ceil(right - SLACK), width)));
    }

    /** Makes transparent the uncovered pixels of one row, counted from the top. */
    void clearOutside(int y, byte[] rgba, int at) {
        BitSet row = coveredFromTop[y];
        int start = row.nextClearBit(0);
        while (start < width) {
            int next = row.nextSetBit(start);
            int end = next < 0 ? width : next;
            Arrays.fill(rgba, at + 4 * start, at + 4 * end, (byte) 0);
            start = row.nextClearBit(end + 1);
        }
    }

    /** Sets the bits of the covered pixels, numbered in rows from the top left. */
    void addTo(BitSet pixels) {
        for (int y = 0; y < coveredFromTop.length; y++) {
            int start = y * width;
            coveredFromTop[y].stream().forEach(x -> pixels.set(start + x));
        }
    }

    private static int clamp(double value, int max) {
        return Math.max(0, Math.min(max, (int) value));
    }
}
