package io.unbundle.ondisk;

import io.unbundle.internal.IoErrors;
import io.unbundle.io.SourcePath;
import io.unbundle.place.PartBackup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** The {@code .splitN} parts of a file on disk. */
public final class SplitParts {
    private SplitParts() {}

    /** Returns the name that Unity knows a file or a part by. */
    public static String stemOf(Path file) {
        return nameOf(file).whole();
    }

    private static SourcePath nameOf(Path file) {
        return SourcePath.of(String.valueOf(file.getFileName()));
    }

    /** Returns the parts that a player would read: it goes on until one is missing. */
    public static List<Path> of(Path file) {
        return IntStream.iterate(0, part -> part + 1)
                .mapToObj(part -> file.resolveSibling(nameOf(file).part(part)))
                .takeWhile(Files::isRegularFile)
                .toList();
    }

    /** Returns the size of a file, or of all the parts of which it is one. */
    public static long sizeOf(Path file) {
        long size = 0;
        for (Path each : isPart(file) ? of(file) : List.of(file)) {
            try {
                size += Files.size(each);
            } catch (IOException e) {
                throw IoErrors.cannotRead(each, e);
            }
        }
        return size;
    }

    public static boolean isPart(Path file) {
        return nameOf(file).partNumber() >= 0;
    }

    /** Returns the folder that keeps the old parts of a file while they are replaced. */
    public static Path backupOf(Path whole) {
        return new PartBackup(whole).folder();
    }

    /** Says what it means to find that folder, and what to do. */
    public static String adviceOn(Path whole) {
        return new PartBackup(whole).advice();
    }
}
