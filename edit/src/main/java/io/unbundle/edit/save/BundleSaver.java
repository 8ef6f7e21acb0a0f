package io.unbundle.edit.save;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.Problem;
import io.unbundle.edit.save.Destination.Target;
import io.unbundle.edit.save.Staging.Made;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.Attempt;
import io.unbundle.io.ByteSource;
import io.unbundle.ondisk.CatalogChange;
import io.unbundle.ondisk.CatalogFile;
import io.unbundle.ondisk.CatalogFinder;
import io.unbundle.ondisk.InputFiles;
import io.unbundle.ondisk.ListedSums;
import io.unbundle.ondisk.StoredFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Saves changed bundles with their wrappings and the lists that have their CRCs, all or none. */
public final class BundleSaver implements AutoCloseable {

    private final CatalogFinder lists;
    private final Destination destination;
    private final Staging staging;
    private final Rewrapper rewrapper;
    private final CatalogUpdate catalogs;
    private final ManifestUpdate manifests;
    private final Consumer<String> notes;
    private final List<Written> staged = new ArrayList<>();

    /**
     * A bundle as it is to be written.
     *
     * @param streams new stream files that belong beside it, by name
     * @param unwrap whether it becomes a plain file, whatever it lay in
     */
    public record Changed(Bundle bundle, FilledFile.Content content, Map<String, ByteSource> streams, boolean unwrap) {}

    /** A bundle that is saved. Until the commit, it has no others, and any list that is left alone counts as stale. */
    public record Written(Bundle bundle, Path output, long size, long crc, List<ExpectedCrc> stale, List<Path> others) {
        Written(Bundle bundle, Path output, Made made, List<ExpectedCrc> left) {
            this(bundle, output, made.bytes().size(), made.crc(), left, List.of());
        }
    }

    public BundleSaver(
            Build build, CatalogFinder lists, Destination destination, boolean force, Consumer<String> notes) {
        this.lists = lists;
        this.destination = destination;
        this.notes = notes;
        staging = new Staging(destination.outputs());
        rewrapper = new Rewrapper(build, destination, staging, notes);
        Function<CatalogFile, CatalogChange> changes = catalog -> new CatalogChange(build, catalog, force, notes);
        catalogs = new CatalogUpdate(build, lists, destination, rewrapper, staging.pool(), changes);
        manifests = new ManifestUpdate(lists, destination, rewrapper, notes);
    }

    /** Saves edits. A bundle that does not match its lists, or a list that cannot be read, stops them unless forced. */
    public static List<Written> save(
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
                BundleSaver saving = new BundleSaver(build, lists, destination, force, notes)) {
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

    public void add(Changed changed) {
        boolean unwraps =
                changed.unwrap && InputFiles.plainFileOf(changed.bundle).isEmpty();
        staged.add(Attempt.at(changed.bundle.source(), () -> unwraps ? unwrapped(changed) : wrapped(changed)));
    }

    /** Takes a bundle that has been written already, with the CRC that it had, so that only its catalogs change. */
    public void addWritten(Bundle bundle, Path output, long crc) {
        Made made = new Made(staging.pool().open(output), crc);
        staged.add(new Written(bundle, output, made, catalogs.add(bundle, made)));
    }

    /** An earlier edit may have written this bundle's lists into the output folder, and have been taken back since. */
    private void watch(Bundle bundle) {
        if (bundle.archive().isPresent() && StoredFile.isWritable(bundle)) {
            catalogs.watch(bundle);
            manifests.watch(bundle);
        }
    }

    /**
     * Updates the lists, and gives all files their names.
     *
     * @param allCatalogs whether a catalog whose numbers stay is copied too
     */
    public List<Written> commit(boolean allCatalogs) {
        staging.lock(catalogs.targets());
        catalogs.stage(allCatalogs);
        manifests.restoreAbandoned();
        rewrapper.finish();
        staging.commit();
        return staged.stream().map(this::resultOf).toList();
    }

    /** Returns where a bundle lies, unless its copy would lack something that its player may expect. */
    public static StoredFile writable(Bundle bundle) {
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

    private Written unwrapped(Changed changed) {
        Bundle bundle = changed.bundle;
        if (!destination.isFile()) {
            writable(bundle);
            throw refusal(bundle, "a plain file never takes the place of a wrapped one");
        }
        Target target = destination.unwrapped();
        Made made = rewrapper.write(target, bundle, changed.content);
        changed.streams.forEach(
                (name, data) -> rewrapper.write(target.sibling(name), bundle, FilledFile.Content.of(data)));
        return new Written(
                bundle, target.path(), made, ListedSums.of(bundle, lists).ofData());
    }

    private Written wrapped(Changed changed) {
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
        return new Written(bundle, rewrapper.holderOf(place, bundle).path(), made, left);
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

    private Written resultOf(Written each) {
        List<Path> others = new ArrayList<>(rewrapper.filesOf(each.bundle));
        others.remove(each.output);
        List<ExpectedCrc> stale = each.stale.stream()
                .filter(listed -> listed.crc() != 0 && listed.crc() != each.crc)
                .toList();
        return new Written(each.bundle, each.output, each.size, each.crc, stale, others);
    }

    @Override
    public void close() {
        staging.close();
    }
}
