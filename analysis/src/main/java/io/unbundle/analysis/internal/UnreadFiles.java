package io.unbundle.analysis.internal;

import io.unbundle.Build;
import io.unbundle.DiskFile;
import io.unbundle.FileKind;
import io.unbundle.Problem;
import io.unbundle.internal.SlashPath;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The files that are there and could not be opened. To those that need one, it looks as if it were missing. */
public final class UnreadFiles {
    private final List<DiskFile.Part> files;
    private final Map<String, List<DiskFile.Part>> byName;

    public UnreadFiles(Build build) {
        Set<String> failed = build.problems().stream().map(Problem::location).collect(Collectors.toSet());
        files = failed.isEmpty()
                ? List.of()
                : build.diskFiles().stream()
                        .flatMap(file -> file.parts().stream())
                        .filter(part -> part.kind() == FileKind.OTHER_FILES && failed.contains(part.source()))
                        .toList();
        byName = files.stream().collect(Collectors.groupingBy(file -> SlashPath.nameOf(folded(file.source()))));
    }

    public List<DiskFile.Part> all() {
        return files;
    }

    /** Finds the file that a name means in some source. Of several, that is the one with the longest shared path. */
    public Optional<DiskFile.Part> named(String name, String from) {
        return byName.getOrDefault(SlashPath.nameOf(folded(name)), List.of()).stream()
                .filter(file -> ("/" + folded(file.source())).endsWith("/" + folded(name)))
                .max(Comparator.comparingInt(
                        file -> Arrays.mismatch(file.source().toCharArray(), from.toCharArray())));
    }

    /** Without a catalog or manifest, a bundle may be known only by the name of the serialized file inside it. */
    public boolean mayHold(String name) {
        return !files.isEmpty() && folded(name).startsWith("cab-");
    }

    private static String folded(String path) {
        return path.toLowerCase(Locale.ROOT);
    }
}
