/**
 * Audio clips as WAV, Ogg and MP3 files. Start at {@code Sounds}.
 *
 * <p>Calls throw an {@link io.unbundle.error.UnbundleException} that names the object if its data is damaged, is in a
 * form that is not supported, or passes a limit. Those that take an {@code Asset} throw an
 * {@link IllegalArgumentException} if it is of another class.
 */
package io.unbundle.export.audio;
