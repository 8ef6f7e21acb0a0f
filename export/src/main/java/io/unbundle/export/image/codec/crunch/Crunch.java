package io.unbundle.export.image.codec.crunch;

import io.unbundle.error.CorruptDataException;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;

/**
 * A crunched texture: DXT or ETC blocks, stored as Huffman-coded indexes into palettes of endpoints and selectors.
 *
 * <p>There are two generations with one header: the original, and the dialect that Unity writes from 2017.3. Reading
 * checks the checksums and decodes the palettes; each level is unpacked when asked for. Safe to share between threads.
 */
public final class Crunch {
    private final byte[] data;
    private final CrunchHeader header;
    private final boolean unityDialect;
    private final Limits limits;
    private final LevelUnpacker.Tables tables;

    /** The block format that a crunched texture unpacks to. */
    public enum Format {
        DXT1,
        DXT5,
        ETC1,
        /** ETC2 colour after EAC alpha. */
        ETC2A;

        boolean isEtc() {
            return this == ETC1 || this == ETC2A;
        }

        boolean hasAlpha() {
            return this == DXT5 || this == ETC2A;
        }
    }

    private Crunch(byte[] data, Limits limits) {
        this.data = data;
        this.limits = limits;
        header = CrunchHeader.read(data);
        limits.check(Limit.TEXTURE_PIXELS, (long) header.width() * header.height(), "the number of pixels");
        unityDialect = header.format().isEtc()
                || SelectorPalette.isUnityDialect(
                        new BitReader(data, header.colorSelectors().section()));
        BitReader codes = new BitReader(data, header.codes());
        tables = new LevelUnpacker.Tables(
                PrefixCode.read(codes, unityDialect ? DxtUnpacker.ALPHABET : OriginalUnpacker.ALPHABET),
                Codebook.ofColor(data, header, unityDialect, codes),
                header.format().hasAlpha() ? Codebook.ofAlpha(data, header, unityDialect, codes) : null);
    }

    /** Reads either generation, which the data itself tells. The array is kept, not copied. */
    public static Crunch read(byte[] data, Limits limits) {
        return new Crunch(data, limits);
    }

    public int width() {
        return header.width();
    }

    public int height() {
        return header.height();
    }

    public int levels() {
        return header.levels().size();
    }

    /** Returns 6 for a cube map, and otherwise 1. */
    public int faces() {
        return header.faces();
    }

    /** Returns the format of {@link #blocks}. */
    public Format format() {
        return header.format();
    }

    public boolean isUnityDialect() {
        return unityDialect;
    }

    /** Unpacks a level to the plain blocks of all its faces in turn. */
    public byte[] blocks(int level) {
        CrunchHeader.Section section = header.levels().get(level);
        int columns = (Math.max(1, width() >> level) + 3) / 4;
        int rows = (Math.max(1, height() >> level) + 3) / 4;
        long count = (long) columns * rows * faces();
        // Every block has a selector, which takes a bit at least.
        if (count > 8L * section.size()) {
            throw new CorruptDataException(
                    "level " + level + " of the Crunch data has " + section.size() + " bytes for " + count + " blocks");
        }
        int blockBytes = format().hasAlpha() ? 16 : 8;
        byte[] blocks = new byte[limits.bufferSize(count * blockBytes, "a level of a crunched texture")];
        LevelUnpacker unpacker = unpacker(new BitReader(data, section), new Level(columns, rows, blockBytes, blocks));
        for (int face = 0; face < faces(); face++) {
            for (int top = 0; top < rows; top += 2) {
                unpacker.readRowPair(face, top);
            }
        }
        return blocks;
    }

    private LevelUnpacker unpacker(BitReader in, Level level) {
        if (format().isEtc()) {
            return new EtcUnpacker(tables, in, level);
        }
        return unityDialect ? new DxtUnpacker(tables, in, level) : new OriginalUnpacker(tables, in, level);
    }
}
