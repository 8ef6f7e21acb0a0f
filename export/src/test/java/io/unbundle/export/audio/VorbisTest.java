package io.unbundle.export.audio;

import static io.unbundle.export.audio.Banks.bank;
import static io.unbundle.export.audio.Banks.bytesOf;
import static io.unbundle.export.audio.Banks.convert;
import static io.unbundle.export.audio.Banks.noise;
import static io.unbundle.export.audio.Banks.sound;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.Remedy;
import io.unbundle.export.audio.OggFile.Mark;
import io.unbundle.export.audio.format.BuiltInSetups;
import io.unbundle.export.audio.format.Fsb5;
import io.unbundle.export.audio.format.Fsb5Writer;
import io.unbundle.export.audio.format.OggVorbis;
import io.unbundle.export.audio.format.VorbisSetup;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VorbisTest {
    /** A stereo header that Unity's clips use. */
    private static final int KNOWN_CRC = 0x6d39bf3e;

    private static final byte[] SHORT = {0};
    private static final byte[] LONG = {2};

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1, 44100, 0.1, 1", "2, 44100, 4, 10", "2, 48000, 1, 5", "1, 32000, 1, 3", "5, 48000, 0.5, 0"})
    void rebuiltFilePlaysAsTheEncodersOwn(int channels, int rate, double seconds, int quality) throws Exception {
        Ffmpeg ffmpeg = new Ffmpeg(folder);
        byte[] encoded =
                ffmpeg.encode(channels, rate, seconds, "-c:a libvorbis -q:a " + quality + " -page_duration 1 -f ogg");
        OggFile original = OggFile.parse(encoded);
        int crc = VorbisSetup.crcOf(original.packets().get(2));

        byte[] file =
                convert(bank(Fsb5.Codec.VORBIS, channels, rate, original.frames(), crc, framed(original.audio())));

        OggFile rebuilt = OggFile.parse(file);
        assertThat(rebuilt.audio()).containsExactlyElementsOf(original.audio());
        assertThat(original.marks()).containsAll(rebuilt.marks());
        assertThat(ffmpeg.decode(file, "s16le")).isEqualTo(ffmpeg.decode(encoded, "s16le"));
    }

    @ParameterizedTest
    @CsvSource({"1, 32000, -q:a 0", "2, 44100, -q:a 5", "2, 48000, -b:a 128k"})
    void anEncodersFileGoesIntoABankAndPlaysTheSame(int channels, int rate, String quality) throws Exception {
        Ffmpeg ffmpeg = new Ffmpeg(folder);
        byte[] encoded = ffmpeg.encode(channels, rate, 2.5, "-c:a libvorbis " + quality + " -f ogg");

        OggVorbis sound = new OggVorbis(encoded);

        assertThat(BuiltInSetups.isInFmod(sound.setupCrc())).isTrue();
        assertThat(sound.frames()).isEqualTo(OggFile.parse(encoded).frames());
        assertThat(ffmpeg.decode(convert(Fsb5Writer.ofVorbis(sound).readAll(Limits.DEFAULT)), "s16le"))
                .isEqualTo(ffmpeg.decode(encoded, "s16le"));
    }

    @Test
    void positionsFollowBlockSizesAndStopAtTheSampleCount() throws IOException {
        // The positions are 0, 128, 704, 1728 and 2304.
        Sound sound = sound(vorbis(KNOWN_CRC, 1700, List.of(SHORT, SHORT, LONG, LONG, SHORT)));

        assertThat(sound.extension()).isEqualTo("ogg");
        assertThat(sound.note()).isEmpty();
        assertThat(OggFile.parse(bytesOf(sound)).marks())
                .containsExactly(new Mark(1, 0), new Mark(3, 0), new Mark(5, 128), new Mark(7, 1700));
    }

    @Test
    void packetsOfAnyLengthSurvivePaging() throws IOException {
        List<byte[]> packets = new ArrayList<>();
        for (int length : new int[] {1, 254, 255, 256, 510, 8192, 65_025, 65_535, 65_535, 30_000, 65_535, 3}) {
            packets.add(noise(length));
            packets.get(packets.size() - 1)[0] = 0;
        }
        for (int i = 0; i < 600; i++) {
            packets.add(SHORT);
        }
        assertThat(OggFile.parse(convert(vorbis(KNOWN_CRC, 128L * (packets.size() - 1), packets)))
                        .audio())
                .containsExactlyElementsOf(packets);
    }

    @Test
    void refusesMissingAndForeignPackets() {
        assertThatThrownBy(() -> convert(vorbis(KNOWN_CRC, 9000, List.of(SHORT, SHORT))))
                .hasMessageContaining("end after 128 of its 9000 samples");
        assertThatThrownBy(() -> convert(bank(Fsb5.Codec.VORBIS, 2, 44100, 9, KNOWN_CRC, new byte[] {31, 0, 0})))
                .hasMessageContaining("end after 0 of");
        assertThatThrownBy(() -> convert(vorbis(KNOWN_CRC, 128, List.of(SHORT, new byte[] {1}))))
                .hasMessageContaining("not audio");
    }

    @Test
    void anUnknownHeaderKeepsTheBank() throws IOException {
        byte[] stored = vorbis(0x8d00698d, 128, List.of(SHORT, SHORT));
        Sound sound = sound(stored);

        assertThat(sound.extension()).isEqualTo("fsb");
        assertThat(sound.note().orElseThrow()).contains("0x8d00698d");
        assertThat(sound.remedy()).isEqualTo(Remedy.VORBIS_HEADERS);
        assertThat(bytesOf(sound)).isEqualTo(stored);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aUsersTableAddsHeaders(String charset) throws IOException {
        byte[] header = ownHeader();
        Path table = Files.write(
                folder.resolve("table.json"),
                ("\uFEFF" + fillIn("{\r\n\"CRC\": {\"seekBit\": 7, \"headerBytes\": \"HEADER\"}\r\n}"))
                        .getBytes(charset));
        VorbisHeaders headers = VorbisHeaders.builtIn().with(table);
        int crc = VorbisSetup.crcOf(header);

        Sound sound = Sounds.of(ByteSource.of(vorbis(crc, 128, List.of(SHORT, SHORT))), 0, headers);

        assertThat(OggFile.parse(bytesOf(sound)).packets().get(2)).isEqualTo(header);
        assertThat(headers.find(KNOWN_CRC)).isPresent();
        assertThat(VorbisHeaders.builtIn().find(crc)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                       | must be a JSON object
            []                                       | must be a JSON object
            {"CRC": {"headerBytes": "HEADER"}        | not valid JSON
            {"CRC": {"headerBytes": "HEADER"}} {}    | more JSON follows
            {"1": {"headerBytes": "HEADER"}}         | not listed under its CRC
            {"CRC": "HEADER"}                        | must be an object with
            {"CRC": {"bytes": "HEADER"}}             | must be an object with
            {"CRC": {"headerBytes": "?"}}            | not Base64
            {"CRC": {"headerBytes": "BXZvcmJpcw=="}} | not a Vorbis setup header
            """)
    void refusesABadTable(String json, String message) throws IOException {
        Path table = Files.writeString(folder.resolve("table.json"), fillIn(json), StandardCharsets.UTF_8);
        assertThatThrownBy(() -> VorbisHeaders.builtIn().with(table))
                .isInstanceOf(CorruptDataException.class)
                .hasMessageContainingAll("table.json: line 1", message);
    }

    @Test
    void refusesATableThatIsNotText() throws IOException {
        Path table = Files.write(folder.resolve("table.json"), new byte[] {0, 0, -1, -2});
        assertThatThrownBy(() -> VorbisHeaders.builtIn().with(table)).hasMessageContaining("not text");
    }

    /** A known header with one codebook bit changed. */
    private static byte[] ownHeader() {
        byte[] header =
                VorbisHeaders.builtIn().find(KNOWN_CRC).orElseThrow().packet().clone();
        header[100] ^= 1;
        return header;
    }

    private static String fillIn(String json) {
        return json.replace("CRC", Integer.toUnsignedString(VorbisSetup.crcOf(ownHeader())))
                .replace("HEADER", Base64.getEncoder().encodeToString(ownHeader()));
    }

    private static byte[] vorbis(int crc, long frames, List<byte[]> packets) {
        return bank(Fsb5.Codec.VORBIS, 2, 44100, frames, crc, framed(packets));
    }

    private static byte[] framed(List<byte[]> packets) {
        ByteWriter data = new ByteWriter();
        packets.forEach(packet -> data.i16(packet.length).bytes(packet));
        return data.toByteArray();
    }
}
