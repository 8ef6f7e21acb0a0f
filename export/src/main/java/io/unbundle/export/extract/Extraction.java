package io.unbundle.export.extract;

import io.unbundle.Build;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UsageException;
import io.unbundle.export.extract.EditedFiles.Edited;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.output.Checksum;
import io.unbundle.export.output.FileKey;
import io.unbundle.export.output.Ledger;
import io.unbundle.export.output.StateEntry;
import io.unbundle.export.output.StateFile;
import io.unbundle.internal.IoErrors;
import io.unbundle.internal.SlashPath;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Reads a folder that an {@link Extractor} wrote, to tell which files were edited and which objects they stand for.
 */
public final class Extraction {
    private final Build build;
    private final Path folder;
    private final List<StateEntry> entries;
    private final FileIdentities origins;
    private final InputSums sums = new InputSums();

    /** Between them they give every file that can be imported. */
    private final List<Converter> converters;

    /**
     * A file and the object that it was extracted from.
     *
     * @param part as in {@link AssetFile#part}
     */
    public record Origin(Path file, Asset asset, String part) {}

    private Extraction(Build build, Path folder) throws IOException {
        this.build = build;
        this.folder = folder;
        entries = List.copyOf(StateFile.read(folder.resolve(Ledger.STATE)));
        origins = new FileIdentities(build, folder);
        converters = Stream.of(
                        new ExtractOptions().mip(ExtractOptions.ALL).otherClasses(true),
                        new ExtractOptions().rawTextures(true).spriteSize(Sprites.Size.ORIGINAL),
                        new ExtractOptions()
                                .mip(ExtractOptions.ALL)
                                .unpackNormals(true)
                                .withoutSpinePages())
                .map(options -> new Converter(build, options))
                .toList();
    }

    /**
     * Opens an output folder of an extraction from a build, or from a copy of it.
     *
     * @throws UsageException if no extraction has written that folder
     */
    public static Extraction open(Build build, Path folder) {
        if (!Files.exists(folder.resolve(Ledger.STATE))) {
            throw new UsageException(folder + " is no output folder of extract: it has no " + Ledger.STATE);
        }
        try {
            return new Extraction(build, folder);
        } catch (IOException e) {
            throw IoErrors.cannotRead(folder, e);
        }
    }

    /**
     * Finds the objects of one extracted file, by the state in a folder above it.
     *
     * @param changed is given each of them that has changed since
     */
    public static List<Asset> objectsOf(Build build, Path file, Consumer<Asset> changed) {
        Path absolute = file.toAbsolutePath().normalize();
        return Stream.iterate(absolute.getParent(), above -> above != null, Path::getParent)
                .filter(above -> Files.exists(above.resolve(Ledger.STATE)))
                .findFirst()
                .map(above -> open(build, above).objectsOf(file, SlashPath.of(above.relativize(absolute)), changed))
                .orElse(List.of());
    }

    private List<Asset> objectsOf(Path file, String output, Consumer<Asset> changed) {
        return entries.stream()
                .filter(entry -> entry.output().equals(output))
                .map(entry -> {
                    Edited edited = new Edited(file, entry);
                    List<Asset> assets = candidatesOf(edited);
                    if (assets.size() == 1 && fileOf(assets.get(0), entry).isEmpty()) {
                        changed.accept(assets.get(0));
                    }
                    return assets.size() == 1 ? assets.get(0) : originOf(edited).asset();
                })
                .toList();
    }

    /**
     * Returns the files that differ from what was written, and the new ones that stand in for one: those with its name,
     * in any case, and an extension of the same kind.
     *
     * @param strangers is given any other file that the extraction did not write
     * @throws UnbundleException that names each file that looks like an edit, and stands in for none
     * @throws UsageException if the object of one is absent, or has changed since
     */
    public List<Origin> edited(Consumer<Path> strangers) {
        return EditedFiles.find(build, folder, entries, strangers).stream()
                .map(this::originOf)
                .toList();
    }

    private List<Asset> candidatesOf(Edited edited) {
        FileKey key = edited.entry().key();
        if (!key.origin().contains("#")) {
            throw new UsageException(
                    edited.file() + " was written by " + key.origin() + ", and only the files of extract are imported");
        }
        List<Asset> assets = origins.findMoved(key.origin(), key.pathId());
        if (assets.isEmpty()) {
            throw new UsageException(edited.file() + " is from " + key.origin().replace("#", ": ") + ", whose object "
                    + key.pathId() + " is not among the opened files");
        }
        return assets;
    }

    private Origin originOf(Edited edited) {
        List<Asset> assets = candidatesOf(edited);
        List<Origin> same = assets.stream()
                .flatMap(asset ->
                        fileOf(asset, edited.entry())
                                .map(file -> new Origin(edited.file(), asset, file.part()))
                                .stream())
                .toList();
        if (same.isEmpty()) {
            throw new UsageException(edited.file() + ": " + assets.get(0)
                    + " has changed since the file was extracted; name the original build, or extract it again");
        }
        if (same.size() > 1) {
            throw new UsageException(edited.file() + " is from a build that was elsewhere, and fits " + same.size()
                    + " objects here; name only one build");
        }
        return same.get(0);
    }

    /** Finds the file of an object that an entry was made from, if the object is as it was then. */
    private Optional<AssetFile> fileOf(Asset asset, StateEntry entry) {
        String path = entry.key().path().toLowerCase(Locale.ROOT);
        return converters.stream()
                .flatMap(converter -> converter.convert(asset).files().stream()
                        .filter(file -> path.endsWith(endingOf(file)))
                        .max(Comparator.comparingInt(file -> file.part().length()))
                        .stream())
                .filter(file -> isSource(asset, file, entry))
                .findFirst();
    }

    private static String endingOf(AssetFile file) {
        return ((file.part().isEmpty() ? "" : "." + file.part()) + "." + file.extension()).toLowerCase(Locale.ROOT);
    }

    private boolean isSource(Asset asset, AssetFile file, StateEntry entry) {
        try {
            return entry.inputs() == 0
                    ? Checksum.of(file::writeTo) == entry.content()
                    : sums.wasEver(entry.inputs(), asset, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
