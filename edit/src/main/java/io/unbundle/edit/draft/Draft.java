package io.unbundle.edit.draft;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.container.BundleFile;
import io.unbundle.container.Compression;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.edit.save.BundleSaver;
import io.unbundle.edit.save.CompressionCheck;
import io.unbundle.edit.save.FilledFile;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.internal.Attempt;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.model.ClassIds;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.StreamRange;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.TypeTree;
import io.unbundle.typetree.Value;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** One bundle or loose serialized file with the changes so far, which all kinds of import work on. */
public final class Draft {
    private final Build build;
    private final Bundle bundle;
    private final Runnable onChange;
    private final EntryDraft entries;
    private final Map<SerializedFile, FileDraft> files = new LinkedHashMap<>();
    private final RemovalCheck removals = new RemovalCheck(this);
    private final Map<Asset, Runnable> deferred = new LinkedHashMap<>();
    private final Set<Asset> changes = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private Compression compression;
    private boolean force;

    /** Whether objects or entries were added or replaced, which {@link #changes} does not show. */
    private boolean extended;

    public Draft(Build build, Bundle bundle, Runnable onChange) {
        this.build = build;
        this.bundle = bundle;
        this.onChange = onChange;
        compression = bundle.compression();
        entries = new EntryDraft(bundle);
        // What cannot be written is refused now, before anyone works on it.
        bundle.archive().ifPresentOrElse(this::copyOf, () -> bundle.files().forEach(this::editOf));
    }

    public Build build() {
        return build;
    }

    /** Puts costly work on an object off until that is read, replaced or saved. */
    public void defer(Asset asset, Runnable work) {
        deferred.putIfAbsent(asset, work);
        touch(asset);
    }

    private void catchUp(Asset asset) {
        Optional.ofNullable(deferred.remove(asset)).ifPresent(work -> naming(asset, work));
    }

    /** Tells whether an object is untouched, and some bytes are its streamed data. Unreadable data is not. */
    public boolean hasStream(Asset asset, ByteSource data) {
        return !changes.contains(asset) && Attempt.orElse(() -> ByteArrays.areEqual(asset.stream(), data), false);
    }

    public Value read(Asset asset) {
        catchUp(asset);
        return asset.locating(() -> asset.tree().read(editOf(asset.file()).bytesOf(asset), asset));
    }

    /** An object whose bytes come out the same is left alone, so that its blocks are. */
    public void change(Asset asset, UnaryOperator<Value> change) {
        Value before = read(asset);
        Value after = naming(asset, () -> change.apply(before));
        if (!ValueMerger.hasSameBytes(before, after)) {
            replaceBytes(asset, after.encoded());
        }
    }

    public void replaceBytes(Asset asset, ByteSource bytes) {
        catchUp(asset);
        editOf(asset.file()).replace(asset, bytes);
        touch(asset);
    }

    public void replaceStream(Asset asset, ByteSource data) {
        change(asset, value -> StreamDraft.withRange(value, old -> entries.store(asset, old, data, false)));
    }

    /** Stores an object's new streamed data in place of the old, if nothing else uses that, and returns its fields. */
    public Value withStream(Asset asset, Value value, ByteSource data) {
        return StreamDraft.withRange(value, old -> {
            if (hasStream(asset, data)) {
                return old;
            }
            boolean frees = !extended && entries.isOnlyUsedBy(asset, old);
            StreamRange range = entries.store(asset, old, data, frees);
            touch(asset);
            if (!frees) {
                noteStream(asset);
            }
            return range;
        });
    }

    /** Whoever takes something out of a build may need it to be gone. */
    private void noteStream(Asset asset) {
        if (asset.streamSize() > 0) {
            note(asset + ": its old data, " + asset.streamSize() + " bytes, stays unused in its stream file");
        }
    }

    public Reference addLike(Asset other, Object data) {
        Value value = naming(other, () -> read(other).with("", data));
        extended = true;
        return new Reference(0, editOf(other.file()).addLike(other, value.encoded()));
    }

    public Reference add(SerializedFile file, int classId, TypeNode tree, Object data) {
        if (classId == ClassIds.MONO_BEHAVIOUR || classId < 0) {
            throw new UsageException("an object of a script is added like another one of that script");
        }
        byte[] bytes = TypeTree.of(tree).encode(data, file::order);
        extended = true;
        return new Reference(0, editOf(file).add(classId, tree, ByteSource.of(bytes)));
    }

