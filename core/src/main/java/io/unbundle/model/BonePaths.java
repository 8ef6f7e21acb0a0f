package io.unbundle.model;

import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The paths behind {@link Mesh#bonePaths}, as the Avatars and prefabs of some files have them. Immutable. */
public final class BonePaths {
    private final Map<Long, Supplier<String>> paths = new HashMap<>();

    private BonePaths() {}

    /**
     * Reads every Avatar and prefab of some files, so do it once for many meshes. The hierarchies of scenes are passed
     * over. Damaged objects are added to the build's problems.
     */
    public static BonePaths in(Collection<SerializedFile> files) {
        BonePaths found = new BonePaths();
        for (SerializedFile file : files) {
            for (Asset asset : file.assets()) {
                if (asset.is(Avatar.TYPE)) {
                    NameSearch.attempt(asset, () -> found.add(asset.as(Avatar.TYPE)));
                }
            }
            if (!file.holdsScene()) {
                GameObject.rootsOf(file).forEach(root -> NameSearch.attempt(root.asset(), () -> found.add(root)));
            }
        }
        return found;
    }

    /** Finds the path that has a CRC-32, such as {@code Hips/Spine}. */
    public Optional<String> find(long pathCrc32) {
        return Optional.ofNullable(paths.get(pathCrc32)).map(Supplier::get);
    }

    private void add(Avatar avatar) {
        avatar.paths().forEach((crc32, path) -> paths.putIfAbsent(crc32, () -> path));
    }

    private void add(GameObject root) {
        root.forEachPath((path, member) -> paths.putIfAbsent(path.crc32(), path::toString));
    }
}
