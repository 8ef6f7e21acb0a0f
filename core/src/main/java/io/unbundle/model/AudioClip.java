package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteReader;
import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.StreamRange;
import io.unbundle.typetree.Value;
import java.util.List;
import java.util.Optional;

/**
 * A sound. From Unity 5 it is usually an FSB5 bank in a {@code .resource} file; before, the imported file itself.
 *
 * <p>Unlike other models it reads fields one by one, since a streamed clip before Unity 5 departs from its type tree
 * and cannot be read whole. Threads may share it.
 */
public final class AudioClip extends Model {
    /** The bytes that Unity's manual gives for the buffers of a clip that streams. */
    public static final int STREAMING_MEMORY = 200_000;

    /** Selects objects of this class. */
    public static final AssetType<AudioClip> TYPE = AssetType.of(AudioClip::new, ClassIds.AUDIO_CLIP);

    /** The {@code m_LoadType} of a clip that plays from disk, and the {@code m_Stream} of an old one. */
    private static final int STREAMED = 2;

    private static final List<String> FORMATS =
            List.of("PCM", "Vorbis", "ADPCM", "MP3", "VAG", "HEVAG", "XMA", "AAC", "GCADPCM", "ATRAC9");
    private static final List<String> LOAD_TYPES = List.of("decompress-on-load", "compressed-in-memory", "streaming");
    private static final String ASSETS_EXTENSION = ".assets";

    private AudioClip(Asset asset) {
        super(asset, null);
    }

    /** Returns its name, for which it needs no layout. */
    @Override
    public String name() {
        return asset().name();
    }

    /** Returns the number of channels, or 0 in old releases that leave that to the data. */
    public int channels() {
        return integer("m_Channels", 0);
    }

    /** Returns the sample rate in hertz, or 0 in old releases that leave that to the data. */
    public int sampleRate() {
        return integer("m_Frequency", 0);
    }

    /** Returns the length in seconds, or 0 in old releases that leave that to the data. */
    public float seconds() {
        return field("m_Length").map(Value::asFloat).orElse(0f);
    }

    /** Returns the name of its compression, such as {@code Vorbis}. Releases before 5 leave that to the data. */
    public Optional<String> formatName() {
        return field("m_CompressionFormat")
                .map(Value::asInt)
                .map(id -> id >= 0 && id < FORMATS.size() ? FORMATS.get(id) : "audio " + id);
    }

    /** Returns the name of the way it is loaded, such as {@code streaming}. Releases before 5 store none. */
    public Optional<String> loadType() {
        return field("m_LoadType")
                .map(Value::asInt)
                .map(id -> id >= 0 && id < LOAD_TYPES.size() ? LOAD_TYPES.get(id) : String.valueOf(id));
    }

    /** Tells whether it plays from disk. */
    public boolean isStreaming() {
        return integer("m_LoadType", -1) == STREAMED || integer("m_Stream", 0) == STREAMED;
    }

    /** Tells whether the player holds all its samples decoded, as its load type asks or as WebGL has it. */
    public boolean isDecodedOnLoad() {
        return seconds() > 0 && (integer("m_LoadType", -1) == 0 || !canStayCompressed());
    }

    /** Tells whether another load type can keep it compressed. In WebGL that depends on its size and release. */
    public boolean canStayCompressed() {
        return BuildTargets.keepsCompressed(asset().file(), storedSize());
    }

    /** Tells whether its samples are loaded with the clip, and not when it first plays. */
    public boolean isPreloaded() {
        return integer("m_PreloadAudioData", 0) != 0;
    }

    /** Tells whether loading its samples holds up the main thread, as it does without Load In Background. */
    public boolean blocksWhileLoading() {
        return integer("m_LoadInBackground", 1) == 0;
    }

    /** Returns the number of bytes of its samples as they are stored, which before Unity 5 include its fields. */
    public long storedSize() {
        long streamed = asset().streamRange().size();
        return streamed > 0 ? streamed : asset().size();
    }

    /** Returns the number of bytes of its samples once decoded: 2 each, or 4 in a browser. */
    public long decodedSize() {
        int sample = BuildTargets.isWebGl(asset().file()) ? Float.BYTES : Short.BYTES;
        return Math.round((double) seconds() * sampleRate()) * channels() * sample;
    }

    long memorySize() {
        if (isDecodedOnLoad()) {
            return decodedSize();
        }
        return isStreaming() && !BuildTargets.isWebGl(asset().file()) ? STREAMING_MEMORY : storedSize();
    }

    /** Tells whether a browser decodes it, which knows sound files but no FSB5. Only such clips are AAC. */
    public boolean isDecodedByBrowser() {
        return BuildTargets.isWebGl(asset().file()) || formatName().equals(Optional.of("AAC"));
    }

    /** Returns which sound of its FSB5 bank it is. */
    public int subsoundIndex() {
        return integer("m_SubsoundIndex", 0);
    }

    /** Returns the stored bytes, unread, from the object or its stream. They are empty if the clip has no samples. */
    public ByteSource data() {
        Optional<StreamRange> oldStream = oldStream();
        if (oldStream.isPresent()) {
            return openOldStream(oldStream.get());
        }
        Value value = asset().read();
        if (value.has("m_Resource")) {
            return asset().stream(StreamRange.of(value.get("m_Resource")));
        }
        return value.get(value.has("audio data") ? "audio data" : "m_AudioData").asSource();
    }

    /** In a player, a streamed clip's {@code m_AudioData} is a length and then, in place of the bytes, their offset. */
    private Optional<StreamRange> oldStream() {
        if (integer("m_Stream", 0) != STREAMED) {
            return Optional.empty();
        }
        try {
            asset().read();
            return Optional.empty();
        } catch (CorruptDataException notInline) {
            ByteReader tail = new ByteReader(
                            asset().bytes().from(asset().size() - 12).head(12), "the clip")
                    .order(asset().order());
            if (tail.i32() != STREAMED) {
                throw notInline;
            }
            long size = tail.u32();
            return Optional.of(new StreamRange(asset().file().name(), tail.u32(), size));
        }
    }

    /** The stream of {@code x.assets} is {@code x.assets.resS} or, on some platforms, {@code x.resS}. */
    private ByteSource openOldStream(StreamRange range) {
        String file = range.path();
        try {
            return asset().stream(new StreamRange(file + ".resS", range.offset(), range.size()));
        } catch (CorruptDataException first) {
            if (!file.endsWith(ASSETS_EXTENSION)) {
                throw first;
            }
            String stem = file.substring(0, file.length() - ASSETS_EXTENSION.length());
            try {
                return asset().stream(new StreamRange(stem + ".resS", range.offset(), range.size()));
            } catch (CorruptDataException second) {
                throw new CorruptDataException(first.reason() + ", and " + second.reason(), second)
                        .at(asset().location());
            }
        }
    }
}
