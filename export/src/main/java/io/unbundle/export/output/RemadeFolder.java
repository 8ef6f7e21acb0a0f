package io.unbundle.export.output;

import io.unbundle.internal.IoErrors;
import io.unbundle.internal.SlashPath;
import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A folder of files that can be made again, and so are replaced while its state file shows them to be unchanged. Lines
 * are only added to that file, so threads and processes may share the folder.
 */
public final class RemadeFolder {
    private final Path root;
    private final String origin;
    private final OutputFolder folder;
    private final OverwriteRule outputs;
    private final Map<String, Long> contents = new ConcurrentHashMap<>();

    /**
     * Creates the folder if it does not exist.
     *
     * @param origin what makes the files, for the state file to say
     */
    public RemadeFolder(Path root, String origin, CopyOption... options) {
        this.root = root;
        this.origin = origin;
        outputs = OverwriteRule.recognized(this::isUnchanged, options);
        folder = OutputFolder.create(root);
        try {
            StateFile.read(folder.resolve(Ledger.STATE))
                    .forEach(entry -> contents.put(entry.output(), entry.content()));
        } catch (IOException e) {
            throw IoErrors.cannotRead(folder.resolve(Ledger.STATE), e);
        }
    }

    /** Returns the rule for a caller that writes the files itself, and then calls {@link #record(Path)}. */
    public OverwriteRule outputs() {
        return outputs;
    }

    /** Writes a file at a path from {@code FileNames}. */
    public void write(String path, AtomicFile.Content content) {
        long[] sum = new long[1];
        place(
                path,
                temporary -> AtomicFile.fill(temporary, out -> {
                    Checksum summed = new Checksum(out);
                    content.writeTo(summed);
                    sum[0] = summed.value();
                }));
        record(Map.of(path, sum[0]));
    }

    /** Writes one of many small files, and returns its checksum for a later {@link #record(Map)} of them all. */
    public long writeUnrecorded(String path, byte[] bytes) {
        place(path, temporary -> Files.write(temporary, bytes, StandardOpenOption.CREATE_NEW));
        return Checksum.of(bytes);
    }

    /** Writes a file for a writer that needs to open the file itself. */
    public void create(String path, AtomicFile.Filler filler) {
        record(place(path, filler));
    }

    private Path place(String path, AtomicFile.Filler filler) {
        Path target = folder.prepare(path);
        AtomicFile.create(target, temporary -> {
            filler.fill(temporary);
            if (!folder.holds(target) || outputs.admit(temporary, target)) {
                AtomicFile.rename(temporary, target);
            }
        });
        return target;
    }

    /** Notes that a file in the folder has just been made. */
    public void record(Path file) {
        try {
            Checksum.ofFile(file).ifPresent(sum -> record(Map.of(pathOf(file), sum)));
        } catch (IOException e) {
            throw IoErrors.cannotRead(file, e);
        }
    }

    /**
     * Notes the checksums of files that have just been made, by path. Threads take turns, since two writes to the end of
     * a file can overlap on a network drive and under Wine.
     */
    public synchronized void record(Map<String, Long> sums) {
        List<StateEntry> changed = new ArrayList<>();
        sums.forEach((path, sum) -> {
            if (!sum.equals(contents.put(path, sum))) {
                changed.add(new StateEntry(new FileKey(origin, 0, path), path, 0, sum, ""));
            }
        });
        Path state = root.resolve(Ledger.STATE);
        try {
            if (!changed.isEmpty()) {
                StateFile.append(state, changed);
            }
        } catch (IOException e) {
            throw IoErrors.cannotWrite(state, e);
        }
    }

    private boolean isUnchanged(Path file) throws IOException {
        Long written = contents.get(pathOf(file));
        return written != null && Checksum.ofFile(file).stream().anyMatch(sum -> sum == written);
    }

    private String pathOf(Path file) {
        return SlashPath.of(root.toAbsolutePath()
                .normalize()
                .relativize(file.toAbsolutePath().normalize()));
    }
}
