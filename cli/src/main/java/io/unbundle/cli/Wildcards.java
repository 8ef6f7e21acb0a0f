package io.unbundle.cli;

import io.unbundle.Glob;
import io.unbundle.error.UsageException;
import io.unbundle.internal.IoErrors;
import io.unbundle.internal.SlashPath;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** No Windows shell turns {@code *.bundle} into paths, and no file there can have such a name. */
final class Wildcards {
    private Wildcards() {}

    /** Returns the files that the last name of a path matches on Windows, and any other path as it is. */
    static List<Path> expand(String text, FileSystem files) {
        int start = Math.max(text.lastIndexOf('\\'), text.lastIndexOf('/')) + 1;
        String name = text.substring(start);
        if (!files.getSeparator().equals("\\") || !(name.contains("*") || name.contains("?"))) {
            return List.of(ArgumentCheck.path(text, files));
        }
        Path folder = start == 0 ? files.getPath("") : ArgumentCheck.path(text.substring(0, start), files);
        Glob glob = Glob.of(name);
        try (Stream<Path> children = Files.list(folder)) {
            List<Path> found = children.map(child -> String.valueOf(child.getFileName()))
                    .filter(child -> glob.test(child) && !child.startsWith(SlashPath.OWN_PREFIX))
                    .sorted()
                    .map(folder::resolve)
                    .toList();
            if (found.isEmpty()) {
                throw new UsageException("no file or folder matches " + text);
            }
            return found;
        } catch (IOException e) {
            throw IoErrors.cannotRead(folder, e);
        }
    }
}
