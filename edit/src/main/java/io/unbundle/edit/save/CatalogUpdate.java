package io.unbundle.edit.save;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.edit.save.Destination.Target;
import io.unbundle.edit.save.FilledFile.Content;
import io.unbundle.edit.save.Staging.Made;
import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.Attempt;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.ByteSource;
import io.unbundle.io.FilePool;
import io.unbundle.ondisk.CatalogChange;
import io.unbundle.ondisk.CatalogFile;
import io.unbundle.ondisk.CatalogFinder;
import io.unbundle.ondisk.DiskPaths;
import io.unbundle.ondisk.ListedBundle;
import io.unbundle.ondisk.StoredFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gives the catalogs that list some bundles their new CRCs and sizes. */
final class CatalogUpdate {

    private final Build build;
    private final CatalogFinder search;
    private final Destination destination;
    private final Rewrapper rewrapper;
    private final FilePool pool;
    private final Function<CatalogFile, CatalogChange> changes;

    /** The game's catalogs, which are changed in place or copied to the output. */
    private final Map<CatalogFile, Job> ofGame = new LinkedHashMap<>();

    /** Those that were found around the output, and are changed where they lie. */
    private final Map<CatalogFile, Job> atOutput = new LinkedHashMap<>();

    private final Set<String> hashes = new HashSet<>();

    /**
     * The changes to one catalog.
     *
     * @param bundle one of its bundles, whose output it goes with
     * @param target its file, which it has none of inside WebGL data
     */
    private record Job(CatalogFile catalog, Bundle bundle, Optional<Target> target, CatalogChange change) {}

    CatalogUpdate(
            Build build,
            CatalogFinder search,
            Destination destination,
            Rewrapper rewrapper,
            FilePool pool,
            Function<CatalogFile, CatalogChange> changes) {
        this.build = build;
        this.search = search;
        this.destination = destination;
        this.rewrapper = rewrapper;
        this.pool = pool;
        this.changes = changes;
    }

    /** Takes a bundle that has been written anew, and returns the entries that cannot be updated. */
    List<ExpectedCrc> add(Bundle bundle, Made made) {
        Lazy<Long> fileCrc = new Lazy<>(() -> ByteArrays.crcOf(made.bytes()));
        long size = made.bytes().size();
        List<ListedBundle> left = new ArrayList<>();
        for (ListedBundle listing : search.listingsOf(bundle)) {
            if (canUpdate(listing, bundle)) {
                jobOf(listing, bundle).change.put(listing, made.crc(), size, fileCrc.get());
            } else {
                left.add(listing);
            }
        }
        for (ListedBundle listing : destination
                .copyOf(bundle)
                .map(copy -> search.listingsAt(copy, bundle))
                .orElse(List.of())) {
            atOutput.computeIfAbsent(
                            listing.catalog(),
                            catalog -> newJob(catalog, bundle, Optional.of(destination.existing(catalog.file()))))
                    .change
                    .put(listing, made.crc(), size, fileCrc.get());
            left.removeIf(other -> other.catalog().equals(listing.catalog()));
        }
        return left.stream().map(ListedBundle::crc).toList();
    }

    /** Takes a bundle that is not saved now, but that an earlier edit may have saved into the output folder. */
    void watch(Bundle bundle) {
        for (ListedBundle listing : search.listingsOf(bundle)) {
            if (listing.isOwn() && canUpdate(listing, bundle)) {
                Optional<Path> catalog =
                        destination.of(listing.catalog().file(), bundle).map(Target::path);
                if (Stream.concat(destination.copyOf(bundle).stream(), catalog.stream())
                        .anyMatch(Files::exists)) {
                    jobOf(listing, bundle);
                }
            }
        }
    }

    private boolean canUpdate(ListedBundle listing, Bundle bundle) {
        StoredFile catalog = listing.catalog().file();
        return catalog.holder().isPresent()
                && catalog.sharesArchiveWith(StoredFile.of(bundle))
                && (destination.isInPlace() ? listing.isOwn() : !destination.leadsBackTo(catalog, bundle));
    }

