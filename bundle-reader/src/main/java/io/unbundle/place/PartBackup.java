package io.unbundle.place;

import io.unbundle.internal.SlashPath;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The folder that keeps the old {@code .splitN} parts of a file while they are replaced one by one. It has all of them
 * or is not there.
 *
 * @param whole the file's path, without a part's ending
 */
public record PartBackup(Path whole) {
    private static final String PREFIX = SlashPath.OWN_PREFIX + "old-parts-";

    /** Tells from a folder's name whether it is one. */
    public static Optional<PartBackup> at(Path folder) {
        String name = String.valueOf(folder.getFileName());
        return name.startsWith(PREFIX)
                ? Optional.of(new PartBackup(folder.resolveSibling(name.substring(PREFIX.length()))))
                : Optional.empty();
    }

    public Path folder() {
        return whole.resolveSibling(PREFIX + whole.getFileName());
    }

    /** Says what it means to find the folder, and what to do. */
    public String advice() {
        return "an edit did not finish, so its parts may be a mix of old and new; to undo it, delete " + whole
                + ".split*, move the files of " + folder() + " into their place, and delete that folder";
    }
}