    public void remove(Asset asset) {
        catchUp(asset);
        editOf(asset.file()).remove(asset);
        touch(asset);
        removals.add(asset);
        noteStream(asset);
    }

    public void putEntry(String path, ByteSource data) {
        checkIsBundle();
        if (bundle.files().stream().anyMatch(file -> entries.pathOf(file).equals(path))) {
            throw new UsageException(path + " is a serialized file of " + bundle + "; edit its objects");
        }
        entries.put(path, data);
        extended = true;
        removals.keepStream(path);
    }

    public void removeEntry(String path) {
        checkIsBundle();
        entries.remove(path);
        removals.addStream(path);
        bundle.files().stream()
                .filter(file -> entries.pathOf(file).equals(path))
                .forEach(file -> file.assets().forEach(removals::add));
    }

    public void compression(Compression value) {
        checkIsBundle();
        compression = value;
    }

    public void force() {
        force = true;
    }

    public Bundle bundle() {
        return bundle;
    }

    public Set<Asset> changes() {
        return Collections.unmodifiableSet(changes);
    }

    public List<String> notes() {
        return List.copyOf(notes);
    }

    public boolean changesAnything() {
        return !changes.isEmpty() || extended || !removals.isEmpty() || compression != bundle.compression();
    }

    public void touch(Asset asset) {
        changes.add(asset);
        onChange.run();
    }

    /** Tells whether an object of the bundle has not been removed. */
    public boolean holds(Asset asset) {
        FileDraft file = files.get(asset.file());
        return isPresent(asset.file()) && (file == null || !file.isRemoved(asset));
    }

    public boolean isPresent(SerializedFile file) {
        return entries.has(entries.pathOf(file));
    }

    public boolean isForced() {
        return force;
    }

    public void note(String text) {
        notes.add(text);
    }

    public static <T> T naming(Asset asset, Supplier<T> work) {
        try {
            return asset.locating(work);
        } catch (UsageException e) {
            throw e.reason().startsWith(asset + ": ") ? e : e.at(asset);
        }
    }

    private FileDraft editOf(SerializedFile file) {
        if (!isPresent(file)) {
            throw new UsageException(file + " has been removed");
        }
        return files.computeIfAbsent(file, FileDraft::new);
    }

    private UnityFsWriter copyOf(BundleFile archive) {
        return Attempt.at(bundle.source(), () -> UnityFsWriter.copyOf(archive));
    }

    private void checkIsBundle() {
        if (bundle.archive().isEmpty()) {
            throw new UsageException(bundle + " is a loose serialized file, with no entries or compression");
        }
    }

    public static void naming(Asset asset, Runnable work) {
        naming(asset, () -> {
            work.run();
            return asset;
        });
    }

    /** Returns itself, if an object's file is one of its own that is still there. */
    public Draft owning(Asset asset) {
        editOf(asset.file());
        return this;
    }

    /** Opens a file of the build as it would be saved. */
    SerializedFile asSaved(SerializedFile file) {
        return files.containsKey(file) ? files.get(file).reopen() : file;
    }

    /** Refuses a compression that the game could not load. */
    public void checkCompression() {
        if (!force) {
            CompressionCheck.check(bundle, compression);
        }
    }

    /** Does all deferred work. */
    public void catchUp() {
        List.copyOf(deferred.keySet()).forEach(this::catchUp);
    }

    /** Settles the removals, which later changes might have mended, and returns what is to be written. */
    public BundleSaver.Changed finish(boolean unwrap) {
        removals.finish();
        return new BundleSaver.Changed(bundle, Attempt.at(bundle.source(), this::content), entries.sideFiles(), unwrap);
    }

    private FilledFile.Content content() {
        Map<String, ByteSource> rewritten = new HashMap<>();
        files.forEach((file, edit) -> rewritten.put(entries.pathOf(file), edit.write()));
        if (bundle.archive().isPresent()) {
            UnityFsWriter writer = entries.applyTo(copyOf(bundle.archive().get()), rewritten);
            return writer.compression(compression).threads(build::forEachIndex)::writeTo;
        }
        return FilledFile.Content.of(rewritten.values().stream()
                .findFirst()
                .orElseThrow(() -> new UnsupportedFormatException("it cannot be read, and so not be written")));
    }
}
