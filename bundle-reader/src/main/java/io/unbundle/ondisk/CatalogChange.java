package io.unbundle.ondisk;

import io.unbundle.Build;
import io.unbundle.catalog.BundleSums;
import io.unbundle.catalog.CatalogBundle;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.SourcePath;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The new numbers for one catalog. A copy of it at an output must also have those of the bundles that lie there
 * already, and the game's for all others, since the output is going to be laid over the game.
 */
public final class CatalogChange {
    private final Build build;
    private final CatalogFile game;
    private final boolean force;
    private final Consumer<String> notes;

    /** The numbers of the bundles that are being saved, by their locations. */
    private final Map<String, BundleSums> saved = new HashMap<>();
    /** The output folder that stands for each folder in the catalog's load paths. */
    private final Map<String, Path> folders = new HashMap<>();

    public CatalogChange(Build build, CatalogFile game, boolean force, Consumer<String> notes) {
        this.build = build;
        this.game = game;
        this.force = force;
        this.notes = notes;
    }

    public void put(ListedBundle listing, long crc, long size, long fileCrc) {
        saved.put(listing.entry.location(), new BundleSums(crc, size, fileCrc));
    }

    public boolean isEmpty() {
        return saved.isEmpty();
    }

    /** Returns the text of a version of the catalog with the numbers that were put. */
    public byte[] applyTo(CatalogFile version) {
        return version.patch(saved);
    }

    /** Learns where a copy of one entry's bundle goes, and so where those of its neighbours would be. */
    public void addPlace(ListedBundle listing, Path copy) {
        folders.putIfAbsent(SlashPath.folderOf(listing.entry.location()), copy);
    }

    /**
     * Returns the text that the catalog's copy at an output should get.
     *
     * @param earlier the catalog that is there, which has the same entries as the game's
     *
     */
    public byte[] applyToCopy(Optional<CatalogFile> earlier, Path output) {
        Map<String, BundleSums> sums = new HashMap<>(saved);
        List<CatalogBundle> entries = earlier.orElse(game).bundles();
        for (int i = 0; i < entries.size(); i++) {
            CatalogBundle original = game.bundles().get(i);
            CatalogBundle listed = entries.get(i);
            if (saved.containsKey(listed.location())) {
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
        return earlier.orElse(game).patch(sums);
    }

    private Optional<Path> fileOf(CatalogBundle entry, Path catalog) {
        Path neighbour = folders.get(SlashPath.folderOf(entry.location()));
        Path beside = DiskPaths.absolute(neighbour == null ? catalog : neighbour);
        return (neighbour == null ? DiskPaths.endingsOf(entry.location()) : Stream.of(entry.fileName()))
                .flatMap(name -> Stream.of(name, SourcePath.of(name).part(0)))
                .flatMap(name -> DiskPaths.sibling(beside, name).stream())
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
                        .at(SlashPath.of(file));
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
                            ByteArrays.crcOf(StoredFile.of(bundle).bytes())));
        } catch (UnbundleException unreadable) {
            return Optional.empty();
        }
    }
}
