/**
 * Textures and sprites as pixels, PNG files and KTX2 files. Start at {@code Textures} or {@code Sprites}.
 *
 * <p>Calls throw an {@link io.unbundle.error.UnbundleException} that names the object if its data is damaged, is in a
 * form that is not supported, or passes a limit. Those that take an {@code Asset} throw an
 * {@link IllegalArgumentException} if it is of another class.
 */
package io.unbundle.export.image;
