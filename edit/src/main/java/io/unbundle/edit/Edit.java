package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.container.Compression;
import io.unbundle.edit.content.ContentImporter;
import io.unbundle.edit.draft.Draft;
import io.unbundle.edit.json.JsonImporter;
import io.unbundle.edit.json.JsonInput;
import io.unbundle.edit.save.BundleSaver;
import io.unbundle.edit.save.Destination;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.io.ByteSource;
import io.unbundle.model.TextAsset;
import io.unbundle.model.TextureFormat;
import io.unbundle.ondisk.StoredFile;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.Value;
import java.io.UncheckedIOException;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Changes to one bundle or loose serialized file of an open build, which are saved as a new file. What was not changed
 * keeps its bytes. The build goes on showing the original, and must stay open until the edit is saved. Use it from
 * one thread.
 *
 * <pre>{@code
 * Asset items = build.find("assets/data/items.asset").get(0);
 * Saved saved = Edit.of(build, items).set(items, "items[0].price", 99).saveAs(Path.of("out/data"));
 * }</pre>
 *
 * <p>A change that does not fit is a {@link UsageException} that names the object and the field, and leaves the edit
 * as it was. So is any call for an object that has been removed, or that lies in another bundle. An object that cannot
 * be read is an {@link UnbundleException}.
 */
public final class Edit {
    final Draft draft;
    private final Edits group;
    private boolean unwrap;
    private boolean originalReplaced;

    Edit(Edits group, Draft draft) {
        this.group = group;
        this.draft = draft;
    }

    /**
     * Starts an edit of a bundle or loose serialized file.
     *
     * @throws UnsupportedFormatException if its format cannot be written
     */
    public static Edit of(Build build, Bundle bundle) {
        return Edits.of(build, List.of(bundle)).edit(bundle);
    }

    /**
     * Starts an edit of the bundle or loose serialized file that holds an object.
     *
     * @throws UnsupportedFormatException if its format cannot be written
     */
    public static Edit of(Build build, Asset asset) {
        return of(build, build.bundleOf(asset.file()));
    }

    /** Returns what is being edited. */
    public Bundle bundle() {
        return draft.bundle();
    }

    /** Reads an object with the changes made so far. */
    public Value read(Asset asset) {
        return draft.read(asset);
    }

    /**
     * Sets the field at a path such as {@code m_Items[2].price} to data of the forms that {@link Value#with} takes.
     *
     * @throws UsageException if there is no such field, or the data does not fit it
     */
    public Edit set(Asset asset, String path, Object data) {
        draft.change(asset, value -> value.with(path, data));
        return this;
    }

    /** Sets a field from what a user typed: a string takes the text as it is, and anything else takes it as JSON. */
    public Edit setFromText(Asset asset, String path, String text) {
        draft.change(asset, value -> value.with(path, JsonInput.parse(value, path, text)));
        return this;
    }

    /** Gives an object all fields of a value, such as a copy from {@link Value#with}. */
    public Edit replace(Asset asset, Value value) {
        return set(asset, "", value);
    }

    /** Gives an object other bytes, which are not checked, and are read only when saving. It needs no layout. */
    public Edit replaceBytes(Asset asset, ByteSource bytes) {
        draft.replaceBytes(asset, bytes);
        return this;
    }

    /**
     * Gives an object other streamed data, which is appended to its stream entry. Where the stream is a file of its
     * own, a new one is saved beside the output. Fields that describe the data, such as a width, are yours to set.
     *
     * @throws UsageException if the object has no streamed data
     */
    public Edit replaceStream(Asset asset, ByteSource data) {
        draft.replaceStream(asset, data);
        return this;
    }

    /**
     * Gives a TextAsset the bytes of another file, as they are.
     *
     * @throws UsageException if the object is of another class
     */
    public Edit replaceText(Asset asset, byte[] content) {
        if (!asset.is(TextAsset.TYPE)) {
            throw new UsageException(asset + " is not a TextAsset");
        }
        return set(asset, "m_Script", content);
    }

    /**
     * Gives an object the content of a standard file: PNG, JPEG or KTX2 for a texture, PNG or JPEG for a sprite, WAV or
     * Ogg Vorbis for an AudioClip, and the file itself for a font, a video or a TextAsset. Content that it has already
     * changes nothing.
     *
     * @throws UsageException if the class has no standard file, or the file is damaged or does not fit the object
     */
    public Edit replaceContent(Asset asset, byte[] file) {
        new ContentImporter(draft::owning, group.painter).replace(asset, file);
        return this;
    }

    /**
     * Gives a Texture2D or Sprite the picture of a PNG or JPEG file. The texture keeps its format if that can be
     * encoded, its colour space, its mip levels and its stream, and with a JPEG its transparency. When the edit is
     * saved, its sprites are scaled to another size, unless you have moved them, and their outlines are widened for new
     * art. Where that cannot be done, as for sprites in another bundle, which need {@link Edits}, saving is refused
     * unless {@link #force} is called.
     *
     * @throws UsageException if the object is of another class, or the picture is damaged or does not fit the sprite's
     *     place
     */
    public Edit replaceImage(Asset asset, byte[] picture) {
        group.painter.replaceImage(draft::owning, asset, picture, null);
        return this;
    }

    /**
     * Gives a Texture2D or Sprite a picture as {@link #replaceImage(Asset, byte[])} does, in a format of your choice.
     *
     * @throws UsageException if the format has no encoder, or does not fit the picture's size
     */
    public Edit replaceImage(Asset asset, byte[] picture, TextureFormat format) {
        group.painter.replaceImage(draft::owning, asset, picture, format);
        return this;
    }

