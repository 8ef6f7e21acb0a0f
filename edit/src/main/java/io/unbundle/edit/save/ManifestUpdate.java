package io.unbundle.edit.save;

import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.edit.save.Destination.Target;
import io.unbundle.edit.save.FilledFile.Content;
import io.unbundle.internal.ByteArrays;
import io.unbundle.ondisk.CatalogFinder;
import io.unbundle.ondisk.DiskPaths;
import io.unbundle.ondisk.ManifestFile;
import io.unbundle.ondisk.StoredFile;
import java.nio.file.Files;
import java.nio.file.Path;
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
    private final CatalogFinder search;
    private final Destination destination;
    private final Rewrapper rewrapper;
    private final Consumer<String> notes;

    /** A bundle from each folder of the game, by the output folder that stands for it. */
    private final Map<Path, Bundle> outputFolders = new LinkedHashMap<>();

    /** The manifests at the output that belong to the bundles being saved. */
    private final Set<Path> current = new HashSet<>();

    ManifestUpdate(CatalogFinder search, Destination destination, Rewrapper rewrapper, Consumer<String> notes) {
        this.search = search;
        this.destination = destination;
        this.rewrapper = rewrapper;
        this.notes = notes;
    }

    /** Stages the manifest of a bundle, and returns one that cannot be updated. */
    Optional<ExpectedCrc> stage(Bundle bundle, long crc) {
        Optional<ManifestFile> own = search.manifestOf(bundle);
        Optional<ManifestFile> atOutput = destination.copyOf(bundle).flatMap(copy -> search.manifestAt(copy, bundle));
        atOutput.ifPresent(manifest ->
                current.add(DiskPaths.absolute(manifest.file().holder().orElseThrow())));
        watch(bundle);
        if (own.isEmpty()) {
            atOutput.filter(manifest -> manifest.crc() != crc)
                    .ifPresent(manifest -> write(destination.existing(manifest.file()), bundle, manifest, crc));
            return search.manifestCrcOf(bundle);
        }
        ManifestFile manifest = own.get();
        if (destination.leadsBackTo(manifest.file(), bundle)) {
            return search.manifestCrcOf(bundle);
        }
        if (manifest.crc() != crc
                || atOutput.filter(other -> other.crc() != crc).isPresent()) {
            destination
                    .of(manifest.file(), bundle)
                    .map(target -> atOutput.filter(manifest::differsOnlyInCrc)
                            .map(other -> target.replacing(other.file()))
                            .orElse(target))
                    .ifPresentOrElse(
                            target -> write(target, bundle, manifest, crc),
                            () -> rewrapper.put(manifest.file(), bundle, manifest.withCrc(crc)));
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
            List<Path> files = DiskPaths.filesIn(folder, "*");
            Map<String, Path> bundles = new HashMap<>();
            files.forEach(file -> bundles.putIfAbsent(ManifestFile.nameFor(file), file));
            for (Path file : files) {
                String name = String.valueOf(file.getFileName());
                if (name.endsWith(ManifestFile.SUFFIX)
                        && !current.contains(DiskPaths.absolute(file))
                        && !Files.isSymbolicLink(file)) {
                    restore(file, Optional.ofNullable(bundles.get(name)), bundle);
                }
            }
        });
    }

    /** Tells whether the game would keep its own bundle, were the output laid over it. */
    private boolean isTheGames(Optional<Path> atOutput, Bundle neighbour) {
        return atOutput.isEmpty()
                || inGame(atOutput.get(), neighbour)
                        .filter(original -> ByteArrays.areEqual(
                                original.bytes(), search.pool().open(atOutput.get())))
                        .isPresent();
    }

    private Optional<StoredFile> inGame(Path file, Bundle neighbour) {
        return StoredFile.of(neighbour).sibling(String.valueOf(file.getFileName()), search.pool());
    }

    private void restore(Path file, Optional<Path> itsBundle, Bundle neighbour) {
        inGame(file, neighbour)
                .flatMap(search::readManifest)
                .ifPresent(original -> StoredFile.open(file, search.pool())
                        .flatMap(search::readManifest)
                        .filter(copy -> copy.crc() != original.crc() && original.differsOnlyInCrc(copy))
                        .filter(copy -> isTheGames(itsBundle, neighbour))
                        .ifPresent(copy -> {
                            write(destination.existing(copy.file()), neighbour, copy, original.crc());
                            notes.accept(file + " has the game's CRC again, since its bundle was taken back");
                        }));
    }

    private void write(Target target, Bundle bundle, ManifestFile manifest, long crc) {
        rewrapper.write(target, bundle, Content.of(manifest.withCrc(crc)));
    }
}
