package io.unbundle.edit;

import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.catalog.CatalogPatch;
import io.unbundle.edit.Destination.Target;
import io.unbundle.edit.ManifestSearch.Manifest;
import io.unbundle.edit.Output.Content;
import io.unbundle.internal.Bytes;
import io.unbundle.internal.Slashes;
import io.unbundle.io.ByteSource;
import io.unbundle.listing.Listings;
import io.unbundle.open.OpenBuild;
import io.unbundle.place.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Gives the {@code .manifest} files of some bundles their new CRCs. */
final class ManifestUpdate {
    private final ManifestSearch search;
    private final Destination destination;
    private final Rewrapper rewrapper;
    private final Consumer<String> notes;

    /** A bundle from each folder of the game, by the output folder that stands for it. */
    private final Map<Path, Bundle> outputFolders = new LinkedHashMap<>();

    /** The manifests at the output that belong to the bundles being saved. */
    private final Set<Path> current = new HashSet<>();

    ManifestUpdate(ManifestSearch search, Destination destination, Rewrapper rewrapper, Consumer<String> notes) {
        this.search = search;
        this.destination = destination;
        this.rewrapper = rewrapper;
        this.notes = notes;
    }

    /** Stages the manifest of a bundle, and returns one that cannot be updated. */
    Optional<ExpectedCrc> stage(Bundle bundle, long crc) {
        Optional<Manifest> own = search.of(bundle);
        Optional<Manifest> atOutput =
                destination.copyOf(bundle).flatMap(copy -> search.beside(copy, OpenBuild.placeOf(bundle)));
        atOutput.ifPresent(manifest -> current.add(Destination.absolute(pathOf(manifest))));
        watch(bundle);
        if (own.isEmpty()) {
            atOutput.filter(manifest -> manifest.crc() != crc)
                    .ifPresent(manifest -> write(destination.existing(manifest.place()), bundle, manifest, crc));
            return search.crcOf(bundle);
        }
        Manifest manifest = own.get();
        if (destination.leadsBackTo(manifest.place(), bundle)) {
            return search.crcOf(bundle);
        }
        if (manifest.crc() != crc
                || atOutput.filter(other -> other.crc() != crc).isPresent()) {
            destination
                    .of(manifest.place(), bundle)
                    .map(target -> atOutput.filter(other -> differOnlyInCrc(manifest, other))
                            .map(other -> target.replacing(other.place()))
                            .orElse(target))
                    .ifPresentOrElse(
                            target -> write(target, bundle, manifest, crc),
                            () -> rewrapper.put(manifest.place(), bundle, textWith(manifest, crc)));
        }
        return Optional.empty();
    }

    /** Has {@link #restoreAbandoned} look at the output folder that stands for a bundle's. */
    void watch(Bundle bundle) {
        destination.copyOf(bundle).ifPresent(copy -> outputFolders.putIfAbsent(copy.resolveSibling(""), bundle));
    }

    /** Gives the game's CRC back to each manifest that an earlier edit wrote for a bundle which has been taken back. */
    void restoreAbandoned() {
        outputFolders.forEach((folder, bundle) -> {
            List<Path> files = Neighbours.filesIn(folder, "*");
            Map<String, Path> bundles = new HashMap<>();
            files.forEach(file -> bundles.putIfAbsent(Listings.withoutHash(SplitParts.stemOf(file)), file));
            for (Path file : files) {
                String name = String.valueOf(file.getFileName());
                if (name.endsWith(ManifestSearch.MANIFEST)
                        && !current.contains(Destination.absolute(file))
                        && !Files.isSymbolicLink(file)) {
                    restore(file, Optional.ofNullable(bundles.get(Slashes.withoutSuffix(name))), bundle);
                }
            }
        });
    }

    /** Tells whether the game would keep its own bundle, were the output laid over it. */
    private boolean isTheGames(Optional<Path> atOutput, Bundle neighbour) {
        return atOutput.isEmpty()
                || inGame(atOutput.get(), neighbour)
                        .filter(original ->
                                Bytes.areEqual(original.bytes(), search.pool().open(atOutput.get())))
                        .isPresent();
    }

    private Optional<Place> inGame(Path file, Bundle neighbour) {
        return Places.sibling(OpenBuild.placeOf(neighbour), String.valueOf(file.getFileName()), search.pool());
    }

    private void restore(Path file, Optional<Path> itsBundle, Bundle neighbour) {
        inGame(file, neighbour)
                .flatMap(search::read)
                .ifPresent(original -> Places.open(file, search.pool())
                        .flatMap(search::read)
                        .filter(copy -> copy.crc() != original.crc() && differOnlyInCrc(original, copy))
                        .filter(copy -> isTheGames(itsBundle, neighbour))
                        .ifPresent(copy -> {
                            write(destination.existing(copy.place()), neighbour, copy, original.crc());
                            notes.accept(file + " has the game's CRC again, since its bundle was taken back");
                        }));
    }

    private static Path pathOf(Manifest manifest) {
        return manifest.place().file().orElseThrow().path();
    }

    private static boolean differOnlyInCrc(Manifest one, Manifest other) {
        return Arrays.equals(CatalogPatch.applyToManifest(one.text(), other.crc()), other.text());
    }

    private static ByteSource textWith(Manifest manifest, long crc) {
        return ByteSource.of(CatalogPatch.applyToManifest(manifest.text(), crc));
    }

    private void write(Target target, Bundle bundle, Manifest manifest, long crc) {
        rewrapper.write(target, bundle, Content.of(textWith(manifest, crc)));
    }
}
