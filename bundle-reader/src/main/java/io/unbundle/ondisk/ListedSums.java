package io.unbundle.ondisk;

import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.internal.ByteArrays;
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
public record ListedSums(Bundle bundle, List<ExpectedCrc> ofData, List<ExpectedCrc> ofFile) {
    public static ListedSums of(Bundle bundle, CatalogFinder catalogs) {
        List<ListedBundle> own =
                catalogs.listingsOf(bundle).stream().filter(ListedBundle::isOwn).toList();
        return new ListedSums(
                bundle,
                Stream.concat(own.stream().map(ListedBundle::crc), catalogs.manifestCrcOf(bundle).stream())
                        .filter(expected -> expected.crc() != 0)
                        .toList(),
                own.stream()
                        .filter(listing -> listing.entry.fileCrc() != 0 && StoredFile.isWritable(bundle))
                        .map(listing -> new ExpectedCrc(listing.catalog().source(), listing.entry.fileCrc()))
                        .toList());
    }

    /** Says how the bundle differs, given a way to the CRC of its data. Any thread may ask. */
    public Optional<String> findMismatch(LongSupplier crc) {
        return compare("its CRC", ofData, crc)
                .or(() -> compare(
                        "the CRC of its file",
                        ofFile,
                        () -> ByteArrays.crcOf(StoredFile.of(bundle).bytes())));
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
