package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.catalog.BundleSums;
import io.unbundle.catalog.CatalogBundle;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.Slashes;
import io.unbundle.open.OpenBuild;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The bundles that lie at an output already. The copy of a catalog there must have their numbers, and the game's for
 * all others, since the output is going to be laid over the game.
 */
final class EarlierBundles {
    private final Build build;
    private final boolean force;
    private final Consumer<String> notes;

    /** The output folder that stands for each folder in the catalog's load paths. */
    private final Map<String, Path> folders = new HashMap<>();

    EarlierBundles(Build build, boolean force, Consumer<String> notes) {
        this.build = build;
        this.force = force;
        this.notes = notes;
    }

    /** Learns where a copy of one entry's bundle goes, and so where those of its neighbours would be. */
    void addPlace(CatalogBundle entry, Path copy) {
        folders.putIfAbsent(Slashes.folderOf(entry.location()), copy);
    }

    /**
     * Returns the numbers that the catalog at the output should get, by location.
     *
     * @param earlier the catalog that is there, which has the same entries as the game's
     * @param saved the locations of the bundles that are being saved now
     */
    Map<String, BundleSums> sumsFor(CatalogFile game, Optional<CatalogFile> earlier, Path output, Set<String> saved) {
        Map<String, BundleSums> sums = new HashMap<>();
        List<CatalogBundle> entries = earlier.orElse(game).bundles();
        for (int i = 0; i < entries.size(); i++) {
            CatalogBundle original = game.bundles().get(i);
            CatalogBundle listed = entries.get(i);
            if (saved.contains(listed.location())) {
                continue;
            }
            Optional<Path> file = fileOf(listed, output);
            if (file.isEmpty() && !listed.equals(original)) {
                sums.put(listed.location(), original.sums());
                notes.accept(output + " lists the game's own " + listed.fileName() + " again, since its copy is gone");
            } else if (file.isPresent() && (earlier.isEmpty() || !hasListedSize(file.get(), listed, original))) {
                check(file.get(), listed, original, earlier.orElse(game))
                        .ifPresent(measured -> sums.put(listed.location(), measured));
            }
        }
        return sums;
    }

    private Optional<Path> fileOf(CatalogBundle entry, Path catalog) {
        Path neighbour = folders.get(Slashes.folderOf(entry.location()));
        Path beside = Destination.absolute(neighbour == null ? catalog : neighbour);
        return (neighbour == null ? Neighbours.endingsOf(entry.location()) : Stream.of(entry.fileName()))
                .flatMap(name -> Stream.of(name, name + SplitParts.SPLIT + 0))
                .flatMap(name -> Neighbours.sibling(beside, name).stream())
                .findFirst();
    }

    /** Spares decoding every bundle again with each edit, wherever the size tells the listed one from the game's. */
    private static boolean hasListedSize(Path file, CatalogBundle listed, CatalogBundle original) {
        return listed.equals(original)
                ? listed.size() == 0 || SplitParts.sizeOf(file) == listed.size()
                : listed.size() != original.size() && SplitParts.sizeOf(file) == listed.size();
    }

    private Optional<BundleSums> check(Path file, CatalogBundle listed, CatalogBundle original, CatalogFile catalog) {
        Optional<BundleSums> sums = measure(file);
        if (sums.filter(each -> matches(listed, each) || matches(original, each))
                .isEmpty()) {
            String mismatch = "it lies at the output, and is not the bundle that " + catalog.source() + " lists";
            if (!force) {
                throw new CorruptDataException(mismatch + "; delete it")
                        .with(Remedy.FORCE)
                        .at(Slashes.of(file));
            }
            notes.accept(file + ": " + mismatch + "; it is taken as it is");
        }
        return sums;
    }

    private static boolean matches(CatalogBundle entry, BundleSums sums) {
        return entry.crc() != 0 ? entry.crc() == sums.crc() : entry.fileCrc() == 0 || entry.fileCrc() == sums.fileCrc();
    }

    private Optional<BundleSums> measure(Path file) {
        try (Build alone = build.openBeside(List.of(file))) {
            return alone.bundles().stream()
                    .findFirst()
                    .map(bundle -> new BundleSums(
                            bundle.crc(),
                            bundle.size(),
                            Output.crcOf(OpenBuild.placeOf(bundle).bytes())));
        } catch (UnbundleException unreadable) {
            return Optional.empty();
        }
    }
}
