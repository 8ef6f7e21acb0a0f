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
import io.unbundle.place.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Saves changed bundles with their wrappings and the lists that have their CRCs, all or none. */
final class Saving implements AutoCloseable {
    private final Lists lists;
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

    Saving(Build build, Lists lists, Destination destination, boolean force, Consumer<String> notes) {
        this.lists = lists;
        this.destination = destination;
        this.notes = notes;
        staging = new Staging(destination.outputs());
        rewrapper = new Rewrapper(build, destination, staging, notes);
        catalogs = new CatalogUpdate(
                build,
                lists.catalogs(),
                destination,
                rewrapper,
                staging.pool(),
                () -> new EarlierBundles(build, force, notes));
        manifests = new ManifestUpdate(lists.manifests(), destination, rewrapper, notes);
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
        try (Lists lists = new Lists(build, unreadable);
                Saving saving = new Saving(build, lists, destination, force, notes)) {
            for (Changed changed : bundles) {
                Bundle bundle = changed.bundle;
                lists.checksumsOf(bundle).findMismatch(bundle::crc).ifPresent(mismatch -> {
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
            boolean isPlain = Inputs.plainFileOf(changed.bundle).isPresent();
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
        if (bundle.archive().isPresent() && Places.isWritable(bundle)) {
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

    private Staged unwrapped(Changed changed) {
        Bundle bundle = changed.bundle;
        if (!destination.isFile()) {
            Places.writable(bundle);
            throw Places.refusal(bundle, "a plain file never takes the place of a wrapped one");
        }
        Target target = destination.unwrapped();
        Made made = rewrapper.write(target, bundle, changed.content);
        changed.streams.forEach((name, data) -> rewrapper.write(target.sibling(name), bundle, Output.Content.of(data)));
        return new Staged(
                bundle,
                target.path(),
                made.bytes().size(),
                made.crc(),
                lists.checksumsOf(bundle).ofData());
    }

    private Staged wrapped(Changed changed) {
        Bundle bundle = changed.bundle;
        Place place = Places.writable(bundle);
        if (Places.isInZip(place)) {
            noteZip(place.file().orElseThrow(), bundle);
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

    private void noteZip(Place.OnDisk zip, Bundle bundle) {
        if (destination.isInPlace()) {
            throw new UnsupportedFormatException(
                    "an APK or other archive is not changed in place; name an output folder for the changed entries");
        }
        notes.accept(
                "the folder " + rewrapper.holderOf(zip, bundle).path() + " holds the changed entries of " + zip.path()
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
