package io.unbundle.export.audio;

import io.unbundle.export.audio.format.Fsb5;
import io.unbundle.export.audio.format.Fsb5Writer;
import io.unbundle.export.audio.format.OggPage;
import io.unbundle.export.audio.format.OggVorbis;
import io.unbundle.export.audio.format.VorbisSetup;
import io.unbundle.fuzz.InputSeeds;
import io.unbundle.fuzz.Seed;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.testdata.OggFixture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;

/** FSB5 banks of every codec that is converted. */
public final class AudioSeeds {
    private static final int KNOWN_CRC = 0x6d39bf3e;

    private AudioSeeds() {}

    public static List<Seed> all() {
        List<Seed> seeds = new ArrayList<>();
        for (Fsb5.Codec codec : List.of(
                Fsb5.Codec.PCM8,
                Fsb5.Codec.PCM16,
                Fsb5.Codec.PCM24,
                Fsb5.Codec.PCM_FLOAT,
                Fsb5.Codec.IMA_ADPCM,
                Fsb5.Codec.OPUS)) {
            seeds.add(seed(codec, 2, 9, Banks.noise(72)));
        }
        seeds.add(seed(Fsb5.Codec.IMA_ADPCM, 6, 64, new byte[216]));
        seeds.add(seed(Fsb5.Codec.FADPCM, 1, 256, Banks.noise(140)));
        byte[] frame = Arrays.copyOf(new byte[] {-1, -5, 0x10, 0}, 104);
        seeds.add(seed(
                Fsb5.Codec.MPEG,
                2,
                2304,
                new ByteWriter().bytes(frame).bytes(frame).toByteArray()));
        seeds.add(seed(Fsb5.Codec.VORBIS, 2, 700, new byte[] {1, 0, 0, 1, 0, 0, 2, 0, 2, 7}));
        byte[] twoSounds = new ByteWriter().i64(4L << 34).i64(4L << 34 | 1 << 7).toByteArray();
        seeds.add(Seed.of(
                "second sound", Banks.bank(Fsb5.Codec.PCM16, 2, twoSounds, Banks.noise(64)), input -> read(input, 1)));
        return seeds;
    }

    /** Returns the banks whose samples are decoded, and not copied. */
    public static List<Seed> adpcm() {
        return all().stream().filter(seed -> seed.name().contains("ADPCM")).toList();
    }

    /** Returns a table of Vorbis headers, and the setup header in it. */
    public static List<Seed> tables() {
        byte[] header = VorbisHeaders.builtIn().find(KNOWN_CRC).orElseThrow().packet();
        String table = "{\"" + KNOWN_CRC + "\": {\"seekBit\": [7], \"headerBytes\": \""
                + Base64.getEncoder().encodeToString(header) + "\"}}";
        return List.of(
                Seed.whole(
                        "Vorbis table",
                        table.getBytes(StandardCharsets.UTF_8),
                        InputSeeds.inFile(VorbisHeaders.builtIn()::with)),
                Seed.of("Vorbis setup", header, VorbisSetup::new));
    }

    /** Returns an Ogg file, and the parts of one that its checksums would keep from being changed. */
    public static List<Seed> ogg() {
        byte[] setup = VorbisHeaders.builtIn().find(KNOWN_CRC).orElseThrow().packet();
        List<byte[]> audio = List.of(new byte[] {0}, new byte[] {2, 7}, new byte[] {2});
        List<byte[]> pages = new OggFixture(2, 4000, Fsb5.VORBIS_BLOCK_SIZES, setup)
                .page(0, 1600, audio)
                .page(4, 4100, Collections.nCopies(3, audio.get(1)))
                .pages();
        List<Seed> seeds = new ArrayList<>(List.of(Seed.whole("Ogg", join(pages), AudioSeeds::toBank)));
        for (int index : new int[] {0, 2, 3}) {
            seeds.add(Seed.of("Ogg page " + index, pages.get(index), input -> {
                List<byte[]> changed = new ArrayList<>(pages);
                changed.set(index, withChecksum(input));
                toBank(join(changed));
            }));
        }
        return seeds;
    }

    private static byte[] withChecksum(byte[] input) {
        byte[] page = Arrays.copyOf(input, Math.max(input.length, OggPage.HEADER_BYTES));
        ByteArrays.putI32(page, OggPage.CRC_AT, OggPage.checksum(page, 0, page.length));
        return page;
    }

    private static byte[] join(List<byte[]> pages) {
        ByteWriter file = new ByteWriter();
        pages.forEach(file::bytes);
        return file.toByteArray();
    }

    private static void toBank(byte[] ogg) {
        Fsb5.read(Fsb5Writer.ofVorbis(new OggVorbis(ogg)), 0);
    }

    private static Seed seed(Fsb5.Codec codec, int channels, int frames, byte[] data) {
        return Seed.of(
                codec + " " + channels,
                Banks.bank(codec, channels, 44_100, frames, KNOWN_CRC, data),
                input -> read(input, 0));
    }

    private static void read(byte[] input, int subsound) throws IOException {
        Banks.bytesOf(Sounds.of(ByteSource.of(input), subsound, VorbisHeaders.builtIn()));
    }
}
