package io.unbundle.export.audio;

import static io.unbundle.export.audio.Banks.bank;
import static io.unbundle.export.audio.Banks.bytesOf;
import static io.unbundle.export.audio.Banks.convert;
import static io.unbundle.export.audio.Banks.noise;
import static io.unbundle.export.audio.Banks.sound;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.audio.format.Fsb5;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.ByteSource;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SoundsTest {
    @ParameterizedTest
    @CsvSource({
        "4f67675300, ogg,",
        "524946460000000057415645, wav,",
        "00000018667479706d703432, m4a,",
        "49443303, mp3,",
        "fffb9000, mp3,",
        "fff15080, aac,",
        "464f524d0000000041494646, aiff,",
        "494d504d, it,",
        "4653423401000000, fsb, FSB version",
        "4653423502000000, fsb, FSB version",
        "0102030405, bin, format is unknown",
        "'', bin, is empty"
    })
    void otherFormatsStayAsTheyAre(String hex, String extension, String note) throws IOException {
        byte[] stored = HexFormat.of().parseHex(hex);
        Sound sound = sound(stored);

        assertThat(sound.extension()).isEqualTo(extension);
        assertThat(bytesOf(sound)).isEqualTo(stored);
        if (note == null) {
            assertThat(sound.note()).isEmpty();
        } else {
            assertThat(sound.note().orElseThrow()).contains(note);
        }
    }

    @ParameterizedTest
    @CsvSource({"13, ATRAC9", "99, number 99"})
    void anUnsupportedCodecKeepsTheBank(byte codec, String name) throws IOException {
        byte[] stored = bank(Fsb5.Codec.UNKNOWN, 1, 44100, 10, 0, noise(32));
        stored[24] = codec;

        assertThat(sound(stored).note())
                .contains("the clip's codec (" + name + ") is not supported, so it is kept as .fsb");
        assertThat(convert(stored)).isEqualTo(stored);
    }

    @Test
    void picksOneSoundOfABank() throws IOException {
        // 3 mono frames at 8,000 Hz, then 2 stereo frames at 48,000 Hz from offset 32.
        ByteWriter table = new ByteWriter().i64((3L << 34) | (1 << 1)).i64((2L << 34) | (1 << 7) | (1 << 5) | (9 << 1));
        byte[] data = noise(64);
        ByteSource bank = ByteSource.of(bank(Fsb5.Codec.PCM16, 2, table.toByteArray(), data));

        byte[] first = bytesOf(Sounds.of(bank, 0, VorbisHeaders.builtIn()));
        byte[] second = bytesOf(Sounds.of(bank, 1, VorbisHeaders.builtIn()));

        assertThat(first).hasSize(50).endsWith(Arrays.copyOf(data, 6));
        assertThat(second).hasSize(52).endsWith(Arrays.copyOfRange(data, 32, 40));
        assertThat(new int[] {ByteArrays.i32(first, 24), ByteArrays.i32(second, 24)})
                .containsExactly(8000, 48000);
        assertThatThrownBy(() -> Sounds.of(bank, 2, VorbisHeaders.builtIn())).hasMessageContaining("sound 2 of");
    }

    @Test
    void version0HasALongerHeader() throws IOException {
        byte[] current = bank(Fsb5.Codec.PCM16, 1, 44100, 10, 0, noise(20));
        ByteWriter old = new ByteWriter().bytes(current, 0, 60).zeros(4).bytes(current, 60, current.length - 60);

        assertThat(convert(old.setI32(4, 0).toByteArray())).isEqualTo(convert(current));
    }

    @ParameterizedTest
    @CsvSource({"0, 44100", "33, 44100", "1, 0", "1, 2000000"})
    void refusesImpossibleChannelsAndRates(int channels, int rate) {
        assertThatThrownBy(() -> sound(bank(Fsb5.Codec.PCM16, channels, rate, 0, 0, noise(32))))
                .hasMessageContaining(channels + " channels at " + rate + " Hz");
    }

    @Test
    void refusesEveryTruncation() {
        byte[] stored = bank(Fsb5.Codec.PCM16, 1, 44100, 16, 0, noise(32));
        for (int length = 4; length < stored.length; length++) {
            byte[] cut = Arrays.copyOf(stored, length);
            assertThatThrownBy(() -> sound(cut)).isInstanceOf(CorruptDataException.class);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PCM24", "IMA_ADPCM", "FADPCM", "MPEG", "VORBIS"})
    void damageGivesAFileOrAClearError(Fsb5.Codec codec) throws IOException {
        ByteWriter data = new ByteWriter();
        for (int i = 0; i < 8; i++) {
            // A 96-byte MPEG frame, or a Vorbis packet.
            data.i32(codec == Fsb5.Codec.MPEG ? 0x0014FBFF : 94).zeros(92);
        }
        byte[] sound = bank(codec, 2, 48000, 100, 0x6d39bf3e, data.toByteArray());
        Random random = new Random(1);
        int refused = 0;
        for (int run = 0; run < 1000; run++) {
            byte[] stored = sound.clone();
            stored[random.nextInt(200)] = (byte) random.nextInt();
            try {
                convert(stored);
            } catch (UnbundleException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 999);
    }
}
