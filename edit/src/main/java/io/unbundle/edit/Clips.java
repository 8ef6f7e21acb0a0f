package io.unbundle.edit;

import io.unbundle.export.audio.EncodedSound;
import io.unbundle.io.ByteSource;
import io.unbundle.model.AudioClip;
import io.unbundle.serialized.Asset;
import java.util.HashMap;
import java.util.Map;

/** Gives an AudioClip another sound, and the fields that describe it. */
final class Clips {
    // Values of m_CompressionFormat.
    private static final int PCM = 0;
    private static final int VORBIS = 1;

    private Clips() {}

    static void replace(Edit edit, Asset asset, byte[] file) {
        AudioClip clip = asset.as(AudioClip.TYPE);
        boolean isUntouched = !edit.changes().contains(asset);
        if (isUntouched && file.length > 0 && Unchanged.isStreamOf(asset, ByteSource.of(file))) {
            return;
        }
        EncodedSound sound = EncodedSound.of(file);
        if (isUntouched && sound.isIn(clip)) {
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
        edit.change(asset, value -> edit.withStream(asset, Contents.withFields(value, fields), data));
        if (sound.isVorbis() && clip.isDecodedByBrowser()) {
            edit.note(asset + ": the browser decodes it, and Safari may not; all browsers take WAV");
        } else if (!sound.isVorbis() && data.size() > 2 * asset.streamSize()) {
            edit.note(asset + ": as uncompressed PCM it takes " + data.size() + " bytes, in place of "
                    + asset.streamSize() + "; Ogg Vorbis would stay compressed");
        }
    }
}
