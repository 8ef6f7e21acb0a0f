package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.container.BundleFile;
import io.unbundle.container.Compression;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.io.ByteSource;
import io.unbundle.model.ClassIds;
import io.unbundle.model.TextAsset;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.StreamRange;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.TypeTree;
import io.unbundle.typetree.Value;
import java.nio.file.CopyOption;
import java.nio.file.Path;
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
import org.jspecify.annotations.Nullable;

/**
 * Changes to one bundle or loose serialized file of an open build, which are saved as a new file. What was not changed
 * keeps its bytes. The build goes on showing the original, and must stay open until the edit is saved. For one thread.
 *
 * <pre>{@code
 * Asset items = build.find("assets/data/items.asset").get(0);
 * Saved saved = Edit.of(build, items).set(items, "items[0].price", 99).saveAs(Path.of("out/data"));
 * }</pre>
 *
 * <p>A change that does not fit is an {@link UsageException} that names the object and the field, and leaves
 * the edit as it was. A format that cannot be written is an {@link UnsupportedFormatException}.
 */
public final class Edit {

    private final Build build;
    private final Bundle bundle;
    private final EntryEdit entries;
    private final Map<SerializedFile, FileEdit> files = new LinkedHashMap<>();
    private final Removals removals = new Removals();
    private final Repaints repaints;
    private final Followers followers;
    private final Set<Asset> changes = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private Compression compression;
    private boolean force;
    private boolean unwrap;
    private boolean originalReplaced;

    /** Whether objects or entries were added or replaced, which {@link #changes} does not show. */
    private boolean extended;

    /** @param shared those of all bundles that are changed together, unless this one is changed alone */
    Edit(Build build, Bundle bundle, @Nullable Followers shared) {
        this.build = build;
        this.bundle = bundle;
        followers = shared != null
                ? shared
                : new Followers(build, other -> other.equals(bundle) ? Optional.of(this) : Optional.empty());
        compression = bundle.compression();
        entries = new EntryEdit(bundle);
        repaints = new Repaints(this, build::forEachIndex);
        // What cannot be written is refused now, before anyone works on it.
        bundle.archive().ifPresentOrElse(this::copyOf, () -> bundle.files().forEach(this::editOf));
    }

    /** Starts an edit of a bundle or loose serialized file. */
    public static Edit of(Build build, Bundle bundle) {
        return new Edit(build, bundle, null);
    }

    /** Starts an edit of the bundle or loose serialized file that holds an object. */
    public static Edit of(Build build, Asset asset) {
        return of(build, build.bundleOf(asset.file()));
    }

    /** Returns what is being edited. */
    public Bundle bundle() {
        return bundle;
    }

    /** Reads an object with the changes made so far. */
    public Value read(Asset asset) {
        repaints.finish(asset);
        try {
            return asset.tree().read(editOf(asset.file()).bytesOf(asset), asset);
        } catch (UnbundleException e) {
            throw e.at(asset.location());
        }
    }

    /** Sets the field at a path such as {@code m_Items[2].price} to data of the forms that {@link Value#with} takes. */
    public Edit set(Asset asset, String path, Object data) {
        return change(asset, value -> value.with(path, data));
    }

    /** Sets a field from what a user typed: a string takes the text as it is, and anything else takes it as JSON. */
    public Edit setFromText(Asset asset, String path, String text) {
        return change(asset, value -> value.with(path, isString(value, path) ? text : Json.parse(path, text)));
    }

    /** A field that is absent is the caller's mistake here, and says nothing about the file. */
    private static boolean isString(Value value, String path) {
        try {
            return value.at(path).kind() == Value.Kind.STRING;
        } catch (UnsupportedFormatException e) {
            throw new UsageException(e.reason(), e);
        }
    }

    /** Gives an object all fields of a value, such as a copy from {@link Value#with}. */
    public Edit replace(Asset asset, Value value) {
        return set(asset, "", value);
    }

    /** Gives an object other bytes, which are not checked, and are read only when saving. It needs no layout. */
    public Edit replaceBytes(Asset asset, ByteSource bytes) {
        repaints.finish(asset);
        editOf(asset.file()).replace(asset, bytes);
        touch(asset);
        return this;
    }

    /**
     * Gives an object other streamed data, which is appended to its stream entry. Where the stream is a file of its
     * own, a new one is saved beside the output. Fields that describe the data, such as a width, are yours to set.
     */
    public Edit replaceStream(Asset asset, ByteSource data) {
        return change(asset, value -> StreamEdit.withRange(value, old -> entries.store(asset, old, data, false)));
    }