    /**
     * Returns the objects that were changed or removed, and the sprites that were painted into its textures. Sprites
     * and atlases that follow a new picture of their texture are among them after saving, or {@link Edits#changed}.
     */
    public Set<Asset> changes() {
        return draft.changes();
    }

    /** Returns what a user should be told of the changes so far and of saving them, such as a new texture format. */
    public List<String> notes() {
        return draft.notes();
    }

    /**
     * Applies the rows of a file that {@code dump --json} wrote and someone has edited. Fields that did not change keep
     * their bytes. If one row is refused, none is applied.
     *
     * @return the objects that differ from before
     * @throws UsageException if the file cannot be read, or a row does not fit its object or is out of date
     */
    public List<Asset> applyDump(Path file) {
        return new JsonImporter(draft.build(), List.of(bundle()), draft::owning, draft::note)
                .apply(file, Optional.empty());
    }

    /**
     * Adds an object of the same class and script as another, to that one's file. To load it by a path, add the
     * reference to the AssetBundle's {@code m_Container} and {@code m_PreloadTable}.
     *
     * @param data all its fields, in any form that {@link Value#with} takes
     * @return the reference by which the objects of that file name it
     */
    public Reference addLike(Asset other, Object data) {
        return draft.addLike(other, data);
    }

    /**
     * Adds an object of an engine class, which the file need not have yet. Fields left out are zero or empty.
     *
     * @param tree the class's layout in the file's release, as from {@code BuiltInLayouts} or another file
     * @return the reference by which the objects of that file name it
     * @throws UsageException if the class is that of scripts, or the file has another layout for it
     */
    public Reference add(SerializedFile file, int classId, TypeNode tree, Object data) {
        return draft.add(file, classId, tree, data);
    }

    /**
     * Removes an object, also from its bundle's container and preload tables. Saving is refused while any other object
     * refers to it, in the build or in a bundle nearby, unless {@link #force} is called. Its streamed data stays where
     * it is.
     */
    public Edit remove(Asset asset) {
        draft.remove(asset);
        return this;
    }

    /**
     * Adds an entry to the bundle, or replaces one that holds no objects. Its bytes are read only when saving.
     *
     * @throws UsageException if the entry is a serialized file, or a loose file is being edited
     */
    public Edit putEntry(String path, ByteSource data) {
        draft.putEntry(path, data);
        return this;
    }

    /**
     * Removes an entry of the bundle. Saving is refused while its objects or data are in use, as for an object.
     *
     * @throws UsageException if there is no such entry
     */
    public Edit removeEntry(String path) {
        draft.removeEntry(path);
        return this;
    }

    /**
     * Allows what the game may not load, or may show wrongly: references to nothing, a picture that is cut off, a font
     * whose font assets cannot be cleared, JSON whose object has changed, a compression that the player lacks, and a
     * bundle that does not match its catalog.
     */
    public Edit force() {
        draft.force();
        return this;
    }

    /** Makes {@link #saveAs} write a plain file, whatever the input lay in. Encrypted input needs this. */
    public Edit unwrap() {
        unwrap = true;
        return this;
    }

    /**
     * Sets the compression of a bundle. By default it stays, and with LZ4 so do the blocks that no change touches.
     *
     * @throws UsageException if a loose file is being edited
     */
    public Edit compression(Compression value) {
        draft.compression(value);
        return this;
    }

    /**
     * Writes the result to a file that is none of the build's own, in the wrapping that it had, and makes its folder.
     * For an APK or other zip, the output is a folder of the changed entries. Catalogs and manifests that list the
     * bundle are written beside it with the new CRC and size. All files appear, or none. A file with other bytes is
     * replaced only if {@link java.nio.file.StandardCopyOption#REPLACE_EXISTING} is given, and never if it is
     * read-only.
     *
     * @throws UsageException if a file is in the way, or a change needs {@link #force}
     * @throws UnbundleException if the bundle does not match its catalog or manifest and is not forced, or needs {@link
     *     #unwrap}
     * @throws UncheckedIOException if a file cannot be written
     */
    public Saved saveAs(Path output, CopyOption... options) {
        return group.save(List.of(this), Destination.file(output, options), draft::note)
                .get(0);
    }

    /**
     * Replaces the original and updates its catalogs and manifests, each with its permissions. A symbolic link stays a
     * link. Afterwards the build is out of date, so close it. It refuses what {@link #saveAs} refuses.
     *
     * @throws UnbundleException if the bundle lies in an APK, or a file has changed since it was read
     * @throws IllegalStateException if it has been saved in place before
     */
    public Saved saveInPlace() {
        return group.save(List.of(this), Destination.inPlace(), draft::note).get(0);
    }

    /** Returns what stands for the file that it is saved into. */
    Object outputKey() {
        Optional<Path> holder = StoredFile.of(bundle()).holder();
        return unwrap || holder.isEmpty() ? this : holder.get();
    }

    /** Runs the last checks, and returns what is to be written. */
    BundleSaver.Changed finish() {
        if (originalReplaced) {
            throw new IllegalStateException(bundle() + " has been replaced; open it again");
        }
        draft.checkCompression();
        draft.catchUp();
        group.fitter.check(draft);
        return draft.finish(unwrap);
    }

    void savedTo(Destination destination) {
        originalReplaced = destination.isInPlace();
    }
}
