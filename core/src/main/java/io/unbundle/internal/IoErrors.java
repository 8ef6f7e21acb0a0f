package io.unbundle.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Puts failures of the file system into words. The JDK gives the commonest ones only a class and a path. */
public final class IoErrors {
    private IoErrors() {}

    /** Wraps a failure so that its message names the file that was being read, and the cause in words. */
    public static UncheckedIOException cannotRead(Path file, IOException cause) {
        return new UncheckedIOException(new IOException("cannot read " + file + ": " + describe(cause), cause));
    }

    /** Does the same for a file that was being written, unless it is an interrupt that closed its channel. */
    public static UncheckedIOException cannotWrite(Path file, IOException cause) {
        InterruptCheck.check();
        return new UncheckedIOException(new IOException("cannot write " + file + ": " + describe(cause), cause));
    }

    public static String describe(Exception failure) {
        if (failure instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
            return describe(unchecked.getCause());
        }
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileSystemLoopException) {
            return "a symbolic link loop: it leads to a folder that contains it";
        }
        if (failure instanceof FileAlreadyExistsException exists) {
            return "a file is in the way at " + exists.getFile();
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason != null ? reason : failure.getClass().getSimpleName();
    }
}
