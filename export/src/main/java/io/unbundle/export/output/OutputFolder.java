package io.unbundle.export.output;

import io.unbundle.error.UsageException;
import io.unbundle.internal.IoErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** A folder that files are written into, each whole or not at all, and never outside it. Threads may share it. */
public final class OutputFolder {
    private final Path root;

    /** The folders that are ready for files, and whether each was made here. */
    private final Map<Path, Boolean> prepared = new ConcurrentHashMap<>();

    private OutputFolder(Path root) {
        this.root = root;
    }

    /** Creates the folder if it does not exist. */
    public static OutputFolder create(Path folder) {
        try {
            OutputFolder output = new OutputFolder(folder);
            if (!Files.isDirectory(folder)) {
                // Its result is absolute if a parent was missing, and callers compare outputs with the path they gave.
                Files.createDirectories(folder);
                output.prepared.put(folder, true);
            }
            return output;
        } catch (IOException e) {
            throw IoErrors.cannotWrite(folder, e);
        }
    }

    /** Creates the folders above a path from {@link FileNames}, and returns where it lies on disk. */
    public Path prepare(String relative) {
        Path target = resolve(relative);
        if (prepared.containsKey(folderOf(target))) {
            return target;
        }
        try {
            Path folder = root;
            for (Path name : root.relativize(target)) {
                if (!folder.equals(root) && !prepared.containsKey(folder)) {
                    createFolder(folder);
                }
                folder = folder.resolve(name);
            }
        } catch (IOException e) {
            throw IoErrors.cannotWrite(target, e);
        }
        return target;
    }

    /** Returns where a path from {@link FileNames} lies on disk. */
    public Path resolve(String relative) {
        try {
            Path path = root.getFileSystem().getPath(relative);
            if (relative.isEmpty()
                    || path.getRoot() != null
                    || !path.equals(path.normalize())
                    || path.startsWith("..")) {
                throw new UsageException(relative + " is not inside " + root);
            }
            return root.resolve(path);
        } catch (InvalidPathException e) {
            throw new UncheckedIOException(new IOException(
                    "cannot write " + relative + ": this system's file names lack its characters; use a UTF-8 locale",
                    e));
        }
    }

    /**
     * Tells whether anything has a name that {@link #resolve} gave. Looking for a broken link costs Java an exception,
     * and takes as long as writing a small file, so that is left out below a folder that was made here.
     */
    public boolean holds(Path file) {
        Path folder = folderOf(file);
        while (!prepared.containsKey(folder) && !folder.equals(root)) {
            folder = folderOf(folder);
        }
        return prepared.getOrDefault(folder, false)
                ? Files.exists(file)
                : Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    private Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), root);
    }

    private void createFolder(Path folder) throws IOException {
        try {
            Files.createDirectory(folder);
            prepared.put(folder, true);
        } catch (FileAlreadyExistsException e) {
            if (Files.isSymbolicLink(folder)) {
                throw new FileSystemException(
                        null, null, folder + " is a symbolic link, which may lead out of the folder");
            }
            if (!Files.isDirectory(folder)) {
                throw e;
            }
            prepared.putIfAbsent(folder, false);
        }
    }
}
