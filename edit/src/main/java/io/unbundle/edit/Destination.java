package io.unbundle.edit;

import io.unbundle.Bundle;
import io.unbundle.export.output.FileNames;
import io.unbundle.export.output.Outputs;
import io.unbundle.io.ByteSource;
import io.unbundle.open.OpenBuild;
import io.unbundle.place.Place;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says where a changed bundle is written, and the files that go with it. It writes nothing. */
final class Destination {
    private final @Nullable Path output;
    private final boolean isFolder;
    private final Outputs outputs;

    /**
     * A file to write.
     *
     * @param folder the output folder that it must stay inside, if any
     * @param replaced what was read from this very file, if the new one is made from it
     */
    record Target(
            Path path, @Nullable Path folder, @Nullable ByteSource replaced) {
        Target sibling(String name) {
            return new Target(path.resolveSibling(name), folder, null);
        }

        Target replacing(Place file) {
            return new Target(path, folder, file.bytes());
        }
    }

    private Destination(@Nullable Path output, boolean isFolder, Outputs outputs) {
        this.output = output;
        this.isFolder = isFolder;
        this.outputs = outputs;
    }

    static Destination inPlace() {
        return new Destination(null, false, Outputs.precious());
    }

    /** For changes to one file on disk, whose place the output takes. */
    static Destination file(Path output, CopyOption... options) {
        return new Destination(output, false, Outputs.precious(options));
    }

    /** For files that keep their paths below what was opened. */
    static Destination folder(Path folder, CopyOption... options) {
        return folder(folder, Outputs.precious(options));
    }

    static Destination folder(Path folder, Outputs outputs) {
        return new Destination(folder, true, outputs);
    }

    Outputs outputs() {
        return outputs;
    }

    boolean isInPlace() {
        return output == null;
    }

    boolean isFile() {
        return output != null && !isFolder;
    }

    boolean isExistingFolder() {
        return output != null && isFolder && Files.isDirectory(output);
    }

    /** Returns the target of a bundle that is taken out of its wrapping. */
    Target unwrapped() {
        return new Target(Objects.requireNonNull(output), null, null);
    }

    /** Returns a target for a file that lies near the output already. */
    Target existing(Place file) {
        return new Target(likeOutput(file.file().orElseThrow().path()), null, file.bytes());
    }

    /** Returns where the copy of a bundle goes, or of its first part, unless it has no file of its own. */
    Optional<Path> copyOf(Bundle bundle) {
        return isInPlace()
                ? Optional.empty()
                : of(Places.storedAs(OpenBuild.placeOf(bundle)), bundle).map(Target::path);
    }

    /** Tells whether a list's copy would be the list itself, which cannot be right for the input and the output too. */
    boolean leadsBackTo(Place list, Bundle bundle) {
        return !isInPlace()
                && of(list, bundle)
                        .filter(target -> Places.onDisk(list)
                                .filter(file -> Places.real(file).equals(Places.real(target.path)))
                                .isPresent())
                        .isPresent();
    }

    /**
     * Returns the file that stands for a place, which nothing does inside WebGL data, compression or split parts. A
     * zip becomes a folder of entries.
     *
     * @param bundle the changed bundle that lies there, or that the file there is about
     */
    Optional<Target> of(Place place, Bundle bundle) {
        if (place instanceof Place.OnDisk file) {
            return Optional.of(
                    output == null
                            ? new Target(file.path(), null, file.bytes())
                            : new Target(pathOf(file.path(), bundle, output), isFolder ? output : null, null));
        }
        if (place instanceof Place.Packed entry && !entry.archive().isWebData()) {
            return of(Places.storedAs(entry.archive().place()), bundle)
                    .map(zip -> new Target(
                            zip.path().resolve(new FileNames().reserve(entry.name())),
                            Objects.requireNonNullElse(zip.folder(), zip.path()),
                            null));
        }
        return Optional.empty();
    }

    private Path pathOf(Path input, Bundle bundle, Path named) {
        List<Path> originals =
                Places.waysTo(OpenBuild.placeOf(bundle).file().orElseThrow().path());
        Path copy = isFolder ? named.resolve(bundle.relativePath().replaceFirst("(?s)!/.*", "")) : named;
        Path file = absolute(input);
        String name = String.valueOf(file.getFileName());
        for (Path original : originals) {
            String stem = SplitParts.stemOf(original);
            if (file.equals(original) && name.equals(stem)) {
                return copy;
            }
            if (file.equals(original.resolveSibling(name))
                    && (name.startsWith(stem + SplitParts.SPLIT) || name.equals(stem + ManifestSearch.MANIFEST))) {
                return copy.resolveSibling(SplitParts.stemOf(copy) + name.substring(stem.length()));
            }
        }
        return originals.stream()
                .flatMap(original -> mirror(file, original, absolute(copy)).stream())
                .filter(path -> !isFolder || path.startsWith(absolute(named)))
                .findFirst()
                .map(this::likeOutput)
                .orElse(isFolder ? named.resolve(name) : copy.resolveSibling(name));
    }

    /** If a copy lies in folders of the same names as the original, another file keeps its place relative to it. */
    private static Optional<Path> mirror(Path file, Path original, Path copy) {
        Path from = original.getParent();
        Path to = copy.getParent();
        while (from != null && to != null && !file.startsWith(from)) {
            to = Objects.equals(from.getFileName(), to.getFileName()) ? to.getParent() : null;
            from = from.getParent();
        }
        return from == null || to == null ? Optional.empty() : Optional.of(to.resolve(from.relativize(file)));
    }

    /** Writes a path the way that the output was written. */
    private Path likeOutput(Path path) {
        return output == null
                ? path
                : output.resolve(absolute(output).relativize(absolute(path))).normalize();
    }

    static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
