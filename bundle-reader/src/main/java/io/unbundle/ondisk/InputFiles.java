package io.unbundle.ondisk;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.error.UsageException;
import io.unbundle.io.SourcePath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The files on disk that a build was read from, which no output may replace. */
public final class InputFiles {
    private final Set<Object> identities = new HashSet<>();

    private final FileSystem fileSystem;

    public InputFiles(Build build, FileSystem fileSystem) {
        this.fileSystem = fileSystem;
        for (Bundle bundle : build.bundles()) {
            String source = bundle.source();
            addFile(source);
            SourcePath.of(source).archives().forEach(this::addFile);
        }
    }

    /** Returns the file that a copy of a bundle can stand in for: nothing if it is encrypted or has a wrapping. */
    public static Optional<Path> plainFileOf(Bundle bundle) {
        return bundle.path().filter(path -> !StoredFile.isEncrypted(bundle));
    }

    /** Refuses an output that is an input under any name, or that a rename would destroy, such as a device. */
    public void checkOutput(Path output) {
        if (!Files.exists(output)) {
            return;
        }
        if (!Files.isRegularFile(output)) {
            throw new UsageException("the output " + output + " exists, and is not a regular file");
        }
        if (contains(output)) {
            throw new UsageException("the output " + output + " is one of the input files");
        }
    }

    boolean contains(Path file) {
        try {
            return identities.contains(identityOf(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void addFile(String source) {
        boolean exists = add(source);
        for (int part = 1; exists && SourcePath.of(source).partNumber() == 0; part++) {
            exists = add(SourcePath.of(source).part(part));
        }
    }

    private boolean add(String source) {
        try {
            identities.add(identityOf(fileSystem.getPath(source)));
            return true;
        } catch (IOException | InvalidPathException e) {
            // It names a part of an archive, or bytes that came from no file.
            return false;
        }
    }

    private static Object identityOf(Path file) throws IOException {
        Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        return Objects.requireNonNullElse(key, file.toRealPath());
    }
}
