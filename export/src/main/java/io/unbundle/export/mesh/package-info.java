/**
 * Meshes and prefabs as glTF and OBJ files. Start at {@code Meshes} or {@code Prefabs}.
 *
 * <p>Calls throw an {@link io.unbundle.error.UnbundleException} that names the object if its data is damaged, is in a
 * form that is not supported, or passes a limit. Those that take an {@code Asset} throw an
 * {@link IllegalArgumentException} if it is of another class.
 */
package io.unbundle.export.mesh;
