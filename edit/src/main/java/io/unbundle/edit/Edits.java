package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.edit.content.ContentImporter;
import io.unbundle.edit.content.FolderImporter;
import io.unbundle.edit.draft.Draft;
import io.unbundle.edit.json.JsonImporter;
import io.unbundle.edit.picture.SpriteFitter;
import io.unbundle.edit.picture.TexturePainter;
import io.unbundle.edit.save.BundleSaver;
import io.unbundle.edit.save.Destination;
import io.unbundle.error.UsageException;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Changes to any number of a build's bundles, which are saved together: all files are written, or none. Each bundle has
 * an {@link Edit}, whose rules hold here too. Use it from one thread.
 *
 * <pre>{@code
 * Edits edits = Edits.of(build);
 * edits.importFolder(Path.of("extracted"));
 * edits.saveInto(Path.of("mod"));
 * }</pre>
 */
public final class Edits {
    final SpriteFitter fitter;
    final TexturePainter painter;
    private final Build build;
    private final List<Bundle> bundles;
    private final Map<Bundle, Edit> edits = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    private boolean force;

    private Edits(Build build, List<Bundle> bundles) {
        this.build = build;
        this.bundles = List.copyOf(bundles);
        fitter = new SpriteFitter(
                build, bundle -> mayChange(bundle) ? Optional.of(edit(bundle).draft) : Optional.empty());
        painter = new TexturePainter(fitter);
    }

    /** Starts changes to a build. */
    public static Edits of(Build build) {
        return new Edits(build, build.bundles());
    }

    /** Starts changes to some bundles of a build. Its others are only read. */
    public static Edits of(Build build, List<Bundle> bundles) {
        return new Edits(build, bundles);
    }

    /**
     * Returns the edit of an object's bundle. Save it through this object.
     *
     * @throws UsageException if that bundle is only read
     */
    public Edit edit(Asset asset) {
        Bundle bundle = build.bundleOf(asset);
        if (!mayChange(bundle)) {
            throw new UsageException(asset + " would have to change, and " + bundle + " is only read");
        }
        return edit(bundle);
    }

    private Draft draftOf(Asset asset) {
        return edit(asset).draft;
    }

    private boolean mayChange(Bundle bundle) {
        return edits.containsKey(bundle) || bundles.contains(bundle);
    }

    /** Returns the edit of a bundle. Save it through this object. */
    public Edit edit(Bundle bundle) {
        Edit edit =
                edits.computeIfAbsent(bundle, absent -> new Edit(this, new Draft(build, bundle, fitter::lookAgain)));
        return force ? edit.force() : edit;
    }

    /** Calls {@link Edit#force} on all edits, present and future. */
    public Edits force() {
        force = true;
        edits.values().forEach(Edit::force);
        return this;
    }

    /**
     * Gives an object a file as {@link Edit#replaceContent} does, also where the textures, sprites and font assets that
     * must follow lie in other bundles.
     */
    public Edits replaceContent(Asset asset, byte[] file) {
        new ContentImporter(this::draftOf, painter).replace(asset, file);
        return this;
    }

    /**
     * Gives an object a picture as {@link Edit#replaceImage} does, also where its texture or sprites lie in other
     * bundles. Without a format, the texture keeps its own.
     */
    public Edits replaceImage(Asset asset, byte[] picture, Optional<TextureFormat> format) {
        painter.replaceImage(this::draftOf, asset, picture, format.orElse(null));
        return this;
    }

    /**
     * Applies edited JSON: rows of {@code dump --json}, or one object's fields as extraction writes them. If one row is
     * refused, none is applied.
     *
     * @param owner the object that such fields are for; without one, the file must lie in the folder of its extraction
     * @return the objects that differ from before
     * @throws UsageException if the file cannot be read, or a row does not fit its object or is out of date
     */
    public List<Asset> applyJson(Path file, Optional<Asset> owner) {
        return new JsonImporter(build, bundles, this::draftOf, notes::add).apply(file, owner);
    }

    /**
     * Applies the files that were edited in an output folder of an extraction from this build.
     *
     * @return the file of each object that differs from before
     * @throws UsageException if a file cannot be imported, or its object has changed since; do not save after that
     */
    public Map<Asset, Path> importFolder(Path folder) {
        return fitter.after(() -> new FolderImporter(build, this::draftOf, painter, notes::add).run(folder));
    }

    /** Returns the edits that change something, after fitting sprites and atlases to their textures' new pictures. */
    public List<Edit> changed() {
        fitter.settle();
        return edits.values().stream()
                .filter(edit -> edit.draft.changesAnything())
                .toList();
    }

    /** Returns what a user should be told of the changes so far and of saving them. */
    public List<String> notes() {
        List<String> all = new ArrayList<>();
        edits.values().forEach(edit -> all.addAll(edit.notes()));
        all.addAll(notes);
        return all;
    }

    /** Writes the changed files into a folder, at their paths below what was opened, as {@link Edit#saveAs} would. */
    public List<Saved> saveInto(Path folder, CopyOption... options) {
        return save(changed(), Destination.folder(folder, options), notes::add);
    }

    /** Saves as {@link Edit#saveAs} does if all changes lie in one file on disk, and else as {@link #saveInto} does. */
    public List<Saved> saveAs(Path output, CopyOption... options) {
        long files = changed().stream().map(Edit::outputKey).distinct().count();
        return files > 1 ? saveInto(output, options) : save(changed(), Destination.file(output, options), notes::add);
    }

    /** Replaces the changed files, as {@link Edit#saveInPlace} would. */
    public List<Saved> saveInPlace() {
        return save(changed(), Destination.inPlace(), notes::add);
    }

    List<Saved> save(List<Edit> changed, Destination destination, Consumer<String> remarks) {
        boolean isForced = force || changed.stream().anyMatch(edit -> edit.draft.isForced());
        List<BundleSaver.Written> written =
                BundleSaver.save(build, changed.stream().map(Edit::finish).toList(), destination, isForced, remarks);
        changed.forEach(edit -> edit.savedTo(destination));
        return written.stream().map(Saved::of).toList();
    }
}
