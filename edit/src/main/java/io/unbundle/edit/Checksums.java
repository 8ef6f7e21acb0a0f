package io.unbundle.edit;

import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.open.OpenBuild;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/**
 * What a bundle's own catalogs and manifests expect of it. New sums would hide the damage in one that does not match.
 *
 * @param ofData the CRCs of its decompressed data
 * @param ofFile the CRCs of its file, which YooAsset has too
 */
record Checksums(Bundle bundle, List<ExpectedCrc> ofData, List<ExpectedCrc> ofFile) {
    static Checksums of(Bundle bundle, CatalogSearch catalogs, ManifestSearch manifests) {
        List<Listing> own =
                catalogs.listingsOf(bundle).stream().filter(Listing::isOwn).toList();
        return new Checksums(
                bundle,
                Stream.concat(own.stream().map(Listing::crc), manifests.crcOf(bundle).stream())
                        .filter(expected -> expected.crc() != 0)
                        .toList(),
                own.stream()
                        .filter(listing -> listing.entry().fileCrc() != 0 && Places.isWritable(bundle))
                        .map(listing -> new ExpectedCrc(
                                listing.catalog().source(), listing.entry().fileCrc()))
                        .toList());
    }

    /** Says how the bundle differs, given a way to the CRC of its data. Any thread may ask. */
    Optional<String> findMismatch(LongSupplier crc) {
        return compare("its CRC", ofData, crc)
                .or(() -> compare(
                        "the CRC of its file",
                        ofFile,
                        () -> Output.crcOf(OpenBuild.placeOf(bundle).bytes())));
    }

    private static Optional<String> compare(String what, List<ExpectedCrc> expected, LongSupplier measure) {
        long actual = expected.isEmpty() ? 0 : measure.getAsLong();
        return expected.stream()
                .filter(listed -> listed.crc() != actual)
                .findFirst()
                .map(listed -> "it is damaged, or was changed without its list: " + what + " is " + actual + ", and "
                        + listed.source() + " says " + listed.crc());
    }
}
