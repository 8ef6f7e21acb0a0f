package io.unbundle.export.audio;

import static io.unbundle.export.audio.Banks.bank;
import static io.unbundle.export.audio.Banks.convert;
import static io.unbundle.export.audio.Banks.noise;
import static io.unbundle.export.audio.Banks.sound;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.export.audio.format.Fsb5;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WavTest {
    @ParameterizedTest
    @CsvSource({
        "PCM8, 1, 1, u8",
        "PCM16, 2, 2, s16le",
        "PCM24, 3, 3, s24le",
        "PCM32, 4, 6, s32le",
        "PCM_FLOAT, 4, 2, f32le"
    })
    void pcmPlaysAsStored(Fsb5.Codec codec, int bytes, int channels, String raw, @TempDir Path folder)
            throws Exception {
        byte[] samples = noise(1001 * bytes * channels);
        byte[] wav = convert(bank(codec, channels, 22050, 1001, 0, samples));

        assertThat(ByteArrays.i32(wav, 4)).isEqualTo(wav.length - 8);
        assertThat(new Ffmpeg(folder).decode(wav, raw)).isEqualTo(samples);
    }

    @Test
    void writesTheCanonicalHeaderAndSwapsBigEndianSamples() throws IOException {
        byte[] stored = bank(Fsb5.Codec.PCM24, 1, 8000, 1, 0, new byte[] {1, 2, 3});
        stored[32] = 1;
        assertThat(HexFormat.of().formatHex(convert(stored)))
                .isEqualTo("52494646" + "28000000" + "57415645" + "666d7420" + "10000000" + "0100" + "0100" + "401f0000"
                        + "c05d0000" + "0300" + "1800" + "64617461" + "03000000" + "030201" + "00");
    }

    /** The expected CRCs are of the samples that vgmstream decodes from the same random blocks. */
    @ParameterizedTest
    @CsvSource({
        "IMA_ADPCM, 1, e3d82bc0",
        "IMA_ADPCM, 2, ca54cb3a",
        "IMA_ADPCM, 6, 1c4f1824",
        "FADPCM, 1, e2884ada",
        "FADPCM, 2, 8e17fffd",
        "FADPCM, 6, b6213b48"
    })
    void adpcmAgreesWithAnIndependentDecoder(Fsb5.Codec codec, int channels, String expectedCrc) throws IOException {
        byte[] wav = convert(bank(codec, channels, 44100, 20_001, 0, noise(12_000 * channels)));

        CRC32 crc = new CRC32();
        crc.update(wav, 44, wav.length - 44);
        assertThat(crc.getValue()).isEqualTo(Long.parseLong(expectedCrc, 16));
    }

    @ParameterizedTest
    @EnumSource(names = {"PCM16", "IMA_ADPCM", "FADPCM"})
    void refusesFewerSamplesThanDeclared(Fsb5.Codec codec) {
        assertThatThrownBy(() -> sound(bank(codec, 2, 44100, 1000, 0, noise(320))))
                .hasMessageContaining("cut short");
    }

    @Test
    void whatOutgrowsWavKeepsTheBank() {
        byte[] head = bank(Fsb5.Codec.FADPCM, 4, 44100, 1 << 29, 0, new byte[0]);
        ByteArrays.putI32(head, 20, 1200 << 20);
        ByteSource zeros = ByteSource.concat(Collections.nCopies(1200, ByteSource.of(new byte[1 << 20])));

        Sound sound = Sounds.of(ByteSource.concat(List.of(ByteSource.of(head), zeros)), 0, VorbisHeaders.builtIn());

        assertThat(sound.note().orElseThrow()).contains("too long");
    }
}
