package io.unbundle.ondisk;

import io.unbundle.Bundle;
import io.unbundle.container.BundleFile;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.ByteSource;
import io.unbundle.io.FilePool;
import io.unbundle.io.SourcePath;
import io.unbundle.place.Compressor;
import io.unbundle.place.Place;
import io.unbundle.place.WebDataWriter;
import io.unbundle.resolve.OpenBundle;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A file's bytes with the wrappings that they lie in, which an edit retraces to write them back. */
public final class StoredFile {
    private final Place place;

    StoredFile(Place place) {
        this.place = place;
    }

    public static StoredFile of(Bundle bundle) {
        return new StoredFile(((OpenBundle) bundle).place());
    }

    public static Optional<StoredFile> open(Path file, FilePool pool) {
        return Files.isRegularFile(file)
                ? Optional.of(new StoredFile(new Place.OnDisk(file, pool.open(file))))
                : Optional.empty();
    }

    public static boolean isWritable(Bundle bundle) {
        return !isEncrypted(bundle) && of(bundle).holder().isPresent();
    }

    public static boolean isEncrypted(Bundle bundle) {
        return bundle.archive().map(BundleFile::encrypted).orElse(false);
    }

    public ByteSource bytes() {
        return place.bytes();
    }

    /** Returns its file, if it has no wrapping. */
    public Optional<Path> plainFile() {
        return place instanceof Place.OnDisk file ? Optional.of(file.path()) : Optional.empty();
    }

    /** Returns the file on disk that holds it, or the first part of that, unless some wrapping cannot be written. */
    public Optional<Path> holder() {
        return place.file().map(Place.OnDisk::path);
    }

    public StoredFile outermost() {
        return new StoredFile(place.file().orElseThrow());
    }

    /** Returns the file or entry that has its name: the first of some parts, or the compressed form. */
    public StoredFile named() {
        return parts().stream()
                .findFirst()
                .or(this::compressedAs)
                .map(StoredFile::named)
                .orElse(this);
    }

    /** Returns its {@code .splitN} parts, if it is cut into some. */
    public List<StoredFile> parts() {
        return place instanceof Place.Split split
                ? split.parts().stream().map(StoredFile::new).toList()
                : List.of();
    }

    /** Returns the gzip or Brotli data that it was decoded from. */
    public Optional<StoredFile> compressedAs() {
        return place instanceof Place.Compressed form ? Optional.of(new StoredFile(form.outer())) : Optional.empty();
    }

    /** Compresses other bytes as that data is. */
    public void compress(ByteSource plain, OutputStream out) throws IOException {
        Compressor.write((Place.Compressed) place, plain, out);
    }

    /** Returns the zip, tar or WebGL data of which it is an entry. */
    public Optional<StoredFile> archive() {
        return entry().map(entry -> new StoredFile(entry.archive().place()));
    }

    public String entryName() {
        return entry().orElseThrow().name();
    }

    /** Tells an entry of WebGL data, which can be written, from one of a zip or tar, which may be signed. */
    public boolean isWebEntry() {
        return entry().filter(entry -> entry.archive().isWebData()).isPresent();
    }

    /** Returns a copy of the WebGL data that it is an entry of, with some entries replaced or added. */
    public ByteSource webDataWith(Map<String, ByteSource> entries) {
        return WebDataWriter.copyOf(entry().orElseThrow().archive(), entries);
    }

    /** Tells whether it lies in a zip or tar, at any depth. */
    public boolean isInZip() {
        return named().archive()
                .filter(archive -> !named().isWebEntry() || archive.isInZip())
                .isPresent();
    }

    /** Tells whether two files are entries of one archive, or of none. */
    public boolean sharesArchiveWith(StoredFile other) {
        return named().entry()
                .map(Place.Packed::archive)
                .equals(other.named().entry().map(Place.Packed::archive));
    }

    private Optional<Place.Packed> entry() {
        return place instanceof Place.Packed entry ? Optional.of(entry) : Optional.empty();
    }

    /** Returns an absolute path with forward slashes, where {@code !/} leads into an archive. */
    public String path() {
        return named().archive()
                .map(archive -> SourcePath.of(archive.path()).entry(named().entryName()))
                .orElseGet(() -> SlashPath.of(DiskPaths.absolute(holder().orElseThrow())));
    }

    public String name() {
        return SlashPath.nameOf(path());
    }

    /** Finds another file in the same folder. */
    public Optional<StoredFile> sibling(String name, FilePool pool) {
        if (named().place instanceof Place.Packed entry) {
            return entry.archive().find(SlashPath.folderOf(entry.name()) + name).map(StoredFile::new);
        }
        try {
            return open(holder().orElseThrow().resolveSibling(name), pool);
        } catch (InvalidPathException notInLocale) {
            return Optional.empty();
        }
    }

    /** Returns an empty entry in the same folder, if it lies in an archive. */
    public Optional<StoredFile> newSibling(String name) {
        return named().entry()
                .map(entry -> new StoredFile(new Place.Packed(
                        entry.archive(), SlashPath.folderOf(entry.name()) + name, ByteSource.of(new byte[0]))));
    }
}
