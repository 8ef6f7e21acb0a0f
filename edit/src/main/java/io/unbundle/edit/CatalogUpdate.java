package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.catalog.BundleSums;
import io.unbundle.catalog.Catalog;
import io.unbundle.catalog.CatalogPatch;
import io.unbundle.edit.Destination.Target;
import io.unbundle.edit.Output.Content;
import io.unbundle.edit.Staging.Made;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.Slashes;
import io.unbundle.io.ByteSource;
import io.unbundle.io.FilePool;
import io.unbundle.open.OpenBuild;
import io.unbundle.place.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives the catalogs that list some bundles their new CRCs and sizes. */
final class CatalogUpdate {
    private final Build build;
    private final CatalogSearch search;
    private final Destination destination;
    private final Rewrapper rewrapper;
    private final FilePool pool;
    private final Supplier<EarlierBundles> earlierBundles;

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
     * @param sums the new numbers, by the locations of its entries
     */
    private record Job(
            CatalogFile catalog,
            Bundle bundle,
            Optional<Target> target,
            Map<String, BundleSums> sums,
            EarlierBundles others) {}

    CatalogUpdate(
            Build build,
            CatalogSearch search,
            Destination destination,
            Rewrapper rewrapper,
            FilePool pool,
            Supplier<EarlierBundles> earlierBundles) {
        this.build = build;
        this.search = search;
        this.destination = destination;
        this.rewrapper = rewrapper;
        this.pool = pool;
        this.earlierBundles = earlierBundles;
    }

    /** Takes a bundle that has been written anew, and returns the entries that cannot be updated. */
    List<ExpectedCrc> add(Bundle bundle, Made made) {
        Lazy<BundleSums> sums =
                new Lazy<>(() -> new BundleSums(made.crc(), made.bytes().size(), Output.crcOf(made.bytes())));
        List<Listing> left = new ArrayList<>();
        for (Listing listing : search.listingsOf(bundle)) {
            if (canUpdate(listing, bundle)) {
                jobOf(listing, bundle).sums.put(listing.entry().location(), sums.get());
            } else {
                left.add(listing);
            }
        }
        for (Listing listing : destination
                .copyOf(bundle)
                .map(copy -> search.listingsAt(copy, bundle))
                .orElse(List.of())) {
            atOutput.computeIfAbsent(
                            listing.catalog(),
                            catalog -> newJob(catalog, bundle, Optional.of(destination.existing(catalog.place()))))
                    .sums
                    .put(listing.entry().location(), sums.get());
            left.removeIf(other -> other.catalog().equals(listing.catalog()));
        }
        return left.stream().map(Listing::crc).toList();
    }

    /** Takes a bundle that is not saved now, but that an earlier edit may have saved into the output folder. */
    void watch(Bundle bundle) {
        for (Listing listing : search.listingsOf(bundle)) {
            if (listing.isOwn()
                    && canUpdate(listing, bundle)
                    && Stream.of(
                                    destination.copyOf(bundle),
                                    destination
                                            .of(listing.catalog().place(), bundle)
                                            .map(Target::path))
                            .flatMap(Optional::stream)
                            .anyMatch(Files::exists)) {
                jobOf(listing, bundle);
            }
        }
    }

    private boolean canUpdate(Listing listing, Bundle bundle) {
        Place catalog = listing.catalog().place();
        return catalog.file().isPresent()
                && Places.archiveOf(catalog).equals(Places.archiveOf(OpenBuild.placeOf(bundle)))
                && (destination.isInPlace() ? listing.isOwn() : !destination.leadsBackTo(catalog, bundle));
    }

    private Job jobOf(Listing listing, Bundle bundle) {
        Job job = ofGame.computeIfAbsent(
                listing.catalog(), catalog -> newJob(catalog, bundle, destination.of(catalog.place(), bundle)));
        destination.copyOf(bundle).ifPresent(copy -> job.others.addPlace(listing.entry(), copy));
        return job;
    }

    private Job newJob(CatalogFile catalog, Bundle bundle, Optional<Target> target) {
        return new Job(catalog, bundle, target, new HashMap<>(), earlierBundles.get());
    }

