package io.unbundle.catalog;

/**
 * What catalogs record of a bundle's file.
 *
 * @param crc the CRC-32 of its decompressed blocks
 * @param size the length of the file
 * @param fileCrc the CRC-32 of the file itself, which YooAsset checks after a download
 */
public record BundleSums(long crc, long size, long fileCrc) {}
