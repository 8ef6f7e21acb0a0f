package io.unbundle.export.audio;

import io.unbundle.internal.ByteArrays;
import java.util.List;
import java.util.Optional;

/** Recognizes the audio files that Unity stores as they were imported. */
final class AudioSignature {
    /** Enough bytes for the furthest signature, a MOD file's. */
    static final int LENGTH = 1084;

    private record Signature(int offset, String text, String extension) {}

    private static final List<Signature> KNOWN = List.of(
            new Signature(0, "OggS", "ogg"),
            new Signature(8, "WAVE", "wav"),
            new Signature(4, "ftyp", "m4a"),
            new Signature(0, "ID3", "mp3"),
            new Signature(8, "AIFF", "aiff"),
            new Signature(8, "AIFC", "aiff"),
            new Signature(0, "fLaC", "flac"),
            new Signature(0, "Extended Module:", "xm"),
            new Signature(0, "IMPM", "it"),
            new Signature(44, "SCRM", "s3m"),
            new Signature(1080, "M.K.", "mod"),
            new Signature(1080, "M!K!", "mod"),
            new Signature(1080, "FLT", "mod"),
            new Signature(1081, "CHN", "mod"));

    private AudioSignature() {}

    static Optional<String> extensionOf(byte[] head) {
        for (Signature signature : KNOWN) {
            if (ByteArrays.matches(head, signature.offset, signature.text)) {
                return Optional.of(signature.extension);
            }
        }
        if (Mpeg.frameSize(head, 0) > 0) {
            return Optional.of("mp3");
        }
        // AAC in ADTS frames has the sync word of MPEG audio, with the layer bits zero.
        return head.length >= 2 && (ByteArrays.u16(head, 0) & 0xF6FF) == 0xF0FF ? Optional.of("aac") : Optional.empty();
    }
}