    /** Returns the files that {@link #stage} may write. */
    List<Target> targets() {
        return Stream.concat(ofGame.values().stream(), atOutput.values().stream())
                .map(job -> job.target.orElseGet(() -> rewrapper.holderOf(job.catalog.place(), job.bundle)))
                .toList();
    }

    /**
     * Stages the catalogs, once all bundles have been added and the folders are locked.
     *
     * @param all whether one whose numbers stay is copied too
     */
    void stage(boolean all) {
        Set<Path> taken = new HashSet<>();
        ofGame.values().forEach(job -> job.target.ifPresent(target -> taken.add(Places.real(target.path()))));
        atOutput.values()
                .removeIf(job ->
                        taken.contains(Places.real(job.target.orElseThrow().path())));
        Stream.concat(ofGame.values().stream(), atOutput.values().stream()).forEach(job -> {
            try {
                job.target.ifPresentOrElse(target -> stage(job, target, all), () -> stagePacked(job));
            } catch (UnbundleException e) {
                throw e.at(job.catalog.source());
            }
        });
    }

    /** The target is read only now, since another editor may have put its own numbers there meanwhile. */
    private void stage(Job job, Target target, boolean all) {
        boolean isCopy = target.replaced() == null;
        Optional<CatalogFile> earlier = Optional.of(target.path())
                .filter(path -> !isCopy || !Files.isSymbolicLink(path))
                .flatMap(this::readIfSound)
                .filter(job.catalog::isVersionOf);
        if (!isCopy && earlier.isEmpty()) {
            throw new CorruptDataException("it has changed since it was opened");
        }
        Map<String, BundleSums> sums = new HashMap<>(job.sums);
        if (isCopy) {
            sums.putAll(job.others.sumsFor(job.catalog, earlier, target.path(), job.sums.keySet()));
        }
        CatalogFile base = earlier.orElse(job.catalog);
        byte[] text = base.patch(sums);
        boolean isInTheWay = earlier.isEmpty() && Files.exists(target.path()) && !job.sums.isEmpty();
        if (base.hasText(text) && !isInTheWay && !(all && earlier.isEmpty())) {
            return;
        }
        write(earlier.map(file -> target.replacing(file.place())).orElse(target), job, base.fileWith(text));
        hashOf(job).ifPresent(hash -> {
            Target beside = target.sibling(Places.nameOf(hash));
            // It is made from the catalog, so it goes with one that may be replaced.
            Optional<Place> old = Places.open(beside.path(), pool)
                    .filter(file -> !isCopy || (!Files.isSymbolicLink(beside.path()) && isHash(file)));
            write(old.map(beside::replacing).orElse(beside), job, hashFor(job, text, hash));
        });
    }

    private void stagePacked(Job job) {
        byte[] text = job.catalog.patch(job.sums);
        if (!job.catalog.hasText(text)) {
            rewrapper.put(job.catalog.place(), job.bundle, ByteSource.of(job.catalog.fileWith(text)));
            hashOf(job).ifPresent(hash -> rewrapper.put(hash, job.bundle, ByteSource.of(hashFor(job, text, hash))));
        }
    }

    private Optional<CatalogFile> readIfSound(Path file) {
        try {
            return Places.open(file, pool).flatMap(place -> CatalogFile.read(Slashes.of(file), place, build));
        } catch (UnbundleException unreadable) {
            return Optional.empty();
        }
    }

    /** Two forms of one catalog share their hash file, which is written once. */
    private Optional<Place> hashOf(Job job) {
        return job.catalog
                .hashName()
                .flatMap(name -> Places.sibling(job.catalog.place(), name, pool))
                .filter(hash -> hashes.add(Places.pathOf(hash)));
    }

    private static boolean isHash(Place file) {
        return CatalogPatch.looksLikeHash(file.bytes().head(Catalog.HEAD_SIZE));
    }

    private static byte[] hashFor(Job job, byte[] text, Place own) {
        byte[] old = own.bytes().head(Catalog.HEAD_SIZE);
        boolean isCopy = job.target.filter(target -> target.replaced() == null).isPresent();
        return isCopy && job.catalog.hasText(text) ? old : CatalogPatch.hashOf(text, old);
    }

    private void write(Target target, Job job, byte[] bytes) {
        rewrapper.write(target, job.bundle, Content.of(ByteSource.of(bytes)));
    }
}
