package io.unbundle.export.project;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.extract.AssetFile;
import io.unbundle.export.extract.Converter;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.output.FileKey;
import io.unbundle.export.output.Ledger;
import io.unbundle.export.output.Ledger.Placed;
import io.unbundle.export.output.Ledger.Status;
import io.unbundle.export.output.StateEntry;
import io.unbundle.export.output.Workspace;
import io.unbundle.export.output.Workspace.Staged;
import io.unbundle.internal.SlashPath;
import io.unbundle.serialized.Asset;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * Writes a project by the rules of {@code extract}, but its files refer to each other and so cannot step aside to
 * another name. Any thread may prepare a file. One thread places them and tells of each, and one that fails becomes a
 * problem of the build.
 */
final class ProjectFolder implements Closeable {
    static final String META = ".meta";
    private static final String ORIGIN = "project";

    /** The files of earlier runs that this one has not come to. */
    final Set<String> leftOver = new TreeSet<>();

    private final Build build;
    private final Path root;
    private final Consumer<ProjectFile> listener;
    private final Ledger ledger;

    /** A file that has been made under a temporary name. */
    @FunctionalInterface
    interface Pending {
        /** Gives it its name, and tells whether that changed anything. A file of the user's in the way is an error. */
        boolean place() throws IOException;
    }

    /** Creates and locks a folder. */
    ProjectFolder(Build build, Path root, Consumer<ProjectFile> listener) throws IOException {
        this.build = build;
        this.root = root;
        this.listener = listener;
        ledger = new Ledger(root, key -> true);
        ledger.keys().stream().filter(key -> key.origin().equals(ORIGIN)).forEach(key -> leftOver.add(key.path()));
    }

    Pending prepare(String path, AtomicFile.Content content) throws IOException {
        return stage(new FileKey(ORIGIN, 0, path), 0, Workspace.Writer.of(content));
    }

    /** Makes an object's standard file, unless that is up to date. */
    Pending prepare(String path, Asset asset, Converter converter) throws IOException {
        FileKey key = new FileKey(ORIGIN, 0, path);
        AssetFile file = converter.convert(asset).files().get(0);
        long inputs = converter.fingerprintOf(asset, file).orElse(0);
        Optional<StateEntry> earlier = ledger.find(key).filter(entry -> inputs != 0 && entry.inputs() == inputs);
        return earlier.isPresent() && ledger.isIntact(earlier.get()) ? () -> false : stage(key, inputs, file::writeTo);
    }

    private Pending stage(FileKey key, long inputs, Workspace.Writer writer) throws IOException {
        Staged staged = ledger.stage(writer);
        return () -> {
            Placed placed = ledger.placeExactly(key, inputs, staged);
            if (placed.status() == Status.SKIPPED) {
                throw new IOException(placed.note());
            }
            return placed.status() != Status.UNCHANGED;
        };
    }

    /** Places a file, and tells whether it is there now. */
    boolean place(String path, Optional<Asset> asset, Pending file) {
        boolean changed;
        leftOver.remove(path);
        try {
            changed = file.place();
        } catch (IOException | UncheckedIOException | UnbundleException e) {
            build.report(Problem.of(SlashPath.of(root), e));
            return false;
        }
        listener.accept(new ProjectFile(path, asset, changed));
        return true;
    }

    boolean write(String path, AtomicFile.Content content) {
        return place(path, Optional.empty(), () -> prepare(path, content).place());
    }

    void write(String path, AtomicFile.Content content, AtomicFile.Content meta) {
        if (write(path, content)) {
            write(path + META, meta);
        }
    }

    static AtomicFile.Content text(String text) {
        return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void close() throws IOException {
        ledger.close();
    }
}
