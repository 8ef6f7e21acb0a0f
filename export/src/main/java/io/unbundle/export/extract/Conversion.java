package io.unbundle.export.extract;

import io.unbundle.error.Remedy;
import java.util.List;

/**
 * What an object becomes.
 *
 * @param files usually one; none if there is nothing to write, and several for the images of a texture or atlas
 * @param note why there is no file, or what the files leave out; otherwise empty
 * @param remedy the setting that the note calls for
 */
public record Conversion(List<AssetFile> files, String note, Remedy remedy) {
    /** Copies the list. */
    public Conversion {
        files = List.copyOf(files);
    }

    /** Creates a conversion whose note calls for no setting. */
    public Conversion(List<AssetFile> files, String note) {
        this(files, note, Remedy.NONE);
    }

    static Conversion of(AssetFile file) {
        return new Conversion(List.of(file), "");
    }

    static Conversion skipped(String reason) {
        return new Conversion(List.of(), reason);
    }
}
