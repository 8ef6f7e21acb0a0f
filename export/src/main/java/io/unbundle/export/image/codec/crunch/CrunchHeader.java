package io.unbundle.export.image.codec.crunch;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** The start of a Crunch file, which both generations share. Every section is known to lie within the data. */
record CrunchHeader(
        int width,
        int height,
        int faces,
        Crunch.Format format,
        Palette colorEndpoints,
        Palette colorSelectors,
        Palette alphaEndpoints,
        Palette alphaSelectors,
        Section codes,
        List<Section> levels) {
    private static final int MOST_LEVELS = 16;
    private static final int SEGMENTED = 1;

    /** The header's checksum covers what follows it. */
    private static final int CHECKED_FROM = 6;

    /** A range of the file. */
    record Section(int offset, int size) {}

    /** A section that holds a number of endpoints or selectors. */
    record Palette(Section section, int count) {}

    static CrunchHeader read(byte[] data) {
        if (!ByteArrays.matches(data, 0, "Hx")) {
            throw new CorruptDataException("the texture's data does not start with the Crunch signature");
        }
        ByteReader in = new ByteReader(data, "the Crunch header").order(ByteOrder.BIG_ENDIAN);
        int fileSize = readChecksummedSize(in.skip(2), data);
        int width = in.u16();
        int height = in.u16();
        int levelCount = in.u8();
        int faces = in.u8();
        if (width == 0 || height == 0 || levelCount == 0 || levelCount > MOST_LEVELS || (faces != 1 && faces != 6)) {
            throw in.corrupt("declares " + width + " by " + height + " pixels, " + levelCount + " levels and " + faces
                    + " faces");
        }
        Crunch.Format format = format(in.u8());
        if ((in.u16() & SEGMENTED) != 0) {
            throw new UnsupportedFormatException("the Crunch data is segmented: its levels are kept elsewhere");
        }
        in.skip(12); // A reserved field, and two for the encoder's user.
        Palette colorEndpoints = palette(in, fileSize);
        Palette colorSelectors = palette(in, fileSize);
        Palette alphaEndpoints = palette(in, fileSize);
        Palette alphaSelectors = palette(in, fileSize);
        int codesSize = in.u16();
        Section codes = section(in, u24(in), codesSize, fileSize);
        List<Section> levels = new ArrayList<>();
        long start = in.u32();
        for (int level = 1; level <= levelCount; level++) {
            long end = level < levelCount ? in.u32() : fileSize;
            levels.add(section(in, start, end - start, fileSize));
            start = end;
        }
        return new CrunchHeader(
                width,
                height,
                faces,
                format,
                colorEndpoints,
                colorSelectors,
                alphaEndpoints,
                alphaSelectors,
                codes,
                levels);
    }

    private static int readChecksummedSize(ByteReader in, byte[] data) {
        int headerSize = in.u16();
        int headerCrc = in.u16();
        long fileSize = in.u32();
        int bodyCrc = in.u16();
        if (fileSize > data.length || headerSize > fileSize) {
            throw in.corrupt("declares " + headerSize + " bytes of header and " + fileSize + " in all, but there are "
                    + data.length);
        }
        if (Crc16.of(data, CHECKED_FROM, headerSize) != headerCrc
                || Crc16.of(data, headerSize, (int) fileSize) != bodyCrc) {
            throw new CorruptDataException("the Crunch data does not match its checksum");
        }
        return (int) fileSize;
    }

    private static Crunch.Format format(int number) {
        return switch (number) {
            case 0 -> Crunch.Format.DXT1;
            case 2 -> Crunch.Format.DXT5;
            // 11 is called ETC2, but uses none of the modes that ETC2 added.
            case 10, 11 -> Crunch.Format.ETC1;
            case 12 -> Crunch.Format.ETC2A;
            default ->
                throw new UnsupportedFormatException("Crunch format " + number + " is not DXT1, DXT5, ETC1 or ETC2A");
        };
    }

    private static Palette palette(ByteReader in, int fileSize) {
        return new Palette(section(in, u24(in), u24(in), fileSize), in.u16());
    }

    private static Section section(ByteReader in, long offset, long size, int fileSize) {
        if (size < 0 || offset + size > fileSize) {
            throw in.corrupt("places " + size + " bytes at offset " + offset + " of " + fileSize);
        }
        return new Section((int) offset, (int) size);
    }

    private static int u24(ByteReader in) {
        return (in.u8() << 16) | in.u16();
    }
}
