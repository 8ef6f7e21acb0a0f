package io.unbundle.export.project;

import io.unbundle.export.extract.AssetFile;
import io.unbundle.export.extract.Converter;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.output.FileKey;
import io.unbundle.export.output.Ledger;
import io.unbundle.export.output.Ledger.Placed;
import io.unbundle.export.output.Ledger.Status;
import io.unbundle.export.output.OutputFolder;
import io.unbundle.export.output.StateEntry;
import io.unbundle.export.output.Workspace;
import io.unbundle.export.output.Workspace.Staged;
import io.unbundle.serialized.Asset;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Writes into a folder by the rules of {@code extract}, for files that refer to each other and so cannot step aside to
 * another name. Threads may share it.
 */
final class FixedPaths implements Closeable {
    private static final String ORIGIN = "project";

    private final Workspace workspace;
    private final Ledger ledger;

    /** A file that has been made under a temporary name. */
    @FunctionalInterface
    interface Pending {
        /** Gives it its name, and tells whether that changed anything. A file of the user's in the way is an error. */
        boolean place() throws IOException;
    }

    /** Creates and locks a folder. */
    FixedPaths(Path folder) throws IOException {
        OutputFolder output = OutputFolder.create(folder);
        workspace = Workspace.open(folder);
        try {
            ledger = new Ledger(output, workspace, key -> true);
        } catch (IOException | RuntimeException e) {
            workspace.close();
            throw e;
        }
    }

    /** Makes a file. */
    Pending prepare(String path, AtomicFile.Content content) throws IOException {
        return stage(new FileKey(ORIGIN, 0, path), 0, out -> {
            content.writeTo(out);
            return "";
        });
    }

    /** Makes an object's standard file, unless that is up to date. */
    Pending prepare(String path, Asset asset, Converter converter) throws IOException {
        FileKey key = new FileKey(ORIGIN, 0, path);
        AssetFile file = converter.convert(asset).files().get(0);
        long inputs = converter.fingerprintOf(asset, file).orElse(0);
        Optional<StateEntry> earlier = ledger.find(key).filter(entry -> inputs != 0 && entry.inputs() == inputs);
        return earlier.isPresent() && ledger.isIntact(earlier.get()) ? () -> false : stage(key, inputs, file::writeTo);
    }

    /** Returns the paths that this or an earlier run has written. */
    List<String> paths() {
        return ledger.keys().stream()
                .filter(key -> key.origin().equals(ORIGIN))
                .map(FileKey::path)
                .toList();
    }

    private Pending stage(FileKey key, long inputs, Workspace.Writer writer) throws IOException {
        Staged staged = workspace.stage(writer);
        return () -> {
            Placed placed = ledger.placeExactly(key, inputs, staged);
            if (placed.status() == Status.SKIPPED) {
                throw new IOException(placed.note());
            }
            return placed.status() != Status.UNCHANGED;
        };
    }

    @Override
    public void close() throws IOException {
        try (workspace) {
            ledger.close();
        }
    }
}
