package io.unbundle.edit;

import static io.unbundle.edit.Written.hexOf;
import static io.unbundle.edit.Written.named;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.unbundle.Build;
import io.unbundle.export.audio.Sounds;
import io.unbundle.export.audio.format.BuiltInSetups;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.model.AudioClip;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Corpus;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.OggFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OggEditTest {
    /** Stereo headers of libvorbis at 44.1 kHz: one that Unity's clips use, and that of quality 4.4. */
    private static final int IN_FMOD = 0x6d39bf3e;

    private static final int NOT_IN_FMOD = 0x2998e651;
    private static final int BLOCKS = 0xB8;
    private static final int LAST = 4;
    private static final int AAC = 7;

    /** A block of 2048, which adds 1024 frames unless it is the first. */
    private static final byte[] LONG = {2, 9};

    @TempDir
    Path folder;

    private int format;
    private byte[] stored = new byte[40];

    @Test
    void theBankHoldsThePacketsAndWhereToSeek() {
        // The last packet lies beyond the end, and the empty one is no audio.
        byte[] ogg = start(2, 8000, BLOCKS, IN_FMOD)
                .page(0, 2048, List.of(LONG, LONG, new byte[0], LONG))
                .page(LAST, 8100, Collections.nCopies(7, LONG))
                .bytes();

        replace(new ByteWriter().bytes(ogg).text("TAG of a player").toByteArray(), clip -> {
            String bank = hexOf(clip.data());
            assertThat(bank.substring(0, 72))
                    .isEqualTo("46534235" + "01000000" + "01000000" + "24000000" + "00000000" + "40000000" + "0f000000"
                            + "01000000" + "00000000");
            // The eighth packet ends at frame 7168, the last end before 8000, and starts at byte 28.
            assertThat(bank.substring(120))
                    .isEqualTo("23000000907e0000" + "20000016" + "3ebf396d" + "08000000" + "001c0000" + "1c000000"
                            + "00".repeat(8) + "02000209".repeat(9) + "00".repeat(28));
            assertThat(clip.formatName()).hasValue("Vorbis");
            assertThat(List.of(clip.channels(), clip.sampleRate())).containsExactly(2, 8000);
            assertThat(clip.seconds()).isEqualTo(1.0125f);
        });
    }

    @ParameterizedTest
    @CsvSource({"1024, 2000, 2000", "51024, 52000, 2000", "1024, 90000, 2048"})
    void theLengthCountsFromWhereTheStreamStarts(long first, long last, int frames) {
        OggFixture ogg = start(2, 8000, BLOCKS, IN_FMOD).page(0, first, List.of(LONG, LONG));

        replace(
                ogg.page(LAST, last, List.of(LONG)).bytes(),
                clip -> assertThat(clip.seconds()).isEqualTo(frames / 8000f));
    }

    @Test
    void whatABankCannotHoldIsRefused() {
        assertRefused(whole(start(6, 44100, BLOCKS, IN_FMOD)), "6 channels");
        assertRefused(whole(start(2, 22050, 0xA9, IN_FMOD)), "32 kHz or more");
        assertRefused(whole(start(2, 44100, BLOCKS, NOT_IN_FMOD)), "not known to have the setup header");
        assertRefused(whole(start(2, 44100, BLOCKS, IN_FMOD).page(0, 5, List.of(LONG, LONG))), "it was cut");
    }

    @Test
    void aDamagedFileIsRefused() {
        byte[] ogg = whole(start(2, 44100, BLOCKS, IN_FMOD));
        assertRefused(Arrays.copyOf(ogg, ogg.length - 1), "cut short");
        assertRefused(new ByteWriter().bytes(ogg).bytes(ogg).toByteArray(), "several sounds");
        assertRefused(start(2, 44100, BLOCKS, IN_FMOD).bytes(), "cut short");
        assertRefused(start(2, 44100, BLOCKS, IN_FMOD).page(LAST, 0, List.of()).bytes(), "no samples");
        assertRefused(whole(start(2, 0, BLOCKS, IN_FMOD)), "at 0 Hz");
        ogg[ogg.length - 1]++;
        assertRefused(ogg, "damaged page");
        OggFixture gap = start(2, 44100, BLOCKS, IN_FMOD).page(0, 0, List.of(LONG));
        gap.page(LAST, 1000, List.of(LONG)).pages().remove(2);
        assertRefused(gap.bytes(), "lacks its page 2");
    }

    @Test
    void anotherFormatIsNamed() {
        assertRefused("ID3 and frames".getBytes(ISO_8859_1), "the sound is MP3");
        assertRefused("fLaC".getBytes(ISO_8859_1), "the sound is FLAC");
        assertRefused("FSB5".getBytes(ISO_8859_1), "the sound is FSB");
        assertRefused(new byte[0], "neither WAV nor Ogg Vorbis");
        OggFixture opus = start(2, 48000, BLOCKS, IN_FMOD);
        opus.pages().clear();
        assertRefused(opus.page(2, 0, List.of("OpusHead".getBytes(ISO_8859_1))).bytes(), "holds Opus");
    }

    @Test
    void aHeaderThatTheClipHasAlreadyIsInTheGame() {
        replace(
                whole(start(2, 44100, BLOCKS, IN_FMOD)),
                clip -> stored = clip.data().readAll(Limits.DEFAULT));
        ByteArrays.putI32(stored, 72, NOT_IN_FMOD);

        replace(
                whole(start(2, 48000, BLOCKS, NOT_IN_FMOD)),
                clip -> assertThat(clip.sampleRate()).isEqualTo(48000));
    }

    @Test
    void aBrowserGetsTheFileItself() {
        byte[] ogg = whole(start(6, 22050, 0xA9, NOT_IN_FMOD));
        format = AAC;

        replace(ogg, clip -> {
            assertThat(clip.data().readAll(Limits.DEFAULT)).isEqualTo(ogg);
            assertThat(clip.formatName()).hasValue("AAC");
            assertThat(clip.seconds()).isEqualTo(500 / 22050f);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"bokuno.zoo-5.3-android/assets/assetbundleresource/sound/select_button.unity3d", "lcbeatboxermod"
            })
    void anExtractedOggGivesUnitysOwnBankButForItsHash(String path) throws IOException {
        assumeTrue(Files.isDirectory(Corpus.FILES));
        try (Build build = Build.open(Corpus.FILES.resolve(path))) {
            assertThat(build.all(AudioClip.TYPE)).isNotEmpty();
            for (AudioClip real : build.all(AudioClip.TYPE)) {
                ByteArrayOutputStream ogg = new ByteArrayOutputStream();
                Sounds.of(real.asset()).writeTo(ogg);

                Edit same = Edit.of(build, real.asset()).replaceContent(real.asset(), ogg.toByteArray());

                assertThat(same.changes()).isEmpty();
                replace(ogg.toByteArray(), clip -> {
                    assertThat(withoutHash(clip.data())).isEqualTo(withoutHash(real.data()));
                    assertThat(clip.seconds()).isEqualTo(real.seconds());
                });
            }
        }
    }

    private static String withoutHash(ByteSource bank) {
        return hexOf(bank.slice(0, 36)) + hexOf(bank.from(60));
    }

    private static OggFixture start(int channels, int rate, int blockSizes, int setupCrc) {
        return new OggFixture(
                channels,
                rate,
                blockSizes,
                BuiltInSetups.find(setupCrc).orElseThrow().packet());
    }

    private static byte[] whole(OggFixture ogg) {
        return ogg.page(LAST, 500, List.of(LONG, LONG)).bytes();
    }

    private void assertRefused(byte[] file, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> replace(file, clip -> {}))
                .withMessageContainingAll(message, "ffmpeg");
    }

    private void replace(byte[] file, Consumer<AudioClip> check) {
        BundleFixture bundle = new BundleFixture("sounds");
        bundle.add(
                "AudioClip",
                Fields.of(
                        "m_Name",
                        "clip",
                        "m_CompressionFormat",
                        format,
                        "m_Resource",
                        Assets.resource(bundle, stored)));
        Path path = bundle.writeTo(folder);
        try (Build build = Build.open(path)) {
            Asset clip = named(build, "clip");
            Edit.of(build, clip).replaceContent(clip, file).saveInPlace();
        }
        try (Build build = Build.open(path)) {
            check.accept(named(build, "clip").as(AudioClip.TYPE));
        }
    }
}
