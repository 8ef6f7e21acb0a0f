package io.unbundle.export.ui;

import io.unbundle.Build;
import io.unbundle.Scene;
import io.unbundle.export.image.Sprites;
import io.unbundle.model.GameObject;
import java.util.Optional;

/** Works out what the scenes and game objects of a build show. Keep one for a whole job; threads may share it. */
public final class Frames {
    private final Sprites sprites;
    private final ProjectSettings settings;

    /**
     * How to look.
     *
     * @param screen without one, that which the UI was designed for, or that which the game opens in
     * @param showsHidden whether inactive objects, disabled canvases and groups that have faded out are drawn too
     */
    public record Options(Optional<Frame.Screen> screen, boolean showsHidden) {}

    public Frames(Build build) {
        sprites = new Sprites(build);
        settings = new ProjectSettings(build);
    }

    /** Tells whether a game object or any below it has a RectTransform, as all parts of a UI do. */
    public static boolean hasUi(GameObject object) {
        return object.descendants().anyMatch(member -> member.transform().isRectangle());
    }

    /** Returns a scene as its cameras see it. */
    public Frame of(Scene scene, Options options) {
        return new Composer(sprites, settings, options).ofScene(scene);
    }

    /** Returns a game object and all below it, even if it is hidden. A part of a UI is laid out within the whole. */
    public Frame of(GameObject object, Options options) {
        return new Composer(sprites, settings, options).ofObject(object);
    }
}
