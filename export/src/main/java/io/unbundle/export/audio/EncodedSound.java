package io.unbundle.export.audio;

import io.unbundle.error.UnbundleException;
import io.unbundle.error.UsageException;
import io.unbundle.export.audio.format.BuiltInSetups;
import io.unbundle.export.audio.format.Fsb5;
import io.unbundle.export.audio.format.Fsb5Writer;
import io.unbundle.export.audio.format.OggVorbis;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.model.AudioClip;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** A WAV or Ogg Vorbis file on its way into an AudioClip: the reverse of {@link Sounds}. */
public final class EncodedSound {
    private static final String CONVERT =
            "; give a WAV file, or run `ffmpeg -i FILE -vn -ar 44100 -ac 2 -c:a libvorbis -q:a 5 sound.ogg`";

    private final int channels;
    private final int rate;
    private final long frames;
    private final boolean isVorbis;
    private final Predicate<AudioClip> isIn;
    private final Function<AudioClip, ByteSource> data;

    private EncodedSound(PcmSamples samples) {
        channels = samples.channels;
        rate = samples.rate;
        frames = samples.frames();
        isVorbis = false;
        isIn = clip -> holds(clip, samples);
        data = clip -> clip.isDecodedByBrowser() ? samples.toWav() : samples.toBank();
    }

    private EncodedSound(OggVorbis sound, byte[] file) {
        channels = sound.channels();
        rate = sound.rate();
        frames = sound.frames();
        isVorbis = true;
        isIn = clip -> !clip.isDecodedByBrowser()
                && vorbisOf(clip)
                        .filter(old -> areAlike(old, Fsb5.read(Fsb5Writer.ofVorbis(sound), 0)))
                        .isPresent();
        data = clip -> clip.isDecodedByBrowser() ? ByteSource.of(file) : bankOf(sound, clip);
    }

    /**
     * Reads a file. WAV of any depth becomes 16-bit PCM, and Vorbis keeps its packets.
     *
     * @throws UsageException if it is damaged or of another format
     */
    public static EncodedSound of(byte[] file) {
        String extension = ByteArrays.matches(file, 0, "FSB")
                ? "fsb"
                : Sounds.of(ByteSource.of(file), 0, VorbisHeaders.builtIn()).extension();
        return switch (extension) {
            case "wav" -> new EncodedSound(PcmSamples.ofWav(file));
            case "ogg" -> new EncodedSound(readOgg(file), file);
            case "bin" -> throw new UsageException("the sound is neither WAV nor Ogg Vorbis" + CONVERT);
            default ->
                throw new UsageException(
                        "the sound is " + extension.toUpperCase(Locale.ROOT) + ", not WAV or Ogg Vorbis" + CONVERT);
        };
    }

    /** Returns the number of its channels. */
    public int channels() {
        return channels;
    }

    /** Returns the number of its frames in a second. */
    public int rate() {
        return rate;
    }

    /** Returns its length in seconds. */
    public double seconds() {
        return (double) frames / rate;
    }

    /** Tells whether it stays compressed, and does not become PCM. */
    public boolean isVorbis() {
        return isVorbis;
    }

    /** Tells whether a clip has these samples or packets already. One that cannot be read does not. */
    public boolean isIn(AudioClip clip) {
        return isIn.test(clip);
    }

    /**
     * Returns the bytes that a clip stores for it: a bank of FMOD's or, for a browser, a file.
     *
     * @throws UsageException if FMOD could not play its Vorbis packets
     */
    public ByteSource dataFor(AudioClip clip) {
        return data.apply(clip);
    }

    private static boolean holds(AudioClip clip, PcmSamples samples) {
        try {
            Sound old = Sounds.of(clip.asset());
            return old.extension().equals("wav")
                    && PcmSamples.ofWav(AtomicFile.bytesOf(old::writeTo)).soundsLike(samples);
        } catch (UnbundleException | UsageException unreadable) {
            return false;
        }
    }

    private static OggVorbis readOgg(byte[] file) {
        try {
            return new OggVorbis(file);
        } catch (UnbundleException e) {
            throw new UsageException(e.reason() + CONVERT, e);
        }
    }

    private static Optional<Fsb5.Sample> vorbisOf(AudioClip clip) {
        try {
            return Optional.of(Fsb5.read(clip.data(), clip.subsoundIndex()))
                    .filter(sample -> sample.codec() == Fsb5.Codec.VORBIS);
        } catch (UnbundleException unreadable) {
            return Optional.empty();
        }
    }

    private static boolean areAlike(Fsb5.Sample one, Fsb5.Sample other) {
        return one.channels() == other.channels()
                && one.rate() == other.rate()
                && one.frames() == other.frames()
                && one.vorbisCrc() == other.vorbisCrc()
                && ByteArrays.areEqual(one.data(), other.data());
    }

    private static ByteSource bankOf(OggVorbis sound, AudioClip clip) {
        // The game's FMOD surely has the header that the clip names now.
        boolean hasOldSetup = vorbisOf(clip)
                .filter(old -> old.vorbisCrc() == sound.setupCrc())
                .isPresent();
        if (sound.channels() > 2) {
            throw misfit("it has " + sound.channels() + " channels, and only mono and stereo are laid out alike");
        }
        if (sound.blockSizes() != Fsb5.VORBIS_BLOCK_SIZES) {
            throw misfit("its blocks are not of 256 and 2048 samples, which takes libvorbis at 32 kHz or more");
        }
        if (!hasOldSetup && !BuiltInSetups.isInFmod(sound.setupCrc())) {
            throw misfit("FMOD is not known to have the setup header of its encoder and quality");
        }
        if (sound.isCutAtStart()) {
            throw misfit("it was cut without encoding it again, and starts with samples that are not to be played");
        }
        return Fsb5Writer.ofVorbis(sound);
    }

    private static UsageException misfit(String reason) {
        return new UsageException("a sound bank cannot hold this Ogg file as it is: " + reason + CONVERT);
    }
}
