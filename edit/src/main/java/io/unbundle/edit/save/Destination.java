package io.unbundle.edit.save;

import io.unbundle.Bundle;
import io.unbundle.export.output.FileNames;
import io.unbundle.export.output.OverwriteRule;
import io.unbundle.io.ByteSource;
import io.unbundle.io.SourcePath;
import io.unbundle.ondisk.DiskPaths;
import io.unbundle.ondisk.ManifestFile;
import io.unbundle.ondisk.SplitParts;
import io.unbundle.ondisk.StoredFile;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Says where a changed bundle is written, and the files that go with it. It writes nothing.
 *
 * @param output the file or folder that the user named, which there is none of in place
 */
public record Destination(@Nullable Path output, boolean isFolder, OverwriteRule outputs) {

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

        Target replacing(StoredFile file) {
            return new Target(path, folder, file.bytes());
        }
    }

    public static Destination inPlace() {
        return new Destination(null, false, OverwriteRule.precious());
    }

    /** For changes to one file on disk, whose place the output takes. */
    public static Destination file(Path output, CopyOption... options) {
        return new Destination(output, false, OverwriteRule.precious(options));
    }

    /** For files that keep their paths below what was opened. */
    public static Destination folder(Path folder, CopyOption... options) {
        return new Destination(folder, true, OverwriteRule.precious(options));
    }

    public boolean isInPlace() {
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
    Target existing(StoredFile file) {
        return new Target(likeOutput(file.holder().orElseThrow()), null, file.bytes());
    }

    /** Returns where the copy of a bundle goes, or of its first part, unless it has no file of its own. */
    Optional<Path> copyOf(Bundle bundle) {
        return isInPlace()
                ? Optional.empty()
                : of(StoredFile.of(bundle).named(), bundle).map(Target::path);
    }

    /** Tells whether a list's copy would be the list itself, which cannot be right for the input and the output too. */
    boolean leadsBackTo(StoredFile list, Bundle bundle) {
        return !isInPlace()
                && of(list, bundle)
                        .filter(target -> list.named()
                                .plainFile()
                                .filter(file -> DiskPaths.real(file).equals(DiskPaths.real(target.path)))
                                .isPresent())
                        .isPresent();
    }

    /**
     * Returns the file that stands for a place, which nothing does inside WebGL data, compression or split parts. A
     * zip becomes a folder of entries.
     *
     * @param bundle the changed bundle that lies there, or that the file there is about
     */
    Optional<Target> of(StoredFile place, Bundle bundle) {
        if (place.plainFile().isPresent()) {
            Path file = place.plainFile().get();
            return Optional.of(
                    output == null
                            ? new Target(file, null, place.bytes())
                            : new Target(pathOf(file, bundle, output), isFolder ? output : null, null));
        }
        return place.archive()
                .filter(archive -> !place.isWebEntry())
                .flatMap(zip -> of(zip.named(), bundle))
                .map(zip -> new Target(
                        zip.path().resolve(new FileNames().reserve(place.entryName())),
                        Objects.requireNonNullElse(zip.folder(), zip.path()),
                        null));
    }

    private Path pathOf(Path input, Bundle bundle, Path named) {
        List<Path> originals = DiskPaths.waysTo(StoredFile.of(bundle).holder().orElseThrow());
        Path copy =
                isFolder ? named.resolve(SourcePath.of(bundle.relativePath()).outermost()) : named;
        Path file = DiskPaths.absolute(input);
        String name = String.valueOf(file.getFileName());
        for (Path original : originals) {
            String stem = SplitParts.stemOf(original);
            if (file.equals(original) && name.equals(stem)) {
                return copy;
            }
            if (file.equals(original.resolveSibling(name))
                    && ((SplitParts.isPart(file) && SplitParts.stemOf(file).equals(stem))
                            || name.equals(stem + ManifestFile.SUFFIX))) {
                return copy.resolveSibling(SplitParts.stemOf(copy) + name.substring(stem.length()));
            }
        }
        return originals.stream()
                .flatMap(original -> mirror(file, original, DiskPaths.absolute(copy)).stream())
                .filter(path -> !isFolder || path.startsWith(DiskPaths.absolute(named)))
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
                : output.resolve(DiskPaths.absolute(output).relativize(DiskPaths.absolute(path)))
                        .normalize();
    }
}
