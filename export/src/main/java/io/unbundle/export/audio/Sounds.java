package io.unbundle.export.audio;

import io.unbundle.error.Remedy;
import io.unbundle.export.audio.format.Fsb5;
import io.unbundle.export.audio.format.VorbisSetup;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.model.AudioClip;
import io.unbundle.serialized.Asset;
import java.util.Optional;

/** Turns audio clips into standard files without re-encoding them. Only headers are read until a sound is written. */
public final class Sounds {
    private Sounds() {}

    /** Converts a clip, with the built-in Vorbis headers. */
    public static Sound of(AudioClip clip) {
        return of(clip, VorbisHeaders.builtIn());
    }

    /** Converts an object that is an AudioClip, in the same way. */
    public static Sound of(Asset asset) {
        return of(asset.as(AudioClip.TYPE));
    }

    /** Converts a clip, with a table of Vorbis headers of your own. */
    public static Sound of(AudioClip clip, VorbisHeaders headers) {
        Asset asset = clip.asset();
        return asset.locating(
                () -> of(clip.data(), clip.subsoundIndex(), headers).at(asset.location()));
    }

    /** Converts an object that is an AudioClip, with such a table. */
    public static Sound of(Asset asset, VorbisHeaders headers) {
        return of(asset.as(AudioClip.TYPE), headers);
    }

    /**
     * Converts the stored bytes of a clip: an FSB5 bank, or a file of some other format.
     *
     * @param subsound which sound of a bank, from 0
     */
    public static Sound of(ByteSource data, int subsound, VorbisHeaders headers) {
        byte[] head = data.head(AudioSignature.LENGTH);
        if (!ByteArrays.matches(head, 0, "FSB")) {
            String otherwise = head.length == 0 ? "the clip is empty" : "the clip's format is unknown";
            return AudioSignature.extensionOf(head)
                    .map(extension -> Sound.playable(extension, data::writeTo))
                    .orElseGet(() -> Sound.unconverted("bin", data::writeTo, otherwise, Remedy.NONE));
        }
        return Fsb5.isReadable(head)
                ? convert(Fsb5.read(data, subsound), data, headers)
                : asBank(data, "the clip is in an FSB version that is not supported");
    }

    private static Sound convert(Fsb5.Sample sample, ByteSource bank, VorbisHeaders headers) {
        return switch (sample.codec()) {
            case PCM8 -> asWav(Wav.ofPcm(sample, 1, false), bank);
            case PCM16 -> asWav(Wav.ofPcm(sample, 2, false), bank);
            case PCM24 -> asWav(Wav.ofPcm(sample, 3, false), bank);
            case PCM32 -> asWav(Wav.ofPcm(sample, 4, false), bank);
            case PCM_FLOAT -> asWav(Wav.ofPcm(sample, 4, true), bank);
            case IMA_ADPCM -> asWav(Wav.ofAdpcm(sample, new ImaAdpcm(sample.channels())), bank);
            case FADPCM -> asWav(Wav.ofAdpcm(sample, new Fadpcm(sample.channels())), bank);
            case MPEG ->
                sample.channels() <= 2
                        ? Sound.playable("mp3", new Mpeg(sample.data()))
                        : asBank(bank, "the clip has " + sample.channels() + " channels, and MP3 holds only two");
            case VORBIS -> asOgg(sample, bank, headers);
            default -> asBank(bank, "the clip's codec (" + sample.codecName() + ") is not supported");
        };
    }

    private static Sound asWav(Wav wav, ByteSource bank) {
        return wav.fits() ? Sound.playable("wav", wav) : asBank(bank, "the clip is too long for a WAV file");
    }

    private static Sound asOgg(Fsb5.Sample sample, ByteSource bank, VorbisHeaders headers) {
        Optional<VorbisSetup> setup = headers.find(sample.vorbisCrc());
        if (setup.isPresent()) {
            return Sound.playable("ogg", new Vorbis(sample, setup.get()));
        }
        String reason = "the clip's Vorbis setup header (CRC 0x%08x) is unknown".formatted(sample.vorbisCrc());
        return Sound.unconverted("fsb", bank::writeTo, reason, Remedy.VORBIS_HEADERS);
    }

    private static Sound asBank(ByteSource bank, String reason) {
        return Sound.unconverted("fsb", bank::writeTo, reason, Remedy.NONE);
    }
}
