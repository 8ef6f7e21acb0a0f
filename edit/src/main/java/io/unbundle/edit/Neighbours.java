package io.unbundle.edit;

import io.unbundle.internal.Slashes;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The places around a bundle where the rest of its build may lie. */
final class Neighbours {
    static final String CATALOGS = "*[Cc]atalog*.{json,bin,bundle}";

    /** Addressables keeps its catalog above the platform's folder, in which groups may have folders of their own. */
    private static final int FOLDERS_SEARCHED = 4;

    private Neighbours() {}

    /** Returns a file's folder and those just above it, nearest first. */
    static List<Path> foldersAround(Path file) {
        return Stream.iterate(file.toAbsolutePath().normalize().getParent(), folder -> folder != null, Path::getParent)
                .limit(FOLDERS_SEARCHED)
                .toList();
    }

    static List<Path> filesIn(Path folder, String glob) {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
            files.forEach(found::add);
        } catch (IOException | DirectoryIteratorException e) {
            // A folder above the user's own need not be theirs to list.
        }
        found.removeIf(path ->
                String.valueOf(path.getFileName()).startsWith(Slashes.OWN_PREFIX) || !Files.isRegularFile(path));
        Collections.sort(found);
        return found;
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
