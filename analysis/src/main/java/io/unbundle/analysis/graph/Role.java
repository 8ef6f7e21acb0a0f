package io.unbundle.analysis.graph;

import io.unbundle.model.AssetBundle;
import io.unbundle.model.ClassIds;
import java.util.List;

/** What an object is to the people who made the build. */
public enum Role {
    /** Something that stands by itself: a texture, a material, a ScriptableObject, a scene's settings. */
    ASSET,
    /** A node of a prefab or a scene. */
    GAME_OBJECT,
    /** The component that places a game object in its hierarchy. */
    TRANSFORM,
    /** Any other part of a game object. */
    COMPONENT,
    /**
     * An AssetBundle, PreloadData or ResourceManager object. It lists what is loaded, and so its references are no
     * reason for anything to be in the build.
     */
    TABLE;

    /** The graph keeps each object's role as its position here, in a byte. */
    public static final List<Role> ALL = List.of(values());

    public static boolean isTable(int classId) {
        return AssetBundle.TYPE.includes(classId)
                || classId == ClassIds.PRELOAD_DATA
                || classId == ClassIds.RESOURCE_MANAGER;
    }
}
