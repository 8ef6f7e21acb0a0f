package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.Problem;
import io.unbundle.catalog.Catalog;
import io.unbundle.catalog.TextManifest;
import io.unbundle.error.UnbundleException;
import io.unbundle.io.ByteSource;
import io.unbundle.io.FilePool;
import io.unbundle.listing.Listings;
import io.unbundle.open.OpenBuild;
import io.unbundle.place.Place;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;

/**
 * Finds the {@code .manifest} beside a bundle, opened or not.
 *
 * @param unreadable is told of one that cannot be read, since it may be left stale unseen
 */
record ManifestSearch(Build build, FilePool pool, Consumer<Problem> unreadable) {
    static final String MANIFEST = ".manifest";

    /** A manifest that has a CRC. */
    record Manifest(Place place, ByteSource bytes, long crc) {
        byte[] text() {
            return bytes.head((int) bytes.size());
        }
    }

    Optional<Manifest> of(Bundle bundle) {
        Place place = OpenBuild.placeOf(bundle);
        Optional<Path> file = Places.onDisk(place);
        return place.file().isEmpty() || bundle.archive().isEmpty()
                ? Optional.empty()
                : beside(place)
                        .or(() -> file.filter(Files::isSymbolicLink).flatMap(path -> beside(Places.real(path), place)));
    }

    /** Finds that of a bundle which need not have been written yet. */
    Optional<Manifest> beside(Path file, Place original) {
        return beside(new Place.OnDisk(file, original.bytes()));
    }

    /** Gives the CRC of one that only the reader can open too, such as an encrypted one. */
    Optional<ExpectedCrc> crcOf(Bundle bundle) {
        return of(bundle)
                .map(manifest -> new ExpectedCrc(Places.pathOf(manifest.place), manifest.crc))
                .or(() -> build.expectedCrcs(bundle).stream()
                        .filter(expected -> expected.source().endsWith(MANIFEST))
                        .findFirst());
    }

    /** With a hash appended to a bundle's name, its manifest keeps the plain name and is of the newest version. */
    private Optional<Manifest> beside(Place bundle) {
        String name = SplitParts.wholeOf(Places.nameOf(bundle));
        Matcher appended = Listings.APPENDED_HASH.matcher(name);
        Optional<String> hash = appended.find() ? Optional.of(appended.group(1)) : Optional.empty();
        return Places.sibling(bundle, name + MANIFEST, pool)
                .flatMap(this::read)
                .or(() -> hash.flatMap(text -> Places.sibling(bundle, appended.replaceFirst("") + MANIFEST, pool)
                        .flatMap(this::read)
                        .filter(manifest -> new String(manifest.text(), StandardCharsets.ISO_8859_1).contains(text))));
    }

    Optional<Manifest> read(Place file) {
        try {
            return TextManifest.looksLike(file.bytes().head(Catalog.HEAD_SIZE))
                    ? TextManifest.read(file.bytes(), build.limits()).crc().stream()
                            .mapToObj(crc -> new Manifest(
                                    file, ByteSource.of(file.bytes().readAll(build.limits())), crc))
                            .findFirst()
                    : Optional.empty();
        } catch (UnbundleException e) {
            unreadable.accept(Problem.of(Places.pathOf(file), e));
            return Optional.empty();
        }
    }
}
