package io.unbundle.export.output;

/**
 * Which file of which object is meant, from run to run. A rebuilt player gives a path id to another object, so the
 * path counts too.
 *
 * @param origin the bundle and serialized file
 * @param path the path that is wanted, before it is made valid and unique
 */
public record FileKey(String origin, long pathId, String path) {}