    private Job jobOf(ListedBundle listing, Bundle bundle) {
        Job job = ofGame.computeIfAbsent(
                listing.catalog(), catalog -> newJob(catalog, bundle, destination.of(catalog.file(), bundle)));
        destination.copyOf(bundle).ifPresent(copy -> job.change.addPlace(listing, copy));
        return job;
    }

    private Job newJob(CatalogFile catalog, Bundle bundle, Optional<Target> target) {
        return new Job(catalog, bundle, target, changes.apply(catalog));
    }

    /** Returns the files that {@link #stage} may write. */
    List<Target> targets() {
        return Stream.concat(ofGame.values().stream(), atOutput.values().stream())
                .map(job -> job.target.orElseGet(() -> rewrapper.holderOf(job.catalog.file(), job.bundle)))
                .toList();
    }

    /**
     * Stages the catalogs, once all bundles have been added and the folders are locked.
     *
     * @param all whether one whose numbers stay is copied too
     */
    void stage(boolean all) {
        Set<Path> taken = new HashSet<>();
        ofGame.values().forEach(job -> job.target.ifPresent(target -> taken.add(DiskPaths.real(target.path()))));
        atOutput.values()
                .removeIf(job ->
                        taken.contains(DiskPaths.real(job.target.orElseThrow().path())));
        Stream.concat(ofGame.values().stream(), atOutput.values().stream()).forEach(job -> {
            Attempt.run(
                    job.catalog.source(),
                    () -> job.target.ifPresentOrElse(target -> stage(job, target, all), () -> stagePacked(job)));
        });
    }

    /** The target is read only now, since another editor may have put its own numbers there meanwhile. */
    private void stage(Job job, Target target, boolean all) {
        boolean isCopy = target.replaced() == null;
        Optional<CatalogFile> earlier = Optional.of(target.path())
                .filter(path -> !isCopy || !Files.isSymbolicLink(path))
                .flatMap(path -> Attempt.orElse(() -> read(path), Optional.empty()))
                .filter(job.catalog::isVersionOf);
        if (!isCopy && earlier.isEmpty()) {
            throw new CorruptDataException("it has changed since it was opened");
        }
        CatalogFile base = earlier.orElse(job.catalog);
        byte[] text = isCopy ? job.change.applyToCopy(earlier, target.path()) : job.change.applyTo(base);
        boolean isInTheWay = earlier.isEmpty() && Files.exists(target.path()) && !job.change.isEmpty();
        if (base.hasText(text) && !isInTheWay && !(all && earlier.isEmpty())) {
            return;
        }
        write(earlier.map(file -> target.replacing(file.file())).orElse(target), job, base.fileWith(text));
        hashOf(job).ifPresent(hash -> {
            Target beside = target.sibling(hash.name());
            // It is made from the catalog, so it goes with one that may be replaced.
            Optional<StoredFile> old = StoredFile.open(beside.path(), pool)
                    .filter(file -> !isCopy || (!Files.isSymbolicLink(beside.path()) && CatalogFile.isHash(file)));
            write(old.map(beside::replacing).orElse(beside), job, hashFor(job, text, hash));
        });
    }

    private void stagePacked(Job job) {
        byte[] text = job.change.applyTo(job.catalog);
        if (!job.catalog.hasText(text)) {
            rewrapper.put(job.catalog.file(), job.bundle, job.catalog.fileWith(text));
            hashOf(job).ifPresent(hash -> rewrapper.put(hash, job.bundle, hashFor(job, text, hash)));
        }
    }

    private Optional<CatalogFile> read(Path file) {
        return StoredFile.open(file, pool).flatMap(place -> CatalogFile.read(SlashPath.of(file), place, build));
    }

    /** Two forms of one catalog share their hash file, which is written once. */
    private Optional<StoredFile> hashOf(Job job) {
        return job.catalog.hashFile(pool).filter(hash -> hashes.add(hash.path()));
    }

    private static ByteSource hashFor(Job job, byte[] text, StoredFile own) {

        boolean isCopy = job.target.filter(target -> target.replaced() == null).isPresent();
        return isCopy && job.catalog.hasText(text) ? own.bytes() : ByteSource.of(CatalogFile.hashOf(text, own));
    }

    private void write(Target target, Job job, ByteSource bytes) {
        rewrapper.write(target, job.bundle, Content.of(bytes));
    }
}
