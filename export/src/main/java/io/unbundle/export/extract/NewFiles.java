package io.unbundle.export.extract;

import io.unbundle.export.output.StateEntry;
import io.unbundle.internal.IoErrors;
import io.unbundle.internal.SlashPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists what a user has put into the folder of an extraction. */
final class NewFiles {
    /** Hidden files are those of the extraction, of version control and of file browsers. */
    private static final Pattern HIDDEN = Pattern.compile("(?is)\\..*|(eh)?thumbs\\.db|desktop\\.ini|__MACOSX");

    private final Set<String> written = new HashSet<>();
    private final Set<String> folders = new HashSet<>(Set.of(""));
    private final List<String> found = new ArrayList<>();

    private NewFiles(List<StateEntry> entries) {
        for (StateEntry entry : entries) {
            written.add(entry.output());
            String folder = SlashPath.folderOf(entry.output());
            while (folders.add(folder)) {
                folder = SlashPath.folderOf(folder.substring(0, folder.length() - 1));
            }
        }
    }

    /** Returns their paths in the folder. A link to a folder, and the output of another command, count as one file. */
    static List<String> in(Path folder, List<StateEntry> entries) {
        NewFiles files = new NewFiles(entries);
        files.visit(folder, "");
        return files.found;
    }

    private void visit(Path folder, String prefix) {
        List<Path> children = childrenOf(folder);
        if (!folders.contains(prefix)
                && (Files.isSymbolicLink(folder)
                        || children.stream().anyMatch(child -> nameOf(child).startsWith(SlashPath.OWN_PREFIX)))) {
            found.add(prefix);
            return;
        }
        for (Path child : children) {
            String path = prefix + nameOf(child);
            if (written.contains(path) || (HIDDEN.matcher(nameOf(child)).matches() && !folders.contains(path + "/"))) {
                continue;
            }
            if (Files.isDirectory(child)) {
                visit(child, path + "/");
            } else if (Files.isRegularFile(child)) {
                found.add(path);
            }
        }
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    private static List<Path> childrenOf(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted(SlashPath.ORDER).toList();
        } catch (IOException e) {
            throw IoErrors.cannotRead(folder, e);
        }
    }
}
