package io.unbundle.analysis.diff;

import io.unbundle.serialized.Asset;
import java.util.List;
import java.util.Optional;

/**
 * An object that is not the same in two builds.
 *
 * @param change what has become of it
 * @param before the object in the old build, unless that is given as an index
 * @param after the object in the new build
 * @param oldPlace where it was, unless it was added
 * @param place where it is, or where it was if it was removed
 * @param type the name of its class
 * @param name its latest name; for a component, that of its game object
 * @param sizeChange by how many serialized and streamed bytes it has grown, before compression
 * @param details what differs; nothing if it was added or removed
 */
public record ObjectChange(
        Change change,
        Optional<Asset> before,
        Optional<Asset> after,
        Optional<ObjectPlace> oldPlace,
        ObjectPlace place,
        String type,
        String name,
        long sizeChange,
        Details details) {
    /**
     * What differs between two versions of an object.
     *
     * @param fields the paths of the fields that differ, where one that differs in many parts is named as a whole;
     *     none if the object cannot be read, or if the old build is given as an index
     * @param values the old and new values of those that are numbers, booleans or texts of up to 1,024 bytes
     * @param stream whether its streamed bytes differ
     * @param container whether it is loaded by other paths
     * @param variants the variants that differ, if it is a shader
     */
    public record Details(
            List<String> fields,
            List<ValueChange> values,
            boolean stream,
            boolean container,
            List<VariantChange> variants) {
        static final Details NONE = new Details(List.of(), List.of(), false, false, List.of());
    }

    /**
     * Returns the object in the new build, or in the old one if it was removed.
     *
     * @throws java.util.NoSuchElementException if it was removed, and the old build is given as an index
     */
    public Asset asset() {
        return after.or(() -> before).orElseThrow();
    }
}
