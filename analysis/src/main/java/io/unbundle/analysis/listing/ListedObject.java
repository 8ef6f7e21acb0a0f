package io.unbundle.analysis.listing;

import io.unbundle.serialized.Asset;
import java.util.Comparator;
import java.util.Optional;

/**
 * An object with all that a listing shows of it. A text that it lacks is empty.
 *
 * @param asset the object
 * @param name its own name
 * @param streamSize its bytes in a stream file
 * @param container the first path that it is loaded by
 * @param script the full class name of a MonoBehaviour whose script is in the build
 * @param gameObject the name of the game object that a component belongs to
 * @param details the figures of a texture and, if the listing has all details, of a mesh or a sound
 */
public record ListedObject(
        Asset asset,
        String name,
        long streamSize,
        String container,
        String script,
        String gameObject,
        Optional<Details> details) {
    /** Orders objects by their serialized and streamed bytes together, the largest first. */
    public static final Comparator<ListedObject> LARGEST_FIRST =
            Comparator.comparingLong(object -> -object.asset.size() - object.streamSize);
}
