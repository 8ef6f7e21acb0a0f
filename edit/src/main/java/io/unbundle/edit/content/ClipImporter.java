package io.unbundle.edit.content;

import io.unbundle.edit.draft.Draft;
import io.unbundle.edit.draft.ValueMerger;
import io.unbundle.export.audio.EncodedSound;
import io.unbundle.io.ByteSource;
import io.unbundle.model.AudioClip;
import io.unbundle.serialized.Asset;
import java.util.HashMap;
import java.util.Map;

/** Gives an AudioClip another sound, and the fields that describe it. */
final class ClipImporter {
    // Values of m_CompressionFormat.
    private static final int PCM = 0;
    private static final int VORBIS = 1;

    private ClipImporter() {}

    static void replace(Draft draft, Asset asset, byte[] file) {
        AudioClip clip = asset.as(AudioClip.TYPE);

        if (file.length > 0 && draft.hasStream(asset, ByteSource.of(file))) {
            return;
        }
        EncodedSound sound = EncodedSound.of(file);
        if (!draft.changes().contains(asset) && sound.isIn(clip)) {
            return;
        }
        ByteSource data = sound.dataFor(clip);
        Map<String, Object> fields = new HashMap<>(Map.of("m_Channels", sound.channels(), "m_Frequency", sound.rate()));
        fields.putAll(Map.of("m_BitsPerSample", Short.SIZE, "m_Length", (float) sound.seconds()));
        fields.putAll(Map.of("m_SubsoundIndex", 0, "m_IsTrackerFormat", false));
        // A web player hands the bytes on whatever this field says, and a browser goes by their content.
        if (!clip.isDecodedByBrowser()) {
            fields.put("m_CompressionFormat", sound.isVorbis() ? VORBIS : PCM);
        }
        draft.change(asset, value -> draft.withStream(asset, ValueMerger.withFields(value, fields), data));
        if (sound.isVorbis() && clip.isDecodedByBrowser()) {
            draft.note(asset + ": the browser decodes it, and Safari may not; all browsers take WAV");
        } else if (!sound.isVorbis() && data.size() > 2 * asset.streamSize()) {
            draft.note(asset + ": as uncompressed PCM it takes " + data.size() + " bytes, in place of "
                    + asset.streamSize() + "; Ogg Vorbis would stay compressed");
        }
    }
}