    /** Stores an object's new streamed data in place of the old, if nothing else uses that, and returns its fields. */
    Value withStream(Asset asset, Value value, ByteSource data) {
        return StreamEdit.withRange(value, old -> {
            if (!changes.contains(asset) && Unchanged.isStreamOf(asset, data)) {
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

    /** Gives a TextAsset the bytes of another file, as they are. */
    public Edit replaceText(Asset asset, byte[] content) {
        if (!asset.is(TextAsset.TYPE)) {
            throw new UsageException(asset + " is not a TextAsset");
        }
        return set(asset, "m_Script", content);
    }

    /**
     * Gives an object the content of a standard file: PNG, JPEG or KTX2 for a texture, PNG or JPEG for a sprite, WAV
     * or Ogg Vorbis for an AudioClip, and the file itself for a font, a video or a TextAsset. Content that it has
     * already changes nothing.
     */
    public Edit replaceContent(Asset asset, byte[] file) {
        new Contents(build, this::ownerOf).replace(asset, file);
        return this;
    }

    /**
     * Gives a Texture2D or Sprite the picture of a PNG or JPEG file. The texture keeps its format if that can be
     * encoded, its colour space, its mip levels and its stream, and with a JPEG its transparency. When the edit is
     * saved, its sprites are scaled to another size, unless you have moved them, and their outlines are widened for new
     * art. Where that cannot be done, as for sprites in another bundle, which need {@link Edits}, saving is refused
     * unless {@link #force} is called.
     */
    public Edit replaceImage(Asset asset, byte[] picture) {
        new Contents(build, this::ownerOf).replaceImage(asset, picture, null);
        return this;
    }

    /** Does the same, and encodes the texture in a format of your choice. */
    public Edit replaceImage(Asset asset, byte[] picture, TextureFormat format) {
        new Contents(build, this::ownerOf).replaceImage(asset, picture, format);
        return this;
    }

    private Edit ownerOf(Asset asset) {
        editOf(asset.file());
        return this;
    }

    /**
     * Returns the objects that were changed or removed, and the sprites that were painted into its textures. Sprites
     * and atlases that follow a new picture of their texture are among them after saving, or {@link Edits#changed}.
     */
    public Set<Asset> changes() {
        return Collections.unmodifiableSet(changes);
    }

    boolean changesAnything() {
        return !changes.isEmpty() || extended || !removals.isEmpty() || compression != bundle.compression();
    }

    void touch(Asset asset) {
        changes.add(asset);
        followers.lookAgain();
    }

    /** Tells whether an object of the bundle has not been removed. */
    boolean holds(Asset asset) {
        FileEdit file = files.get(asset.file());
        return isPresent(asset.file()) && (file == null || !file.isRemoved(asset));
    }

    Followers followers() {
        return followers;
    }

    Repaints repaints() {
        return repaints;
    }

    boolean isForced() {
        return force;
    }

    boolean unwraps() {
        return unwrap;
    }

    /** Whoever takes something out of a build may need it to be gone. */
    private void noteStream(Asset asset) {
        if (asset.streamSize() > 0) {
            note(asset + ": its old data, " + asset.streamSize() + " bytes, stays unused in its stream file");
        }
    }

    /** Returns what a user should be told of the changes so far and of saving them, such as a new texture format. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    void note(String text) {
        notes.add(text);
    }

    /**
     * Applies the rows of a file that {@code dump --json} wrote and someone has edited. Fields that did not change
     * keep their bytes. If one row is refused, none is applied.
     *
     * @return the objects that differ from before
     */
    public List<Asset> applyDump(Path file) {
        return new DumpRows(build, List.of(bundle), this::ownerOf, this::note).apply(file, Optional.empty());
    }

    /**
     * Adds an object of the same class and script as another, to that one's file. To load it by a path, add the
     * reference to the AssetBundle's {@code m_Container} and {@code m_PreloadTable}.
     *
     * @param data all its fields, in any form that {@link Value#with} takes
     * @return the reference by which the objects of that file name it
     */
    public Reference addLike(Asset other, Object data) {
        Value value = naming(other, () -> read(other).with("", data));
        extended = true;
        return new Reference(0, editOf(other.file()).addLike(other, value.encoded()));
    }

    /**
     * Adds an object of an engine class, which the file need not have yet. Fields left out are zero or empty.
     *
     * @param tree the class's layout in the file's release, as from {@code BuiltInLayouts} or another file
     * @return the reference by which the objects of that file name it
     */
    public Reference add(SerializedFile file, int classId, TypeNode tree, Object data) {
        if (classId == ClassIds.MONO_BEHAVIOUR || classId < 0) {
            throw new UsageException("an object of a script is added like another one of that script");
        }
        byte[] bytes = TypeTree.of(tree).encode(data, file::order);
        extended = true;
        return new Reference(0, editOf(file).add(classId, tree, ByteSource.of(bytes)));
    }

    /**
     * Removes an object, also from its bundle's container and preload tables. Saving is refused while any other object
     * refers to it, in the build or in a bundle nearby, unless {@link #force} is called. Its streamed data stays where it is.
     */
    public Edit remove(Asset asset) {
        repaints.finish(asset);
        editOf(asset.file()).remove(asset);
        touch(asset);
        removals.add(asset);
        noteStream(asset);
        return this;
    }

    /** Adds an entry to the bundle, or replaces one that holds no objects. Its bytes are read only when saving. */
    public Edit putEntry(String path, ByteSource data) {
        checkIsBundle();
        if (bundle.files().stream().anyMatch(file -> entries.pathOf(file).equals(path))) {
            throw new UsageException(path + " is a serialized file of " + bundle + "; edit its objects");
        }
        entries.put(path, data);
        extended = true;
        removals.keepStream(path);
        return this;
    }

    /** Removes an entry of the bundle. Saving is refused while its objects or data are in use, as for an object. */
    public Edit removeEntry(String path) {
        checkIsBundle();
        entries.remove(path);
        removals.addStream(path);
        bundle.files().stream()
                .filter(file -> entries.pathOf(file).equals(path))
                .forEach(file -> file.assets().forEach(removals::add));
        return this;
    }

    /**
     * Allows what the game may not load, or may show wrongly: references to nothing, a picture that is cut off, a font
     * whose font assets cannot be cleared, JSON whose object has changed, a compression that the player lacks, and a
     * bundle that does not match its catalog.
     */
    public Edit force() {
        force = true;
        return this;
    }

    /** Makes {@link #saveAs} write a plain file, whatever the input lay in. Encrypted input needs this. */
    public Edit unwrap() {
        unwrap = true;
        return this;
    }

    /** Sets the compression of a bundle; by default it stays, and with LZ4 so do the blocks that no change touches. */
    public Edit compression(Compression value) {
        checkIsBundle();
        compression = value;
        return this;
    }

    /**
     * Writes the result to a file that is none of the build's own, in the wrapping that it had, and makes its folder. For
     * an APK or other zip, the output is a folder of the changed entries. Catalogs and manifests that list the bundle are
     * written beside it with the new CRC and size. All files appear, or none. A file with other bytes
     * is replaced only if {@link java.nio.file.StandardCopyOption#REPLACE_EXISTING} is given, and never if it is
     * read-only. A bundle that does not match its catalog or manifest is refused, unless {@link #force} is called.
     */
    public Saved saveAs(Path output, CopyOption... options) {
        return save(Destination.file(output, options));
    }

    /**
     * Replaces the original and updates its catalogs and manifests, each with its permissions. A symbolic link stays a
     * link. It is refused inside an APK, and if a file is read-only or has changed since it was read. Afterwards the build
     * is out of date: close it.
     */
    public Saved saveInPlace() {
        return save(Destination.inPlace());
    }

    private Saved save(Destination destination) {
        Saved saved = Saving.save(build, List.of(finish()), destination, force, this::note)
                .get(0);
        savedTo(destination);
        return saved;
    }

    void savedTo(Destination destination) {
        originalReplaced = destination.isInPlace();
    }

    /** Runs the last checks, and returns what is to be written. */
    Saving.Changed finish() {
        if (originalReplaced) {
            throw new IllegalStateException(bundle + " has been replaced; open it again");
        }
        if (!force) {
            Loadable.check(bundle, compression);
        }
        repaints.finishAll();
        new LastChecks(build, this, removals, files).run();
        try {
            Output.Content content = bundle.archive().isPresent()
                    ? writer()::writeTo
                    : Output.Content.of(rewritten().values().stream()
                            .findFirst()
                            .orElseThrow(
                                    () -> new UnsupportedFormatException("it cannot be read, and so not be written")));
            return new Saving.Changed(bundle, content, entries.sideFiles(), unwrap);
        } catch (UnbundleException e) {
            throw e.at(bundle.source());
        }
    }

    /** Returns a writer of the bundle as it is now. */
    UnityFsWriter writer() {
        return entries.applyTo(copyOf(bundle.archive().orElseThrow()), rewritten())
                .compression(compression)
                .threads(build::forEachIndex);
    }

    private Map<String, ByteSource> rewritten() {
        Map<String, ByteSource> rewritten = new HashMap<>();
        files.forEach((file, edit) -> rewritten.put(entries.pathOf(file), edit.write()));
        return rewritten;
    }

    boolean isPresent(SerializedFile file) {
        return entries.has(entries.pathOf(file));
    }

    /** An object whose bytes come out the same is left alone, so that its blocks are. */
    Edit change(Asset asset, UnaryOperator<Value> change) {
        Value before = read(asset);
        Value after = naming(asset, () -> change.apply(before));
        return Unchanged.hasSameBytes(before, after) ? this : replaceBytes(asset, after.encoded());
    }

    static <T> T naming(Asset asset, Supplier<T> work) {
        try {
            return work.get();
        } catch (UsageException e) {
            throw e.reason().startsWith(asset + ": ") ? e : e.at(asset);
        } catch (UnbundleException e) {
            throw e.at(asset.location());
        }
    }

    private FileEdit editOf(SerializedFile file) {
        if (!isPresent(file)) {
            throw new UsageException(file + " has been removed");
        }
        return files.computeIfAbsent(file, FileEdit::new);
    }

    private UnityFsWriter copyOf(BundleFile archive) {
        try {
            return UnityFsWriter.copyOf(archive);
        } catch (UnbundleException e) {
            throw e.at(bundle.source());
        }
    }

    private void checkIsBundle() {
        if (bundle.archive().isEmpty()) {
            throw new UsageException(bundle + " is a loose serialized file, with no entries or compression");
        }
    }
}
