package io.unbundle.export.output;

import io.unbundle.export.output.Workspace.Staged;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Knows which file of an output folder belongs to which object, and gives new files their names.
 *
 * <p>A file is replaced only if it still has the bytes that were written, and stands for no other object of this build.
 * Anything else stays, and the object takes a free name, or a file that has its bytes already.
 */
public final class Ledger implements Closeable {
    public static final String STATE = ".unbundle-extract.jsonl";

    /** What lets a later extraction pass over unchanged bundles. */
    public static final String MEMO = ".unbundle-extract.memo";

    private final OutputFolder folder;
    private final Workspace workspace;
    private final Predicate<FileKey> isInBuild;
    private final FileNames names = new FileNames();
    private final Map<FileKey, StateEntry> entries = new ConcurrentHashMap<>();

    /** The objects that each file of an earlier run stands for: several if they came out the same. */
    private final Map<String, List<FileKey>> owners = new HashMap<>();

    private final Collection<StateEntry> recorded;

    /** A run that writes nothing never opens it. */
    private @Nullable OutputStream state;

    /** Why it could not be opened. Trying again for each file would take long. */
    private @Nullable IOException failure;

    /** What became of a staged file. */
    public enum Status {
        WRITTEN,
        UNCHANGED,
        /** It was dropped, since its only name is taken. */
        SKIPPED,
        /** It took the place of an unedited file, whose object is not in this build. */
        REPLACED
    }

    /**
     * Where a file ended up.
     *
     * @param note which file was in its way, or empty
     */
    public record Placed(String output, Status status, String note) {}

    /** Creates a folder if need be, and locks it until this is closed. */
    public Ledger(Path root, Predicate<FileKey> isInBuild) throws IOException {
        this.isInBuild = isInBuild;
        folder = OutputFolder.create(root);
        workspace = Workspace.open(root);
        try {
            recorded = StateFile.read(folder.resolve(STATE));
            recorded.forEach(entry -> entries.put(entry.key(), entry));
            if (recorded.isEmpty()) {
                resume();
            }
        } catch (IOException | RuntimeException e) {
            workspace.close();
            throw e;
        }
    }

    /** Takes up the state of earlier runs. A file that has been deleted since is forgotten, so its name is free again. */
    private OutputStream resume() throws IOException {
        if (failure != null) {
            throw failure;
        }
        if (state == null) {
            List<StateEntry> earlier = recorded.stream().filter(this::isPresent).toList();
            try {
                Staged rewritten = stage(Workspace.Writer.of(out -> StateFile.writeAll(true, earlier, out)));
                AtomicFile.rename(rewritten.path(), folder.resolve(STATE));
                state = Files.newOutputStream(folder.resolve(STATE), StandardOpenOption.APPEND);
            } catch (IOException e) {
                failure = e;
                throw e;
            }
            keepNames(earlier);
        }
        return state;
    }

    private void keepNames(List<StateEntry> earlier) {
        List.of(STATE, MEMO, Workspace.LOCK, Workspace.STAGING).forEach(names::keep);
        Map<FileKey, StateEntry> present = new HashMap<>();
        for (StateEntry entry : earlier) {
            // An edited file that its object has left keeps its line, for an import.
            Optional.ofNullable(present.put(entry.key(), entry))
                    .ifPresent(left -> ownersOf(left.output()).remove(left.key()));
            names.keep(entry.output());
            ownersOf(entry.output()).add(entry.key());
        }
        entries.keySet().retainAll(present.keySet());
        entries.putAll(present);
        recorded.clear();
    }

    /** Makes a file under a temporary name. Any thread may ask. */
    public Staged stage(Workspace.Writer writer) throws IOException {
        return workspace.stage(writer);
    }

    private boolean isPresent(StateEntry entry) {
        return pathOf(entry).filter(folder::holds).isPresent();
    }

    private Optional<Path> pathOf(StateEntry entry) {
        try {
            return Optional.of(folder.resolve(entry.output()));
        } catch (IllegalArgumentException | UncheckedIOException notInFolder) {
            return Optional.empty();
        }
    }

    /** Returns what is known of a file. Any thread may ask. */
    public Optional<StateEntry> find(FileKey key) {
        return Optional.ofNullable(entries.get(key));
    }

    /** Tells whether a file still has the bytes that were written. Any thread may ask. */
    public boolean isIntact(StateEntry entry) throws IOException {
        Optional<Path> file = pathOf(entry);
        return file.isPresent() && Checksum.ofFile(file.get()).equals(OptionalLong.of(entry.content()));
    }

    /** Moves a staged file to its place, or drops it if its bytes are there already. */
    public synchronized Placed place(FileKey key, long inputs, Staged file) throws IOException {
        resume();
        return settle(key, inputs, file, choose(key, file));
    }

