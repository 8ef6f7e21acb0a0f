package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.Problem;
import io.unbundle.edit.Destination.Target;
import io.unbundle.edit.Staging.Made;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.io.ByteSource;
import io.unbundle.ondisk.CatalogChange;
import io.unbundle.ondisk.CatalogFinder;
import io.unbundle.ondisk.InputFiles;
import io.unbundle.ondisk.ListedSums;
import io.unbundle.ondisk.SplitParts;
import io.unbundle.ondisk.StoredFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Saves changed bundles with their wrappings and the lists that have their CRCs, all or none. */
final class Saving implements AutoCloseable {

    private final CatalogFinder lists;
    private final Destination destination;
    private final Staging staging;
    private final Rewrapper rewrapper;
    private final CatalogUpdate catalogs;
    private final ManifestUpdate manifests;
    private final Consumer<String> notes;
    private final List<Staged> staged = new ArrayList<>();

    /**
     * A bundle as it is to be written.
     *
     * @param streams new stream files that belong beside it, by name
     * @param unwrap whether it becomes a plain file, whatever it lay in
     */
    record Changed(Bundle bundle, Output.Content content, Map<String, ByteSource> streams, boolean unwrap) {}

    /** @param left the lists that keep the CRC which they had for it */
    private record Staged(Bundle bundle, Path output, long size, long crc, List<ExpectedCrc> left) {}

    Saving(Build build, CatalogFinder lists, Destination destination, boolean force, Consumer<String> notes) {
        this.lists = lists;
        this.destination = destination;
        this.notes = notes;
        staging = new Staging(destination.outputs());
        rewrapper = new Rewrapper(build, destination, staging, notes);
        catalogs = new CatalogUpdate(
                build,
                lists,
                destination,
                rewrapper,
                staging.pool(),
                catalog -> new CatalogChange(build, catalog, force, notes));
        manifests = new ManifestUpdate(lists, destination, rewrapper, notes);
    }

    /** Saves edits. A bundle that does not match its lists, or a list that cannot be read, stops them unless forced. */
    static List<Saved> save(
            Build build, List<Changed> bundles, Destination destination, boolean force, Consumer<String> notes) {
        Consumer<Problem> unreadable = problem -> {
            if (!force) {
                throw new CorruptDataException(
                                problem.reason() + "; it may hold a CRC that must change, and would be left as it is")
                        .with(Remedy.FORCE)
                        .at(problem.location());
            }
            build.report(problem);
        };
        try (CatalogFinder lists = new CatalogFinder(build, unreadable);
                Saving saving = new Saving(build, lists, destination, force, notes)) {
            for (Changed changed : bundles) {
                Bundle bundle = changed.bundle;
                ListedSums.of(bundle, lists).findMismatch(bundle::crc).ifPresent(mismatch -> {
                    if (!force) {
                        throw new CorruptDataException(mismatch + "; restore it")
                                .with(Remedy.FORCE)
                                .at(bundle.source());
                    }
                    notes.accept(bundle.source() + ": " + mismatch + "; it is taken as it is");
                });
            }
            boolean hasEarlierOutput = destination.isExistingFolder();
            bundles.forEach(saving::add);
            if (hasEarlierOutput) {
                build.bundles().forEach(saving::watch);
            }
            return saving.commit(false);
        }
    }

    void add(Changed changed) {
        try {
            boolean isPlain = InputFiles.plainFileOf(changed.bundle).isPresent();
            staged.add(changed.unwrap && !isPlain ? unwrapped(changed) : wrapped(changed));
        } catch (UnbundleException e) {
            throw e.at(changed.bundle.source());
        }
    }

    /** Takes a bundle that has been written already, with the CRC that it had, so that only its catalogs change. */
    void addWritten(Saved saved) {
        Bundle bundle = saved.original();
        Made made = new Made(staging.pool().open(saved.output()), saved.crc());
        staged.add(new Staged(bundle, saved.output(), saved.size(), saved.crc(), catalogs.add(bundle, made)));
    }

    /** An earlier edit may have written this bundle's lists into the output folder, and have been taken back since. */
    private void watch(Bundle bundle) {
        if (bundle.archive().isPresent() && StoredFile.isWritable(bundle)) {
            catalogs.watch(bundle);
            manifests.watch(bundle);
        }
    }

    /** @param allCatalogs whether a catalog whose numbers stay is copied too */
    List<Saved> commit(boolean allCatalogs) {
        staging.lock(catalogs.targets());
        catalogs.stage(allCatalogs);
        manifests.restoreAbandoned();
        rewrapper.finish();
        staging.commit();
        return staged.stream().map(this::resultOf).toList();
    }

    /** Returns where a bundle lies, unless its copy would lack something that its player may expect. */
    static StoredFile writable(Bundle bundle) {
        if (StoredFile.isWritable(bundle)) {
            return StoredFile.of(bundle);
        }
        String state =
                StoredFile.isEncrypted(bundle) ? "has Unity China encryption" : "is encrypted or among other bytes";
        throw refusal(bundle, "it " + state + ", which cannot be written");
    }

    private static RuntimeException refusal(Bundle bundle, String reason) {
        return new UnsupportedFormatException(reason).with(Remedy.UNWRAP).at(bundle.source());
    }

    private Staged unwrapped(Changed changed) {
        Bundle bundle = changed.bundle;
        if (!destination.isFile()) {
            writable(bundle);
            throw refusal(bundle, "a plain file never takes the place of a wrapped one");
        }
        Target target = destination.unwrapped();
        Made made = rewrapper.write(target, bundle, changed.content);
        changed.streams.forEach((name, data) -> rewrapper.write(target.sibling(name), bundle, Output.Content.of(data)));
        return new Staged(
                bundle,
                target.path(),
                made.bytes().size(),
                made.crc(),
                ListedSums.of(bundle, lists).ofData());
    }

    private Staged wrapped(Changed changed) {
        Bundle bundle = changed.bundle;
        StoredFile place = writable(bundle);
        if (place.isInZip()) {
            noteZip(place, bundle);
        }
        Made made = rewrapper.put(place, bundle, changed.content);
        changed.streams.forEach((name, data) -> rewrapper.putBeside(place, name, bundle, data));
        List<ExpectedCrc> left = new ArrayList<>();
        if (bundle.archive().isPresent()) {
            left.addAll(catalogs.add(bundle, made));
            manifests.stage(bundle, made.crc()).ifPresent(left::add);
        }
        return new Staged(
                bundle, rewrapper.holderOf(place, bundle).path(), made.bytes().size(), made.crc(), left);
    }

    private void noteZip(StoredFile place, Bundle bundle) {
        if (destination.isInPlace()) {
            throw new UnsupportedFormatException(
                    "an APK or other archive is not changed in place; name an output folder for the changed entries");
        }
        StoredFile zip = place.outermost();
        notes.accept("the folder " + rewrapper.holderOf(zip, bundle).path() + " holds the changed entries of "
                + zip.holder().orElseThrow()
                + ". Add them to a copy of it without compression, as `zip -0 -r COPY .` does in that folder."
                + " An APK then needs `zipalign -p 4` and `apksigner sign`");
    }

    private Saved resultOf(Staged each) {
        List<Path> others = new ArrayList<>(rewrapper.filesOf(each.bundle));
        others.remove(each.output);
        List<ExpectedCrc> stale = each.left.stream()
                .filter(listed -> listed.crc() != 0 && listed.crc() != each.crc)
                .toList();
        return new Saved(each.bundle, each.output, each.size, SplitParts.sizeOf(each.output), each.crc, stale, others);
    }

    @Override
    public void close() {
        staging.close();
    }
}
