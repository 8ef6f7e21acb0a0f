package io.unbundle.export.output;

import io.unbundle.error.UsageException;
import io.unbundle.internal.IoErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A folder that files are written into, each whole or not at all, and never outside it. Threads may share it. */
public final class OutputFolder {
    private final Path root;
    private final Set<Path> prepared = ConcurrentHashMap.newKeySet();

    private OutputFolder(Path root) {
        this.root = root;
    }

    /** Creates the folder if it does not exist. */
    public static OutputFolder create(Path folder) {
        try {
            if (!Files.isDirectory(folder)) {
                // Its result is absolute if a parent was missing, and callers compare outputs with the path they gave.
                Files.createDirectories(folder);
            }
            return new OutputFolder(folder);
        } catch (IOException e) {
            throw IoErrors.cannotWrite(folder, e);
        }
    }

    /** Creates the folders above a path from {@link FileNames}, and returns where it lies on disk. */
    public Path prepare(String relative) {
        Path target = resolve(relative);
        try {
            Path folder = root;
            for (Path name : root.relativize(target)) {
                if (!folder.equals(root) && !prepared.contains(folder)) {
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

    private void createFolder(Path folder) throws IOException {
        if (Files.isSymbolicLink(folder)) {
            throw new FileSystemException(null, null, folder + " is a symbolic link, which may lead out of the folder");
        }
        prepared.add(Files.createDirectories(folder));
    }
}
