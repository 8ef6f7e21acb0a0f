package io.unbundle.edit.save;

import io.unbundle.export.output.AtomicFile;
import io.unbundle.internal.IoErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gives files their names. If one is refused, as Windows does while it is open, the others are put back. */
final class Renames {
    private Renames() {}

    /** Without a source, the target is deleted. */
    record Rename(@Nullable Path source, Path target) {
        void run() throws IOException {
            if (source == null) {
                AtomicFile.delete(target);
            } else {
                AtomicFile.rename(source, target);
            }
        }
    }

    /** A failure after which all files are as they were. */
    static final class Undone extends UncheckedIOException {
        private static final long serialVersionUID = 1L;

        Undone(UncheckedIOException failure) {
            super(failure.getCause());
        }
    }

    /** Runs all renames or none. The old files are kept meanwhile, under temporary names that the caller clears. */
    static void run(List<Rename> renames, UnaryOperator<Path> temporaries) {
        Deque<Rename> undoing = new ArrayDeque<>();
        for (int i = 0; i < renames.size(); i++) {
            Rename rename = renames.get(i);
            try {
                Path old = null;
                if (i < renames.size() - 1 && Files.exists(rename.target)) {
                    old = temporaries.apply(rename.target);
                    link(old, rename.target);
                }
                rename.run();
                undoing.push(new Rename(old, rename.target));
            } catch (IOException e) {
                undo(undoing);
                throw new Undone(IoErrors.cannotWrite(rename.target, e));
            }
        }
    }

    private static void undo(Deque<Rename> undoing) {
        for (Rename rename : undoing) {
            try {
                rename.run();
            } catch (IOException e) {
                String reason = "only some files were saved, and this one cannot be put back: " + IoErrors.describe(e);
                throw IoErrors.cannotWrite(rename.target, new IOException(reason, e));
            }
        }
    }

    /** Gives a file a second name. FAT, which memory cards have, knows no links. */
    static void link(Path copy, Path file) throws IOException {
        // This changes nothing, but fails if a program holds the file in such a way that the link could not be deleted.
        AtomicFile.rename(file, file);
        try {
            Files.createLink(copy, file.toRealPath());
        } catch (IOException | UnsupportedOperationException e) {
            Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
        }
    }
}
