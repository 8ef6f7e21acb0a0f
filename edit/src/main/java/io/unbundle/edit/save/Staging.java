package io.unbundle.edit.save;

import io.unbundle.edit.save.Destination.Target;
import io.unbundle.edit.save.Renames.Rename;
import io.unbundle.error.UsageException;
import io.unbundle.export.output.LockFile;
import io.unbundle.export.output.OutputFolder;
import io.unbundle.export.output.OverwriteRule;
import io.unbundle.export.output.PendingCleanup;
import io.unbundle.export.output.Temporary;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.IoErrors;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.ByteSource;
import io.unbundle.io.FilePool;
import io.unbundle.ondisk.DiskPaths;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Writes several files or none: each is made under a temporary name, and then all are checked and renamed. */
final class Staging implements AutoCloseable {
    private static final String LOCK = SlashPath.OWN_PREFIX + "lock.tmp";

    private final OverwriteRule outputs;
    private final FilePool pool = new FilePool();
    private final List<Closeable> held = new ArrayList<>();
    private final Map<Path, Step> steps = new TreeMap<>();

    /** In the order of their real paths, so that two editors cannot each hold a lock that the other waits for. */
    private final Set<Path> folders = new TreeSet<>();

    /** A file that has been made, and can be read until the staging is committed. */
    record Made(ByteSource bytes, long crc) {}

    /** Without a temporary file, the target is deleted. */
    private record Step(
            Path path, @Nullable Path temporary, @Nullable ByteSource replaced) {}

    private interface Work<T> {
        T run() throws IOException;
    }

    Staging(OverwriteRule outputs) {
        this.outputs = outputs;
    }

    FilePool pool() {
        return pool;
    }

    /** Makes a file that is to take a target's name. */
    Made write(Target target, FilledFile.Content content) {
        return writing(target.path(), () -> {
            Path path = prepare(target);
            Path temporary = temporaryBeside(path);
            Made made = fill(temporary, path, content);
            if (target.replaced() == null || !ByteArrays.areEqual(target.replaced(), made.bytes)) {
                add(new Step(path, temporary, target.replaced()));
            }
            return made;
        });
    }

    /** Makes a file that becomes part of another. It lies beside that one, where there must be room anyway. */
    Made scratch(Target near, FilledFile.Content content) {
        return writing(near.path(), () -> {
            Path path = prepare(near);
            return fill(temporaryBeside(path), path, content);
        });
    }

    void delete(Target target) {
        add(new Step(writing(target.path(), () -> prepare(target)), null, target.replaced()));
    }

    private Made fill(Path temporary, Path target, FilledFile.Content content) throws IOException {
        long crc = FilledFile.fill(temporary, target, content).crc();
        return new Made(pool.open(temporary), crc);
    }

    private void add(Step step) {
        if (steps.put(DiskPaths.real(step.path), step) != null) {
            throw new UsageException("two files would both be written to " + step.path);
        }
    }

    private Path prepare(Target target) throws IOException {
        Path folder = target.folder();
        Path path = folder == null
                ? OverwriteRule.follow(target.path())
                : OutputFolder.create(folder)
                        .prepare(DiskPaths.absolute(folder)
                                .relativize(DiskPaths.absolute(target.path()))
                                .toString());
        if (target.replaced() != null) {
            OverwriteRule.checkWritable(path);
        }
        folders.add(path.toAbsolutePath().resolveSibling("").toRealPath());
        return path;
    }

    private Path temporaryBeside(Path path) {
        Temporary temporary = Temporary.beside(path);
        held.add(temporary);
        return temporary.path();
    }

    /**
     * Waits until no other editor is saving into the folders of the files made so far, and of some that may follow.
     * What is read there from now on stays as it is until the staging is closed. Call it once, before the commit.
     */
    void lock(Collection<Target> later) {
        later.forEach(target ->
                writing(target.path(), () -> prepare(new Target(target.path(), target.folder(), null))));
        // On Windows, the editor whose turn it is could not replace a file that this one holds while it waits.
        FilePool.releaseAll();
        folders.forEach(folder -> held.add(writing(folder, () -> LockFile.acquire(folder, LOCK))));
    }

    /** Gives all files their names, unless one is in the way or has changed since it was read. */
    void commit() {
        List<Rename> due = steps.values().stream()
                .filter(step -> writing(step.path, () -> isDue(step)))
                .map(step -> new Rename(step.temporary, step.path))
                .toList();
        pool.close();
        PendingCleanup.beforeStopping(() -> PartReplacement.replace(
                due.stream().map(Rename::target).toList(), () -> Renames.run(due, this::temporaryBeside)));
    }

    private boolean isDue(Step step) throws IOException {
        if (step.replaced != null) {
            // A view goes to the disk, where the file is checked.
            step.replaced.view(0, ByteBuffer.allocate((int) Math.min(1, step.replaced.size())));
        } else if (step.temporary != null) {
            return outputs.admit(step.temporary, step.path);
        } else {
            outputs.checkReplaceable(step.path);
        }
        return true;
    }

    private static <T> T writing(Path file, Work<T> work) {
        try {
            return work.run();
        } catch (IOException e) {
            throw IoErrors.cannotWrite(file, e);
        }
    }

    @Override
    public void close() {
        pool.close();
        IOException failure = null;
        for (Closeable each : held) {
            try {
                each.close();
            } catch (IOException e) {
                failure = e;
            }
        }
        if (failure != null) {
            throw new UncheckedIOException(failure);
        }
    }
}
