package io.unbundle.scan;

import io.unbundle.Problem;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.NotUnityException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.SourcePath;
import io.unbundle.place.PartBackup;
import io.unbundle.place.Place;
import io.unbundle.storage.Storage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Lists the files below paths in a stable order, but for those that Unbundle keeps beside its outputs. It follows
 * links, and gives each file once however it is reached.
 */
public final class DiskWalker {
    private final Storage storage;
    private final Reporter problems;
    private final Set<Path> seen = new HashSet<>();
    private final Set<Path> ancestors = new HashSet<>();

    public DiskWalker(Storage storage, Reporter problems) {
        this.storage = storage;
        this.problems = problems;
    }

    /** Returns a path as {@code find} would print it, with forward slashes. */
    public static String sourceOf(Path path) {
        String source = SlashPath.of(path);
        if (source.indexOf('\uFFFD') < 0) {
            return source;
        }
        // Names that the system cannot decode would all look alike. Their URI has their bytes.
        String[] names = source.split("/", -1);
        String[] escaped = path.toUri().getRawPath().replaceFirst("/$", "").split("/", -1);
        for (int fromEnd = 1; fromEnd <= Math.min(names.length, escaped.length); fromEnd++) {
            if (names[names.length - fromEnd].indexOf('\uFFFD') >= 0) {
                names[names.length - fromEnd] = escaped[escaped.length - fromEnd];
            }
        }
        return String.join("/", names);
    }

    /** Says so if a file goes by another name than its own, in lists of bundles and in copies alike. */
    static void checkName(InputFile file, Reporter problems, Consumer<Problem> notes) {
        Path path = file.path();
        if (path == null
                || file.source().equals(SlashPath.of(path))
                || !path.toString().contains("\uFFFD")) {
            return;
        }
        String charset = System.getProperty("sun.jnu.encoding", "UTF-8");
        String reason =
                "its name is not in the locale's charset, " + charset + ", so its bytes are written as in a URL";
        if (charset.equals("UTF-8")) {
            notes.accept(new Problem(file.source(), reason));
        } else {
            problems.report(
                    file.source(),
                    new UnsupportedFormatException(
                            reason + "; use a UTF-8 locale that is installed, such as LC_ALL=C.UTF-8"));
        }
    }

    /** Lists the files that match a glob in a folder that nobody named, and which need not be the user's to list. */
    public static List<Path> filesIn(Path folder, String glob) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
            return StreamSupport.stream(files.spliterator(), false)
                    .filter(file -> !String.valueOf(file.getFileName()).startsWith(SlashPath.OWN_PREFIX))
                    .filter(Files::isRegularFile)
                    .sorted(SlashPath.ORDER)
                    .toList();
        } catch (IOException | DirectoryIteratorException e) {
            return List.of();
        }
    }

    /** Lists a folder, or a file with the other parts of it if it is split. */
    public List<InputFile> list(Path root) {
        List<InputFile> nodes = new ArrayList<>();
        SourcePath name = SourcePath.of(String.valueOf(root.getFileName()));
        if (Files.isDirectory(root)) {
            visit(root, "", false, nodes);
        } else if (name.partNumber() >= 0 && Files.exists(root)) {
            PartBackup backup = new PartBackup(root.resolveSibling(name.whole()));
            if (Files.exists(backup.folder())) {
                reportUnfinished(backup);
            }
            for (Path sibling : children(root.toAbsolutePath().resolveSibling(""))) {
                SourcePath other = SourcePath.of(String.valueOf(sibling.getFileName()));
                if (other.partNumber() >= 0 && other.whole().equals(name.whole())) {
                    visit(root.resolveSibling(other.text()), other.text(), true, nodes);
                }
            }
        } else {
            visit(root, name.text(), true, nodes);
        }
        return SplitJoiner.join(nodes, problems);
    }

    private void visit(Path path, String relative, boolean named, List<InputFile> nodes) {
        try {
            Path real = path.toRealPath();
            if (ancestors.contains(real)) {
                throw new FileSystemLoopException(path.toString());
            }
            BasicFileAttributes attributes = Files.readAttributes(real, BasicFileAttributes.class);
            if (!seen.add(real)) {
                return;
            }
            if (attributes.isDirectory()) {
                ancestors.add(real);
                for (Path child : children(path)) {
                    String source = sourceOf(child);
                    String name = SlashPath.nameOf(source);
                    if (name.startsWith(SlashPath.OWN_PREFIX)) {
                        PartBackup.at(child).ifPresent(this::reportUnfinished);
                    } else {
                        visit(child, relative.isEmpty() ? name : relative + "/" + name, false, nodes);
                    }
                }
                ancestors.remove(real);
            } else if (attributes.isRegularFile()) {
                nodes.add(new InputFile(
                        sourceOf(path),
                        relative,
                        new Place.OnDisk(path, storage.file(path)),
                        path,
                        named,
                        Nesting.NONE));
            } else if (named) {
                problems.report(
                        sourceOf(path), new NotUnityException("not a regular file; pipes and devices cannot be read"));
            }
        } catch (IOException | UncheckedIOException e) {
            problems.report(sourceOf(path), e);
        }
    }

    private void reportUnfinished(PartBackup backup) {
        problems.report(SourcePath.of(sourceOf(backup.whole())).part(0), new CorruptDataException(backup.advice()));
    }

    private List<Path> children(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted(SlashPath.ORDER).toList();
        } catch (IOException | UncheckedIOException e) {
            problems.report(sourceOf(folder), e);
            return List.of();
        }
    }
}
