package io.unbundle.cli;

import io.unbundle.internal.SlashPath;
import io.unbundle.io.SourcePath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Shortens the paths of a build's files by the folder or archive that all of them are in. */
final class ShortPaths {
    private final String shared;
    private final String archive;

    ShortPaths(List<Path> opened) {
        List<String> starts = opened.stream()
                .map(path -> SlashPath.of(path) + (Files.isDirectory(path) && path.getNameCount() > 0 ? "/" : ""))
                .toList();
        String folder = SlashPath.folderOf(starts.get(0));
        for (String start : starts) {
            while (!start.startsWith(folder)) {
                folder = SlashPath.folderOf(folder.substring(0, folder.length() - 1));
            }
        }
        shared = folder;
        archive = starts.size() == 1 ? SourcePath.of(starts.get(0)).entry("") : folder;
    }

    /** Returns a source as people see it. Other text stays as it is. */
    String of(String source) {
        return source.substring(
                source.startsWith(archive) ? archive.length() : source.startsWith(shared) ? shared.length() : 0);
    }
}
