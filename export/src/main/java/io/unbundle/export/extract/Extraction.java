package io.unbundle.export.extract;

import io.unbundle.Build;
import io.unbundle.export.folder.Checksum;
import io.unbundle.export.folder.FileKey;
import io.unbundle.export.folder.InputSums;
import io.unbundle.export.folder.Ledger;
import io.unbundle.export.folder.StateEntry;
import io.unbundle.export.folder.StateFile;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.internal.OutputFolder;
import io.unbundle.internal.IoErrors;
import io.unbundle.internal.Slashes;
import io.unbundle.open.OpenBuild;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a folder that an {@link Extractor} wrote, to tell which files were edited and which objects they stand for.
 */
public final class Extraction {
    /** A file may take the place of one of the same name and kind, as a WAV does for an Ogg. */
    private static final List<String> KINDS =
            List.of("wav|ogg|mp3|m4a|aiff?|fsb|xm|it|mod|s3m", "png|ktx2", "ttf|otf|ttc", "mp4|webm|mov|ogv|avi");

    private final Build build;
    private final Path folder;
    private final List<StateEntry> entries;
    private final Origins origins;
    private final InputSums sums = new InputSums();

    /** Between them they give every file that can be imported. */
    private final List<Converter> converters;

    /**
     * A file and the object that it was extracted from.
     *
     * @param part as in {@link AssetFile#part}
     */
    public record Origin(Path file, Asset asset, String part) {}

    private record Candidate(Path file, StateEntry entry) {}

    private Extraction(Build build, Path folder) throws IOException {
        this.build = build;
        this.folder = folder;
        entries = List.copyOf(StateFile.read(folder.resolve(Ledger.STATE)));
        origins = new Origins(build, folder);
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

    /** Opens an output folder of an extraction from a build, or from a copy of it. */
    public static Extraction open(Build build, Path folder) {
        if (!Files.exists(folder.resolve(Ledger.STATE))) {
            throw new IllegalArgumentException(folder + " is no output folder of extract: it has no " + Ledger.STATE);
        }
        try {
            return new Extraction(build, folder);
        } catch (IOException e) {
            throw IoErrors.cannotRead(folder, e);
        }
    }

    /** Finds the objects of one extracted file, by the state in a folder above it. */
    public static List<Origin> originsOf(Build build, Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        return Stream.iterate(absolute.getParent(), above -> above != null, Path::getParent)
                .filter(above -> Files.exists(above.resolve(Ledger.STATE)))
                .findFirst()
                .map(above -> open(build, above).originsOf(file, Slashes.of(above.relativize(absolute))))
                .orElse(List.of());
    }

    private List<Origin> originsOf(Path file, String output) {
        return entries.stream()
                .filter(entry -> entry.output().equals(output))
                .map(entry -> originOf(new Candidate(file, entry)))
                .toList();
    }

    /**
     * Returns the files that differ from what was written, and the new ones that take the place of one.
     *
     * @param strangers is given any other file that the extraction did not write
     * @throws IllegalArgumentException if the object of one is absent, or has changed since
     */
    public List<Origin> edited(Consumer<Path> strangers) {
        OutputFolder files = OutputFolder.create(folder);
        boolean[] differs = new boolean[entries.size()];
        OpenBuild.of(build)
                .forEachIndex(
                        differs.length,
                        i -> differs[i] = differs(files.resolve(entries.get(i).output()), entries.get(i)));
        List<Candidate> edited = IntStream.range(0, differs.length)
                .filter(i -> differs[i])
                .mapToObj(i -> new Candidate(files.resolve(entries.get(i).output()), entries.get(i)))
                .collect(Collectors.toCollection(ArrayList::new));
        Map<String, List<StateEntry>> byKind =
                entries.stream().collect(Collectors.groupingBy(entry -> kindOf(entry.output())));
        Map<String, String> moved = new HashMap<>();
        entries.forEach(entry -> moved.put(entry.key().path(), entry.output()));
        for (String path : newFiles()) {
            if (moved.containsKey(path)) {
                throw new IllegalArgumentException(
                        folder.resolve(path) + " was in the way of an extraction, which wrote " + moved.get(path)
                                + "; move it over that file to import it, or out of the folder");
            }
            byKind.getOrDefault(kindOf(path), List.of()).stream()
                    .findFirst()
                    .ifPresentOrElse(
                            entry -> edited.add(new Candidate(folder.resolve(path), entry)),
                            () -> strangers.accept(folder.resolve(path)));
        }
        return edited.stream().map(this::originOf).toList();
    }

    private static boolean differs(Path file, StateEntry entry) {
        try {
            return Files.isRegularFile(file) && Checksum.of(out -> Files.copy(file, out)) != entry.content();
        } catch (IOException e) {
            throw IoErrors.cannotRead(file, e);
        }
    }

    /** Hidden files are those of the extraction, of version control and of file browsers. */
    private List<String> newFiles() {
        Set<String> written = entries.stream().map(StateEntry::output).collect(Collectors.toSet());
        Path top = folder.resolve(".");
        try (Stream<Path> all = Files.find(top, Integer.MAX_VALUE, (path, attributes) -> attributes.isRegularFile())) {
            return all.map(path -> Slashes.of(top.relativize(path)))
                    .filter(path -> !written.contains(path) && !path.startsWith(".") && !path.contains("/."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw IoErrors.cannotRead(folder, e);
        }
    }

    private static String kindOf(String path) {
        int dot = path.lastIndexOf('.') + 1;
        return KINDS.stream()
                .filter(path.substring(dot).toLowerCase(Locale.ROOT)::matches)
                .findFirst()
                .map(kind -> path.substring(0, dot) + kind)
                .orElse(path);
    }

    private Origin originOf(Candidate edited) {
        FileKey key = edited.entry.key();
        List<Asset> assets = origins.findMoved(key.origin(), key.pathId());
        if (assets.isEmpty()) {
            throw new IllegalArgumentException(
                    edited.file + " is from " + key.origin().replace("#", ": ") + ", whose object " + key.pathId()
                            + " is not among the opened files");
        }
        List<Origin> same = assets.stream()
                .flatMap(asset ->
                        fileOf(asset, edited.entry).map(file -> new Origin(edited.file, asset, file.part())).stream())
                .toList();
        if (same.isEmpty()) {
            throw new IllegalArgumentException(edited.file + ": " + assets.get(0)
                    + " has changed since the file was extracted; name the original build, or extract it again");
        }
        if (same.size() > 1) {
            throw new IllegalArgumentException(edited.file + " is from a build that was elsewhere, and fits "
                    + same.size() + " objects here; name only one build");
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
