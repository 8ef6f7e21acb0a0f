package io.unbundle.ondisk;

import io.unbundle.catalog.CatalogPatch;
import io.unbundle.catalog.TextManifest;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.listing.BuildLists;
import io.unbundle.model.BundleNames;
import java.nio.file.Path;
import java.util.List;

/** A {@code .manifest} file that has a CRC. */
public final class ManifestFile {
    public static final String SUFFIX = BuildLists.MANIFEST;

    private final StoredFile file;
    private final byte[] text;
    private final TextManifest manifest;

    ManifestFile(StoredFile file, TextManifest manifest, Limits limits) {
        this.file = file;
        this.manifest = manifest;
        text = file.bytes().readAll(limits);
    }

    /** Returns the name of the manifest that a bundle's file would have, whatever hash is appended to its name. */
    public static String nameFor(Path bundle) {
        return BundleNames.withoutAppendedHash(SplitParts.stemOf(bundle)) + SUFFIX;
    }

    public StoredFile file() {
        return file;
    }

    public long crc() {
        return manifest.crc().orElseThrow();
    }

    List<String> hashes() {
        return manifest.hashes();
    }

    public ByteSource withCrc(long crc) {
        return ByteSource.of(CatalogPatch.applyToManifest(text, crc));
    }

    public boolean differsOnlyInCrc(ManifestFile other) {
        return ByteArrays.areEqual(withCrc(other.crc()), ByteSource.of(other.text));
    }
}