    /** Does the same for a file that can have no other name. If that is taken, the file is dropped as skipped. */
    public synchronized Placed placeExactly(FileKey key, long inputs, Staged file) throws IOException {
        resume();
        String output = key.path();
        if (hasBytesOf(output, file)) {
            return settle(key, inputs, file, new Placed(output, Status.UNCHANGED, ""));
        }
        StateEntry earlier = entries.get(key);
        if (isFree(output) || (earlier != null && protectionOf(earlier).isEmpty())) {
            return settle(key, inputs, file, new Placed(output, Status.WRITTEN, ""));
        }
        AtomicFile.delete(file.path());
        if (earlier == null) {
            return new Placed(output, Status.SKIPPED, output + " was there already, and is left as it is");
        }
        return earlier.content() == file.content()
                ? new Placed(output, Status.UNCHANGED, "")
                : new Placed(output, Status.SKIPPED, protectionOf(earlier));
    }

    /** Returns all files that are known, from this run and from earlier ones. */
    public synchronized Set<FileKey> keys() throws IOException {
        resume();
        return entries.keySet();
    }

    private Placed settle(FileKey key, long inputs, Staged file, Placed placed) throws IOException {
        StateEntry entry = new StateEntry(key, placed.output, inputs, file.content(), file.leftOut());
        if (placed.status != Status.UNCHANGED) {
            AtomicFile.rename(file.path(), folder.prepare(placed.output));
            Optional.ofNullable(owners.remove(placed.output)).ifPresent(former -> former.forEach(entries::remove));
        } else {
            AtomicFile.delete(file.path());
        }
        entries.put(key, entry);
        StateFile.writeAll(false, List.of(entry), resume());
        return placed;
    }

    private Placed choose(FileKey key, Staged file) {
        StateEntry earlier = entries.get(key);
        if (earlier == null) {
            return chooseAnew(key, file, "");
        }
        String output = earlier.output();
        if (hasBytesOf(output, file)) {
            return new Placed(output, Status.UNCHANGED, "");
        }
        ownersOf(output).remove(key);
        String protection = protectionOf(earlier);
        if (protection.isEmpty() && isAbandoned(output)) {
            return new Placed(output, ownersOf(output).isEmpty() ? Status.WRITTEN : Status.REPLACED, "");
        }
        return chooseAnew(key, file, protection);
    }

    private Placed chooseAnew(FileKey key, Staged file, String note) {
        List<String> inTheWay = new ArrayList<>(note.isEmpty() ? List.of() : List.of(note));
        Set<String> free = new HashSet<>();
        Predicate<String> usable = path -> {
            boolean fits =
                    (isFree(path) && free.add(path)) || (path.endsWith("/") ? isFolder(path) : hasBytesOf(path, file));
            if (!fits) {
                inTheWay.add(path.replaceFirst("/\\z", "") + " was there already, and is left as it is");
            }
            return fits;
        };
        Predicate<String> obsolete = path -> {
            if (ownersOf(path).isEmpty() || !isAbandoned(path)) {
                return false;
            }
            String protection = hasBytesOf(path, file)
                    ? ""
                    : protectionOf(find(ownersOf(path).get(0)).orElseThrow());
            if (!protection.isEmpty()) {
                inTheWay.add(protection);
            }
            return protection.isEmpty();
        };
        String output = names.reserve(key.path(), usable, obsolete);
        Status status = free.contains(output) || isFree(output)
                ? Status.WRITTEN
                : hasBytesOf(output, file) ? Status.UNCHANGED : Status.REPLACED;
        return new Placed(output, status, inTheWay.isEmpty() ? "" : inTheWay.get(0));
    }

    /** Says why a file must stay as it is, or nothing. */
    private String protectionOf(StateEntry entry) {
        if (isFree(entry.output())) {
            return "";
        }
        try {
            if (!isIntact(entry)) {
                return entry.output() + " has been edited, and is left as it is";
            }
            return OverwriteRule.isReadOnly(folder.resolve(entry.output()))
                    ? entry.output() + " is read-only, and is left as it is"
                    : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean isAbandoned(String output) {
        return ownersOf(output).stream().noneMatch(isInBuild);
    }

    private List<FileKey> ownersOf(String output) {
        return owners.computeIfAbsent(output, key -> new ArrayList<>(1));
    }

    private boolean isFree(String path) {
        return !folder.holds(folder.resolve(path));
    }

    private boolean isFolder(String path) {
        return Files.isDirectory(folder.resolve(path), LinkOption.NOFOLLOW_LINKS);
    }

    private boolean hasBytesOf(String output, Staged file) {
        try {
            return OverwriteRule.haveSameBytes(file.path(), folder.resolve(output));
        } catch (IOException unreadable) {
            return false;
        }
    }

    @Override
    public synchronized void close() throws IOException {
        try (workspace) {
            if (state != null) {
                state.close();
            }
        }
    }
}
