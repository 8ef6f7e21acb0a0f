package io.unbundle.export.output;

import io.unbundle.internal.IoErrors;
import io.unbundle.internal.SlashPath;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Makes a file appear whole or not at all: it is written under another name in its folder, and then renamed. */
public final class AtomicFile {
    private static final int BUFFER = 1 << 15;

    private AtomicFile() {}

    /** Writes a file's bytes to a stream. */
    @FunctionalInterface
    public interface Content {
        /** Writes everything, and need not close the stream. */
        void writeTo(OutputStream out) throws IOException;
    }

    /** Writes a file at a path, for writers that need to seek or to open it themselves. */
    @FunctionalInterface
    public interface Filler {
        /** Creates the file, which does not exist yet, and closes it. */
        void fill(Path temporary) throws IOException;
    }

    /** Creates a file with some content. */
    public static void fill(Path file, Content content) throws IOException {
        try (OutputStream out =
                new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.CREATE_NEW), BUFFER)) {
            content.writeTo(out);
        }
    }

    /** Returns some content as bytes in memory. */
    public static byte[] bytesOf(Content content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            content.writeTo(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Gives a complete file its name in one step. {@link OverwriteRule} says when a file may be replaced. */
    public static void rename(Path temporary, Path target) throws IOException {
        try {
            OpenFiles.whenFree(
                    target,
                    () -> Files.move(
                            temporary, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING));
        } catch (AccessDeniedException e) {
            throw SlashPath.isWindows(target.getFileSystem())
                    ? new IOException("it is open in another program, or you may not replace it", e)
                    : e;
        }
    }

    /** Deletes a file or an empty folder, if it exists. */
    public static void delete(Path file) throws IOException {
        OpenFiles.whenFree(file, () -> Files.deleteIfExists(file));
    }

    /** Lends a name beside a target to work that fills and renames it. Failures name the target, and leave nothing. */
    public static void create(Path target, Filler work) {
        try (Temporary temporary = Temporary.beside(target)) {
            work.fill(temporary.path());
        } catch (IOException e) {
            throw IoErrors.cannotWrite(target, e);
        }
    }
}
