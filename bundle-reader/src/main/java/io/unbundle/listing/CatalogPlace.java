package io.unbundle.listing;

import io.unbundle.place.Place;

/**
 * A file that was found to be a catalog, whether or not it can be read.
 *
 * @param current false for one that a game would not load, since it is an earlier version or a copy of another
 */
public record CatalogPlace(String source, Place place, boolean current) {}
