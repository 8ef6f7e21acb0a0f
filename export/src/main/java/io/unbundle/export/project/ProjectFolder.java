package io.unbundle.export.project;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.project.FixedPaths.Pending;
import io.unbundle.internal.Slashes;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Puts the files of a project in their places and tells of each. One that fails becomes a problem of the build. */
final class ProjectFolder {
    static final String META = ".meta";

    private final Build build;
    private final Path root;
    private final FixedPaths files;
    private final Consumer<ProjectFile> listener;
    private final Set<String> leftOver;

    ProjectFolder(Build build, Path root, FixedPaths files, Consumer<ProjectFile> listener) {
        this.build = build;
        this.root = root;
        this.files = files;
        this.listener = listener;
        leftOver = new TreeSet<>(files.paths());
    }

    /** Places a file, and tells whether it is there now. */
    boolean place(String path, Optional<Asset> asset, Pending file) {
        boolean changed;
        leftOver.remove(path);
        try {
            changed = file.place();
        } catch (IOException | UncheckedIOException | UnbundleException e) {
            build.report(Problem.of(Slashes.of(root), e));
            return false;
        }
        listener.accept(new ProjectFile(path, asset, changed));
        return true;
    }

    boolean write(String path, AtomicFile.Content content) {
        return place(path, Optional.empty(), () -> files.prepare(path, content).place());
    }

    void write(String path, String text) {
        write(path, text(text));
    }

    void write(String path, AtomicFile.Content content, AtomicFile.Content meta) {
        if (write(path, content)) {
            write(path + META, meta);
        }
    }

    static AtomicFile.Content text(String text) {
        return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns the files of earlier runs that this one has not come to. */
    Set<String> leftOver() {
        return leftOver;
    }
}
