package io.unbundle.scan;

import io.unbundle.Problem;
import io.unbundle.container.BundleFile;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnbundleException;
import io.unbundle.io.ByteSource;
import io.unbundle.place.Place;
import io.unbundle.serialized.SerializedFile;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Reads the bundles and serialized files that lie one after another in a file, and reports what is left between and
 * behind them. The first goes by the file's name, and later ones by their offsets. Nearly every file has just one.
 */
record EndToEnd(
        InputFile node, Function<ByteSource, BundleFile> bundleReader, Reporter problems, Consumer<Problem> notes) {
    /** How far behind junk or a decoy a bundle is looked for. */
    private static final int LONGEST_PREFIX = 1 << 16;

    private static final int MOST_DECOYS = 8;
    private static final int CHUNK = 1 << 13;

    private record Placed(long start, BundleFile file) {
        long end() {
            return start + file.stored().size();
        }
    }

    /** Returns where a bundle starts behind junk, or -1. */
    static int behindJunk(ByteSource data) {
        return BundleReader.search(data.head(LONGEST_PREFIX + Scanner.HEAD), 0);
    }

    /** Reads from where the first file starts, given the bytes there. */
    void read(long first, byte[] head, Consumer<Found> found) {
        ByteSource data = node.data();
        long end;
        if (BundleReader.looksLike(head)) {
            Placed bundle = firstBundle(first);
            if (bundle.start > 0) {
                notes.accept(new Problem(
                        node.source(),
                        "the " + bundle.start + " bytes before its bundle were passed over",
                        ProblemKind.EXTRA_BYTES));
            }
            found.accept(new Found.Bundle(node, bundle.file));
            end = bundle.end();
        } else {
            end = Math.min(SerializedFile.sizeOf(head), data.size());
            InputFile own = GapCheck.isPadding(data.from(end)) ? node : node.with(data.slice(0, end));
            found.accept(new Found.Loose(own, Found.Kind.SERIALIZED_FILE));
        }
        while (end < data.size()) {
            long start = next(data, end);
            GapCheck.check(node, end, start - end, problems);
            offerMetadata(end, start, found);
            end = start == data.size() ? start : readLater(start, found);
        }
    }

    private void offerMetadata(long gapStart, long gapEnd, Consumer<Found> found) {
        ByteSource gap = node.data().slice(gapStart, gapEnd - gapStart);
        int at = GapCheck.metadataIn(gap);
        if (at >= 0) {
            InputFile part = node.child("@" + (gapStart + at), new Place.Elsewhere(gap.from(at)), node.nesting());
            found.accept(new Found.Loose(part, Found.Kind.IL2CPP_METADATA));
        }
    }

    private long readLater(long start, Consumer<Found> found) {
        InputFile part = node.child("@" + start, new Place.Elsewhere(node.data().from(start)), node.nesting());
        byte[] head = part.data().head(Scanner.HEAD);
        if (!BundleReader.looksLike(head)) {
            long size = Math.min(SerializedFile.sizeOf(head), part.data().size());
            found.accept(new Found.Loose(part.with(node.data().slice(start, size)), Found.Kind.SERIALIZED_FILE));
            return start + size;
        }
        try {
            Placed bundle = bundleAt(start);
            found.accept(new Found.Bundle(part, bundle.file));
            return bundle.end();
        } catch (UnbundleException e) {
            throw e.at(part.source());
        }
    }

    private Placed bundleAt(long start) {
        return new Placed(start, bundleReader.apply(node.data().from(start)));
    }

    /** A header that cannot be read may be a decoy, and so may a good one whose blocks are those of a later one. */
    private Placed firstBundle(long start) {
        long size = node.data().size();
        Placed outer;
        try {
            outer = bundleAt(start);
        } catch (UnbundleException failure) {
            // One that ends before the file does may be an asset of a bundle that is really damaged.
            return behindDecoy(start, size, size).orElseThrow(() -> failure);
        }
        return outer.end() == size
                ? outer
                : behindDecoy(start, outer.end(), outer.end() + 1).orElse(outer);
    }

    /** Finds the furthest-reaching bundle that starts inside a decoy, if it reaches far enough. */
    private Optional<Placed> behindDecoy(long decoy, long decoyEnd, long leastEnd) {
        byte[] bytes = node.data().read(decoy, (int) Math.min(decoyEnd - decoy, LONGEST_PREFIX + Scanner.HEAD));
        Optional<Placed> best = Optional.empty();
        int at = BundleReader.search(bytes, 1);
        for (int tried = 0; at >= 0 && tried < MOST_DECOYS; tried++, at = BundleReader.search(bytes, at + 1)) {
            try {
                Placed inner = bundleAt(decoy + at);
                if (inner.end() >= best.map(Placed::end).orElse(leastEnd)) {
                    best = Optional.of(inner);
                }
            } catch (UnbundleException e) {
                // Another decoy.
            }
        }
        return best;
    }

    /** Returns where the next file starts, or the end of the data. */
    private static long next(ByteSource data, long from) {
        for (long position = from; position < data.size(); position += CHUNK) {
            byte[] bytes = data.from(position).head(CHUNK + Scanner.HEAD);
            for (int at = 0; at < Math.min(CHUNK, bytes.length); at++) {
                if (BundleReader.startsAt(bytes, at) || serializedFileStartsAt(bytes, at)) {
                    return position + at;
                }
            }
        }
        return data.size();
    }

    private static boolean serializedFileStartsAt(byte[] bytes, int at) {
        // The format's number, in four big-endian bytes, rules out nearly every place at little cost.
        int format = at + 11;
        return format < bytes.length
                && bytes[format] > 0
                && (bytes[format - 1] | bytes[format - 2] | bytes[format - 3]) == 0
                && SerializedFile.looksLike(
                        Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + Scanner.HEAD)), -1);
    }
}
