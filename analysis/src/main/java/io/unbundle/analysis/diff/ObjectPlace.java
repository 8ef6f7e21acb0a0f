package io.unbundle.analysis.diff;

/**
 * Where an object is in one build. It is also known where only an index of that build is left.
 *
 * @param source the path of its bundle
 * @param file the name of its serialized file
 * @param pathId its number in that file
 * @param id its {@link io.unbundle.serialized.Asset#id}
 * @param container the first path that it is loaded by; empty if there is none
 */
public record ObjectPlace(String source, String file, long pathId, String id, String container) {}
