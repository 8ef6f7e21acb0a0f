package io.unbundle.place;

import io.unbundle.io.ByteSource;
import io.unbundle.storage.Storage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Where a file's bytes lie, from the innermost wrapping out to the disk. An edit retraces it to write them back. */
public sealed interface Place {
    ByteSource bytes();

    /** Returns the file on disk that holds it, or the first part of that, unless some wrapping cannot be written. */
    default Optional<OnDisk> file() {
        if (this instanceof Split split) {
            return split.parts.get(0).file();
        } else if (this instanceof Compressed form) {
            return form.outer.file();
        } else if (this instanceof Packed entry) {
            return entry.archive.place().file();
        }
        return this instanceof OnDisk file ? Optional.of(file) : Optional.empty();
    }

    /** Returns the fewest bytes that hold these and can be read without decoding, such as a whole compressed file. */
    default List<ByteSource> storedBytes() {
        if (this instanceof Split split) {
            return split.parts.stream()
                    .flatMap(part -> part.storedBytes().stream())
                    .distinct()
                    .toList();
        } else if (this instanceof Compressed form) {
            return form.outer.storedBytes();
        } else if (this instanceof Packed entry) {
            List<ByteSource> archive = entry.archive.place().storedBytes();
            boolean isPlain = archive.equals(List.of(entry.archive.place().bytes())) && !Storage.isStream(entry.bytes);
            return isPlain ? List.of(entry.bytes) : archive;
        }
        return List.of(bytes());
    }

    /** A file of its own. */
    record OnDisk(Path path, ByteSource bytes) implements Place {}

    /** Cut into {@code .splitN} parts. */
    record Split(List<Place> parts, ByteSource bytes) implements Place {}

    /** Under gzip or Brotli. */
    record Compressed(Place outer, boolean brotli, ByteSource bytes) implements Place {}

    /** An entry of a zip, a tar or WebGL data. */
    record Packed(Archive archive, String name, ByteSource bytes) implements Place {}

    /** Decrypted, among other bytes, or in memory. */
    record Elsewhere(ByteSource bytes) implements Place {}
}
