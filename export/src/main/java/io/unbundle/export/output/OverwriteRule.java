package io.unbundle.export.output;

import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;
import io.unbundle.internal.IoErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.DosFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;

/**
 * The rule for all that is written: a file is replaced only if it can be made again, or if the caller asks for it, and
 * never if it is read-only. A report shows the first by its content, and any other file by its folder's state file.
 */
public final class OverwriteRule {
    private final Recognizer recognizer;
    private final String reason;
    private final Remedy remedy;
    private final boolean overwrite;

    /** Knows the files that can be made again. */
    @FunctionalInterface
    public interface Recognizer {
        /** Tells whether a regular file is an earlier output, with no change that replacing it would lose. */
        boolean isUnchanged(Path file) throws IOException;
    }

    /** A file is in the way: a mistake of whoever named the path. */
    public static final class Occupied extends UsageException {
        private static final long serialVersionUID = 1L;

        Occupied(String reason, Remedy remedy) {
            super(reason, remedy);
        }

        /** Returns it as the failure of one file among many, after which the others are still written. */
        public UncheckedIOException asFailure() {
            return new UncheckedIOException(new IOException(reason(), this));
        }
    }

    private OverwriteRule(Recognizer recognizer, String reason, Remedy remedy, CopyOption[] options) {
        for (CopyOption option : options) {
            if (option != StandardCopyOption.REPLACE_EXISTING) {
                throw new IllegalArgumentException("the option " + option + " has no meaning here");
            }
        }
        this.recognizer = recognizer;
        this.reason = reason;
        this.remedy = remedy;
        overwrite = options.length > 0;
    }

    /** For files that can be made again. */
    public static OverwriteRule recognized(Recognizer recognizer, CopyOption... options) {
        return new OverwriteRule(
                recognizer,
                "is not an earlier output of this kind or has been changed since",
                Remedy.OVERWRITE,
                options);
    }

    /** For files that are somebody's work, whoever wrote them. */
    public static OverwriteRule precious(CopyOption... options) {
        return new OverwriteRule(
                file -> false, "has other bytes, which may be an earlier edit", Remedy.IN_PLACE, options);
    }

    /** Readies a path that a user named, and refuses it before any long work if a file is in the way. */
    public Path prepare(Path file) {
        try {
            Path target = follow(file);
            if (Files.exists(target)) {
                checkReplaceable(target);
            }
            return target;
        } catch (IOException e) {
            throw IoErrors.cannotWrite(file, e);
        }
    }

    /** Makes the folder of a path that a user named, and returns where a link leads. */
    public static Path follow(Path file) throws IOException {
        if (Files.exists(file)) {
            return Files.isSymbolicLink(file) ? file.toRealPath() : file;
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return file;
    }

    /** Writes a file into a folder that exists, whole or not at all. */
    public void write(Path target, AtomicFile.Content content) {
        create(target, temporary -> AtomicFile.fill(temporary, content));
    }

    /** Does the same for a writer that needs to open the file itself. */
    public void create(Path target, AtomicFile.Filler filler) {
        AtomicFile.create(target, temporary -> {
            filler.fill(temporary);
            if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                checkReplaceable(target);
            }
            AtomicFile.rename(temporary, target);
        });
    }

    /**
     * Tells whether a complete temporary file is to take a target's name. It is not if the target has those bytes
     * already, whoever wrote them.
     */
    public boolean admit(Path temporary, Path target) throws IOException {
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            if (haveSameBytes(temporary, target)) {
                return false;
            }
            checkReplaceable(target);
        }
        return true;
    }

    static boolean haveSameBytes(Path temporary, Path target) throws IOException {
        return Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS)
                && Files.size(temporary) == Files.size(target)
                && Files.mismatch(temporary, target) < 0;
    }

    /** Refuses an existing file that the rule protects. */
    public void checkReplaceable(Path target) throws IOException {
        if (!Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS)) {
            throw new Occupied(target + " exists, and is not a regular file", Remedy.NONE);
        }
        checkWritable(target);
        if (!overwrite && Files.size(target) > 0 && !recognizer.isUnchanged(target)) {
            throw new Occupied(target + " exists, and " + reason, remedy);
        }
    }

    /** Tells whether a file's owner has protected it, also where a rename or a privileged user could get past that. */
    public static boolean isReadOnly(Path file) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        if (posix != null) {
            return !Files.isWritable(file)
                    || !posix.readAttributes().permissions().contains(PosixFilePermission.OWNER_WRITE);
        }
        DosFileAttributeView dos = Files.getFileAttributeView(file, DosFileAttributeView.class);
        return !Files.isWritable(file) || (dos != null && dos.readAttributes().isReadOnly());
    }

    /** Refuses a file that is read-only. */
    public static void checkWritable(Path file) throws IOException {
        if (isReadOnly(file)) {
            throw new IOException("it is read-only");
        }
    }
}
