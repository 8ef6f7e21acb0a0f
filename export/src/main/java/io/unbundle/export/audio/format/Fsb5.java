package io.unbundle.export.audio.format;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.util.List;

/** FMOD's sound bank: a header, a table that describes each sound, names, and the sounds' data. */
public final class Fsb5 {
    /** Vorbis blocks have 2^8 and 2^11 samples at every rate, so a bank does not store their sizes. */
    public static final int VORBIS_BLOCK_SIZES = 8 | 11 << 4;

    static final int HEADER_BYTES = 60;
    static final int DATA_ALIGNMENT = 32;
    static final int HIGHEST_RATE = 1 << 20;
    static final int MOST_FRAMES = (1 << 30) - 1;
    static final List<Integer> RATES =
            List.of(4000, 8000, 11000, 11025, 16000, 22050, 24000, 32000, 44100, 48000, 96000);

    private static final int[] CHANNELS = {1, 2, 6, 8};
    private static final int MOST_CHANNELS = 32;
    private static final int BIG_ENDIAN = 1;

    // The kinds of chunk that may follow a sound's description.
    static final int CHANNEL_COUNT = 1;
    static final int RATE = 2;
    static final int VORBIS_SETUP = 11;
    private static final int VORBIS_LAYERS = 14;

    /** In the order of FMOD's numbers. */
    public enum Codec {
        UNKNOWN,
        PCM8,
        PCM16,
        PCM24,
        PCM32,
        PCM_FLOAT,
        GAMECUBE_ADPCM,
        IMA_ADPCM,
        VAG,
        HEVAG,
        XMA,
        MPEG,
        CELT,
        ATRAC9,
        XWMA,
        VORBIS,
        FADPCM,
        OPUS
    }

    /** One sound. Its length is in {@code frames}, each of which has a sample for every channel. */
    public record Sample(
            int codecId, boolean bigEndian, int channels, int rate, long frames, int vorbisCrc, ByteSource data) {
        public Codec codec() {
            Codec[] all = Codec.values();
            return codecId >= 0 && codecId < all.length ? all[codecId] : Codec.UNKNOWN;
        }

        public String codecName() {
            return codec() == Codec.UNKNOWN ? "number " + codecId : codec().name();
        }

        /** Returns the start of the data, without the padding that follows it. */
        public ByteSource data(long size) {
            if (size > data.size()) {
                throw new CorruptDataException("the clip is cut short: its " + frames + " samples need " + size
                                + " bytes, not " + data.size())
                        .as(ProblemKind.CUT_SHORT);
            }
            return data.slice(0, size);
        }
    }

    /** A sound's description, as the table has it. */
    private record Entry(long offset, long channels, int rate, long frames, int vorbisCrc) {}

    private Fsb5() {}

    public static boolean isReadable(byte[] head) {
        // What is too short to have a version is not of another version: reading reports it as cut short.
        return head.length < 8 || (ByteArrays.matches(head, 0, "FSB5") && ByteArrays.i32(head, 4) >>> 1 == 0);
    }

    public static Sample read(ByteSource bank, int index) {
        ByteReader header = new ByteReader(bank.head(64), "the FSB5 header").skip(4);
        int headerSize = header.i32() == 0 ? 64 : HEADER_BYTES;
        long count = header.u32();
        long tableSize = header.u32();
        long namesSize = header.u32();
        long dataSize = header.u32();
        int codec = header.i32();
        boolean bigEndian = (header.skip(4).i32() & BIG_ENDIAN) != 0;
        ByteSource data = bank.slice(headerSize + tableSize + namesSize, dataSize);
        if (index < 0 || index >= count) {
            throw new CorruptDataException("the clip is sound " + index + " of an FSB5 bank that has " + count);
        }

        ByteReader table = new ByteReader(bank.slice(headerSize, tableSize).readAll(Limits.DEFAULT), "the FSB5 table");
        for (int earlier = 0; earlier < index; earlier++) {
            readEntry(table);
        }
        Entry entry = readEntry(table);
        if (entry.channels < 1 || entry.channels > MOST_CHANNELS || entry.rate < 1 || entry.rate > HIGHEST_RATE) {
            throw table.corrupt("declares " + entry.channels + " channels at " + entry.rate + " Hz");
        }
        long end = index + 1 < count ? readEntry(table).offset : dataSize;
        ByteSource own = data.slice(entry.offset, end - entry.offset);
        return new Sample(codec, bigEndian, (int) entry.channels, entry.rate, entry.frames, entry.vorbisCrc, own);
    }

    private static Entry readEntry(ByteReader table) {
        // From the lowest bit: more follows (1), rate (4), channels (2), offset / 32 (27), frames (30).
        long bits = table.i64();
        int rateIndex = (int) (bits >> 1) & 15;
        int rate = rateIndex < RATES.size() ? RATES.get(rateIndex) : 0;
        int channels = CHANNELS[(int) (bits >> 5) & 3];
        long layers = 1;
        int vorbisCrc = 0;
        for (boolean more = (bits & 1) != 0; more; ) {
            // More follows (1), size (24), kind (7).
            int chunkBits = table.i32();
            more = (chunkBits & 1) != 0;
            ByteReader chunk = table.slice((chunkBits >> 1) & 0xFFFFFF, "an FSB5 chunk");
            switch (chunkBits >>> 25) {
                case CHANNEL_COUNT -> channels = chunk.u8();
                case RATE -> rate = chunk.i32();
                case VORBIS_SETUP -> vorbisCrc = chunk.i32();
                case VORBIS_LAYERS -> layers = chunk.u32();
                default -> {} // Loops, peaks and seek tables do not change the samples.
            }
        }
        return new Entry(((bits >> 7) & 0x7FFFFFF) * DATA_ALIGNMENT, channels * layers, rate, bits >>> 34, vorbisCrc);
    }
}
