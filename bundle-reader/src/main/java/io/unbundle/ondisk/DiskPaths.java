package io.unbundle.ondisk;

import io.unbundle.internal.SlashPath;
import io.unbundle.io.SourcePath;
import io.unbundle.scan.DiskWalker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the way among the files and folders around a bundle. */
public final class DiskPaths {

    /** Addressables keeps its catalog above the platform's folder, in which groups may have folders of their own. */
    private static final int FOLDERS_SEARCHED = 4;

    private DiskPaths() {}

    public static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    /** Returns a file's absolute path as it was given, and as it is without links. The game may lie around either. */
    public static List<Path> waysTo(Path file) {
        Path real = real(file);
        Path given = absolute(file);
        // Two dots after a link lead elsewhere than they seem to.
        return given.equals(real) || !real(given).equals(real) ? List.of(real) : List.of(given, real);
    }

    /** Follows links as far as a path exists. */
    public static Path real(Path file) {
        Path path = file.toAbsolutePath();
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            Path parent = path.getParent();
            return parent == null
                    ? path
                    : real(parent).resolve(parent.relativize(path)).normalize();
        }
    }

    /** Returns those ways with forward slashes, and without the ending of a part. */
    static List<String> pathsOf(Path file) {
        return waysTo(file).stream()
                .map(SlashPath::of)
                .map(path -> SourcePath.of(path).whole())
                .toList();
    }

    /** Returns a file's folder and those just above it, nearest first. */
    static List<Path> foldersAround(Path file) {
        return Stream.iterate(absolute(file).getParent(), folder -> folder != null, Path::getParent)
                .limit(FOLDERS_SEARCHED)
                .toList();
    }

    public static List<Path> filesIn(Path folder, String glob) {
        return DiskWalker.filesIn(folder, glob);
    }

    /** A load path starts with a variable or a host, and ends with the folders that are on disk. Longest first. */
    static Stream<String> endingsOf(String location) {
        return Stream.iterate("/" + location, tail -> !tail.isEmpty(), tail -> tail.replaceFirst("/[^/]*", ""))
                .map(tail -> tail.substring(1));
    }

    /** Names come from files, so one that leaves the folder is not followed. */
    static Optional<Path> sibling(Path file, String name) {
        try {
            return Optional.of(file.resolveSibling(name).normalize())
                    .filter(path -> path.startsWith(file.resolveSibling("")) && Files.isRegularFile(path));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
