package io.unbundle.analysis.graph;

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
    static final List<Role> ALL = List.of(values());
}
