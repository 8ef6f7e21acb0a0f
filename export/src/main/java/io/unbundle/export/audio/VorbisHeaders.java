package io.unbundle.export.audio;

import io.unbundle.error.CorruptDataException;
import io.unbundle.export.audio.format.BuiltInSetups;
import io.unbundle.export.audio.format.VorbisSetup;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Vorbis setup headers by CRC-32. FSB5 stores only the CRC, and an Ogg file needs the header. Immutable.
 *
 * <p>The built-in table has what libvorbis 1.3.7 makes, and is loaded when the first Vorbis clip is met.
 */
public final class VorbisHeaders {
    private static final VorbisHeaders BUILT_IN = new VorbisHeaders(Map.of());

    private final Map<Integer, VorbisSetup> added;

    private VorbisHeaders(Map<Integer, VorbisSetup> added) {
        this.added = added;
    }

    /** Returns the built-in table. */
    public static VorbisHeaders builtIn() {
        return BUILT_IN;
    }

    /**
     * Returns these headers and those of a JSON file in Fmod5Sharp's form: {@code {"CRC": {"headerBytes": "BASE64"}}},
     * with the CRC in decimal.
     *
     * @throws CorruptDataException if the file is not such a table, or a header does not have its CRC
     */
    public VorbisHeaders with(Path table) {
        Map<Integer, VorbisSetup> all = new HashMap<>(added);
        all.putAll(VorbisHeaderFile.read(table));
        return new VorbisHeaders(all);
    }

    /** Returns the numbers that FSB5 names the added headers by, which are checksums of them. */
    public SortedSet<Integer> added() {
        return new TreeSet<>(added.keySet());
    }

    Optional<VorbisSetup> find(int crc) {
        return Optional.ofNullable(added.get(crc)).or(() -> BuiltInSetups.find(crc));
    }
}
