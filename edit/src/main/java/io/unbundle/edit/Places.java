package io.unbundle.edit;

import io.unbundle.Bundle;
import io.unbundle.container.BundleFile;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.Slashes;
import io.unbundle.io.FilePool;
import io.unbundle.open.OpenBuild;
import io.unbundle.place.Archive;
import io.unbundle.place.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds the way around the places that files lie in. */
final class Places {
    private Places() {}

    /** Returns the place of a bundle, unless its copy would lack something that its player may expect. */
    static Place writable(Bundle bundle) {
        if (isEncrypted(bundle)) {
            throw refusal(bundle, "it has Unity China encryption, which cannot be written");
        }
        Place place = OpenBuild.placeOf(bundle);
        if (place.file().isEmpty()) {
            throw refusal(bundle, "it is encrypted or among other bytes, which cannot be written");
        }
        return place;
    }

    static boolean isWritable(Bundle bundle) {
        return !isEncrypted(bundle) && OpenBuild.placeOf(bundle).file().isPresent();
    }

    static boolean isEncrypted(Bundle bundle) {
        return bundle.archive().map(BundleFile::encrypted).orElse(false);
    }

    static RuntimeException refusal(Bundle bundle, String reason) {
        return new UnsupportedFormatException(reason).with(Remedy.UNWRAP).at(bundle.source());
    }

    /** Returns the file or entry that has a name: the first of some parts, or the compressed form. */
    static Place storedAs(Place place) {
        if (place instanceof Place.Split split) {
            return storedAs(split.parts().get(0));
        }
        return place instanceof Place.Compressed compressed ? storedAs(compressed.outer()) : place;
    }

    /** Returns the file that has its name, unless that is an entry of an archive. */
    static Optional<Path> onDisk(Place place) {
        return storedAs(place) instanceof Place.OnDisk file ? Optional.of(file.path()) : Optional.empty();
    }

    static Optional<Archive> archiveOf(Place place) {
        return storedAs(place) instanceof Place.Packed entry ? Optional.of(entry.archive()) : Optional.empty();
    }

    /** Tells whether it lies in a zip or tar, at any depth. */
    static boolean isInZip(Place place) {
        return storedAs(place) instanceof Place.Packed entry
                && (!entry.archive().isWebData() || isInZip(entry.archive().place()));
    }

    /** Returns an absolute path with forward slashes, where {@code !/} leads into an archive. */
    static String pathOf(Place place) {
        return storedAs(place) instanceof Place.Packed entry
                ? pathOf(entry.archive().place()) + "!/" + entry.name()
                : Slashes.of(Destination.absolute(place.file().orElseThrow().path()));
    }

    /** Returns the paths that a game may know a bundle by, in the form of {@link #pathOf}. */
    static List<String> pathsOf(Bundle bundle) {
        Place place = OpenBuild.placeOf(bundle);
        return bundle.storedIn()
                .map(Places::pathsOf)
                .orElseGet(
                        () -> List.of(SplitParts.wholeOf(place.file().isPresent() ? pathOf(place) : bundle.source())));
    }

    static List<String> pathsOf(Path file) {
        return waysTo(file).stream().map(Slashes::of).map(SplitParts::wholeOf).toList();
    }

    /** Returns a file's absolute path as it was given, and as it is without links. The game may lie around either. */
    static List<Path> waysTo(Path file) {
        Path real = real(file);
        Path given = Destination.absolute(file);
        // Two dots after a link lead elsewhere than they seem to.
        return given.equals(real) || !real(given).equals(real) ? List.of(real) : List.of(given, real);
    }

    /** Follows links as far as a path exists. */
    static Path real(Path file) {
        Path path = file.toAbsolutePath();
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            Path parent = path.getParent();
            return parent == null
                    ? path
                    : real(parent).resolve(parent.relativize(path)).normalize();
        }
    }

    static String nameOf(Place place) {
        String path = pathOf(place);
        return Slashes.nameOf(path);
    }

    /** Returns the name that an entry has if it lies in the same folder as another. */
    static String siblingName(Place.Packed entry, String name) {
        return Slashes.folderOf(entry.name()) + name;
    }

    /** Finds another file in the same folder. */
    static Optional<Place> sibling(Place place, String name, FilePool pool) {
        if (storedAs(place) instanceof Place.Packed entry) {
            return entry.archive().find(siblingName(entry, name));
        }
        try {
            return open(place.file().orElseThrow().path().resolveSibling(name), pool);
        } catch (InvalidPathException notInLocale) {
            return Optional.empty();
        }
    }

    static Optional<Place> open(Path file, FilePool pool) {
        return Files.isRegularFile(file) ? Optional.of(new Place.OnDisk(file, pool.open(file))) : Optional.empty();
    }
}
