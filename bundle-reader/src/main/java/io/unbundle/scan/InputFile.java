package io.unbundle.scan;

import io.unbundle.io.ByteSource;
import io.unbundle.io.SourcePath;
import io.unbundle.place.Place;
import io.unbundle.serialized.External;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file on disk or in an archive.
 *
 * @param source its path as users see it
 * @param relativePath its path below the folder that was opened, or its name if it was opened itself
 * @param place where its bytes lie
 * @param path the file on disk that it was read from, or null inside an archive
 * @param named whether the user named this very file
 * @param nesting the archives that it lies in
 */
public record InputFile(
        String source,
        String relativePath,
        Place place,
        @Nullable Path path,
        boolean named,
        Nesting nesting) {
    /** Returns the name that Unity knows the file by. */
    public String name() {
        return SourcePath.of(External.baseName(source)).whole();
    }

    /** Returns the source of one of its entries. */
    public String sourceOf(String entry) {
        return SourcePath.of(source).entry(entry);
    }

    public ByteSource data() {
        return place.bytes();
    }

    public InputFile withNamed(boolean isNamed) {
        return new InputFile(source, relativePath, place, path, isNamed, nesting);
    }

    /** Returns a stand-in for a file of which only the source is at hand. */
    public InputFile as(String otherSource) {
        return new InputFile(otherSource, External.baseName(otherSource), place, null, false, nesting);
    }

    /** Returns the same file with bytes that cannot be written back, unless they are its own. */
    InputFile with(ByteSource newData) {
        return newData == data() ? this : at(new Place.Elsewhere(newData));
    }

    InputFile at(Place newPlace) {
        return new InputFile(source, relativePath, newPlace, path, named, nesting);
    }

    /** Returns a first part as the whole file that some parts make up. */
    InputFile joined(Place.Split whole, long storedSize) {
        return new InputFile(source, relativePath, whole, path, named, nesting.storedIn(storedSize));
    }

    /** Returns the same file with its compression taken off. */
    InputFile decoded(Wrapper wrapper, ByteSource plain) {
        Place inside = new Place.Compressed(place, wrapper == Wrapper.BROTLI, plain);
        return new InputFile(source, relativePath, inside, path, named, nesting.expanding(data().size(), plain.size()));
    }

    InputFile child(String name, Place childPlace, Nesting inside) {
        return new InputFile(sourceOf(name), SourcePath.of(relativePath).entry(name), childPlace, null, false, inside);
    }
}
