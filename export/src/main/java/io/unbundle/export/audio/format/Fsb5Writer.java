package io.unbundle.export.audio.format;

import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.Sha256;
import io.unbundle.io.ByteSource;
import java.security.MessageDigest;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Makes an FSB5 bank of one sound without a name, as Unity's importer does. */
public final class Fsb5Writer {
    private static final int USUAL_RATE = 44100;
    private static final int HIGHEST_LISTED_RATE = 48000;

    private final int channels;
    private final int rate;
    private final long frames;
    private final NavigableMap<Integer, ByteWriter> chunks = new TreeMap<>();

    private Fsb5Writer(int channels, int rate, long frames) {
        this.channels = channels;
        this.rate = rate;
        this.frames = frames;
    }

    /** Makes a bank of 16-bit samples. */
    public static ByteSource ofPcm(int channels, int rate, byte[] pcm) {
        // Unity's own banks have silence behind the samples too.
        return new Fsb5Writer(channels, rate, pcm.length / Short.BYTES / channels)
                .write(Fsb5.Codec.PCM16, pcm, pcm.length, Fsb5.DATA_ALIGNMENT);
    }

    /** Makes a bank of Vorbis packets. FMOD plays it only if it has their setup header and block sizes. */
    public static ByteSource ofVorbis(OggVorbis sound) {
        byte[] packets = sound.packets();
        VorbisClock clock = new VorbisClock(sound.setup(), sound.blockSizes());
        // For each whole second, the last packet that ends before it: where it ends in frames, and starts in bytes.
        ByteWriter seekTable = new ByteWriter();
        long nextSecond = sound.rate();
        long decoded = 0;
        int previous = 0;
        int at = 0;
        while (decoded < sound.frames()) {
            long before = decoded;
            decoded = clock.advance(packets[at + Short.BYTES]);
            if (nextSecond <= Math.min(decoded, sound.frames())) {
                seekTable.i32((int) before).i32(previous);
                nextSecond += sound.rate();
            }
            previous = at;
            at += Short.BYTES + ByteArrays.u16(packets, at);
        }
        Fsb5Writer bank = new Fsb5Writer(sound.channels(), sound.rate(), sound.frames());
        bank.chunks.put(
                Fsb5.VORBIS_SETUP,
                new ByteWriter().i32(sound.setupCrc()).i32(seekTable.size()).bytes(seekTable.toByteArray()));
        return bank.write(Fsb5.Codec.VORBIS, packets, at, 0);
    }

    @SuppressWarnings("EnumOrdinal") // The codecs are in the order of their numbers.
    private ByteSource write(Fsb5.Codec codec, byte[] samples, int size, int silence) {
        byte[] table = table();
        int padding = (int) ByteArrays.alignUp((long) size + silence, Fsb5.DATA_ALIGNMENT) - size;
        ByteWriter header = new ByteWriter().text("FSB5").i32(1).i32(1);
        header.i32(table.length + Math.floorMod(-Fsb5.HEADER_BYTES - table.length, Fsb5.DATA_ALIGNMENT));
        header.i32(0).i32(size + padding).i32(codec.ordinal());
        // The version of the codec's data, and no flags.
        header.i32(codec == Fsb5.Codec.VORBIS ? 1 : 0).i32(0);
        // FMOD takes two banks with the same hash for one, and shares their headers.
        MessageDigest hash = Sha256.start();
        hash.update(table);
        hash.update(samples, 0, size);
        header.bytes(hash.digest(), 0, Fsb5.HEADER_BYTES - header.size());
        ByteSource start =
                ByteSource.of(header.bytes(table).align(Fsb5.DATA_ALIGNMENT).toByteArray());
        return ByteSource.concat(
                List.of(start, ByteSource.of(samples).slice(0, size), ByteSource.of(new byte[padding])));
    }

    private byte[] table() {
        // Old releases of FMOD lack the first and the last of the listed rates.
        boolean isListed = Fsb5.RATES.indexOf(rate) > 0 && rate <= HIGHEST_LISTED_RATE;
        if (!isListed) {
            chunks.put(Fsb5.RATE, new ByteWriter().i32(rate));
        }
        if (channels > 2) {
            chunks.put(Fsb5.CHANNEL_COUNT, new ByteWriter().u8(channels));
        }
        ByteWriter table = new ByteWriter()
                .i64((chunks.isEmpty() ? 0 : 1)
                        | Fsb5.RATES.indexOf(isListed ? rate : USUAL_RATE) << 1
                        | (channels == 2 ? 1 : 0) << 5
                        | frames << 34);
        chunks.forEach((kind, chunk) -> table.i32((kind < chunks.lastKey() ? 1 : 0) | chunk.size() << 1 | kind << 25)
                .bytes(chunk.toByteArray()));
        return table.toByteArray();
    }
}
