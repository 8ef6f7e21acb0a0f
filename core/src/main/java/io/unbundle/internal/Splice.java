package io.unbundle.internal;

import io.unbundle.io.ByteSource;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * Puts a changed copy together from ranges of an original and new bytes, without reading either. The result knows
 * which ranges it kept, so that their compressed blocks can be kept too.
 */
public final class Splice {
    private final ByteSource original;
    private final List<Piece> pieces = new ArrayList<>();
    private long size;

    /** A part of a copy, and where it lies in the original. */
    public record Piece(ByteSource bytes, long origin) {
        private static final long NEW = -1;

        public boolean isKept() {
            return origin != NEW;
        }

        public long end() {
            return origin + bytes.size();
        }
    }

    private record Copy(ByteSource original, List<Piece> pieces, ByteSource bytes) implements ByteSource {
        @Override
        public long size() {
            return bytes.size();
        }

        @Override
        public void read(long position, byte[] target, int offset, int length) {
            bytes.read(position, target, offset, length);
        }
    }

    public Splice(ByteSource original) {
        this.original = original;
    }

    public long size() {
        return size;
    }

    /** Returns the parts so far. Ranges that follow each other in the original too are one part. */
    public List<Piece> pieces() {
        return List.copyOf(pieces);
    }

    /** Returns where a range of the original lies in the copy, if the last part holds it. */
    public OptionalLong findInLastPiece(long offset, long length) {
        Piece last = last();
        return last.isKept() && last.origin <= offset && offset + length <= last.end()
                ? OptionalLong.of(size - (last.end() - offset))
                : OptionalLong.empty();
    }

    /** Appends a range of the original. */
    public Splice keep(long offset, long length) {
        Piece last = last();
        if (last.isKept() && last.end() == offset) {
            pieces.set(
                    pieces.size() - 1, new Piece(original.slice(last.origin, last.bytes.size() + length), last.origin));
            size += length;
            return this;
        }
        return append(new Piece(original.slice(offset, length), offset));
    }

    /** Appends new bytes. */
    public Splice add(ByteSource bytes) {
        return append(new Piece(bytes, Piece.NEW));
    }

    /** Appends what takes the place of a part that lies at an offset: the part itself, a splice of it, or new bytes. */
    public Splice addInPlaceOf(ByteSource part, long offset, ByteSource bytes) {
        if (bytes == part) {
            return keep(offset, part.size());
        }
        if (!(bytes instanceof Copy copy) || copy.original != part) {
            return add(bytes);
        }
        for (Piece piece : copy.pieces) {
            if (piece.isKept()) {
                keep(offset + piece.origin, piece.bytes.size());
            } else {
                add(piece.bytes);
            }
        }
        return this;
    }

    /**
     * Appends the padding before something that the original has at {@code to}, such that it moves by a multiple of
     * the alignment. That is the original's own gap wherever it fits, so all that follows a change stays one range.
     */
    public Splice bridge(long from, long to, int alignment) {
        return from <= to && (size - from) % alignment == 0
                ? keep(from, to - from)
                : zeros(Math.floorMod(to - size, alignment));
    }

    public Splice align(int alignment) {
        return zeros(ByteArrays.alignUp(size, alignment) - size);
    }

    public Splice zeros(long count) {
        byte[] chunk = new byte[(int) Math.min(count, 1 << 20)];
        for (long left = count; left > 0; left -= chunk.length) {
            add(ByteSource.of(chunk).slice(0, Math.min(left, chunk.length)));
        }
        return this;
    }

    /** Returns the copy, or the original itself if all of it was kept in its place. */
    public ByteSource toSource() {
        if (pieces.size() == 1 && pieces.get(0).isKept() && size == original.size()) {
            return original;
        }
        return new Copy(
                original,
                pieces(),
                ByteSource.concat(pieces.stream().map(Piece::bytes).toList()));
    }

    private Piece last() {
        return pieces.isEmpty() ? new Piece(original, Piece.NEW) : pieces.get(pieces.size() - 1);
    }

    private Splice append(Piece piece) {
        if (piece.bytes.size() > 0) {
            pieces.add(piece);
            size += piece.bytes.size();
        }
        return this;
    }
}
