package io.unbundle.export.draw;

import io.unbundle.export.image.Sprites;
import io.unbundle.model.Sprite;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The sprites of one file or picture. Each is read once, and one that is missing or damaged is noted. */
public final class SpriteShelf {
    private final Sprites sprites;
    private final Omissions omissions;
    private final Map<Asset, Optional<SpriteGeometry>> geometries = new HashMap<>();
    private boolean searched;

    public SpriteShelf(Sprites sprites, Omissions omissions) {
        this.sprites = sprites;
        this.omissions = omissions;
    }

    /** Returns the sprite that a reference leads to, if there is one to draw. */
    public Optional<SpriteGeometry> follow(Asset owner, Value slot) {
        return omissions
                .follow(owner, slot, "Sprite")
                .flatMap(sprite -> geometries.computeIfAbsent(sprite, this::read));
    }

    /** Tells whether an atlas was sought among objects that no reference leads to. */
    public boolean searched() {
        return searched;
    }

    private Optional<SpriteGeometry> read(Asset sprite) {
        return omissions
                .attempt(sprite, () -> {
                    searched |= sprite.is(Sprite.TYPE) && sprites.isBoundLate(sprite.as(Sprite.TYPE));
                    return SpriteGeometry.of(sprite, sprites);
                })
                .flatMap(geometry -> geometry);
    }
}
