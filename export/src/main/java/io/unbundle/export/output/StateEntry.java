package io.unbundle.export.output;

/**
 * One file that was extracted.
 *
 * @param output where it is, relative to the folder
 * @param inputs the sum of what it was made from, or 0 if that is not known
 * @param content the checksum of its bytes
 * @param leftOut what its writer said that it lacks, for a later run to repeat
 */
public record StateEntry(FileKey key, String output, long inputs, long content, String leftOut) {}
