package io.unbundle.export.image;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.model.Sprite;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.List;
import java.util.Optional;

/**
 * Where a sprite's pixels lie: a sprite's own render data, or an entry of an atlas, which has the same fields.
 *
 * @param owner the object that the data is part of, and that its references start from
 * @param secondary the reference to a page of secondary textures, if that is to be cut and not the main one
 */
record Placement(Asset owner, Value data, Optional<Value> secondary) {
    /** What the packer did to a sprite, in Unity's numbering. */
    enum Rotation {
        NONE,
        FLIP_HORIZONTAL,
        FLIP_VERTICAL,
        HALF_TURN,
        QUARTER_TURN
    }

    private static final int PACKED = 1;
    private static final int PACKED_AS_RECTANGLE = 2;

    Placement(Asset owner, Value data) {
        this(owner, data, Optional.empty());
    }

    /** Tells whether a texture is named, whether or not the build has it. */
    boolean namesTexture() {
        return !data.get("texture").asReference().isNull();
    }

    Asset texture() {
        return secondary.flatMap(owner::resolve).orElseGet(() -> follow("texture"));
    }

    /** Returns the texture that holds alpha where the format of the first, such as ETC1, has none. */
    Optional<Asset> alphaTexture() {
        return data.find("alphaTexture")
                .filter(pointer -> secondary.isEmpty() && !pointer.asReference().isNull())
                .map(pointer -> follow("alphaTexture"));
    }

    private Asset follow(String field) {
        return owner.resolve(data.get(field))
                .orElseThrow(
                        () -> new CorruptDataException("its " + field + " is in none of the files that were opened")
                                .as(ProblemKind.MISSING));
    }

    Rectangle textureRect() {
        return Rectangle.of(data.get("textureRect"));
    }

    /** Returns where that rectangle lies in the sprite's own, which was trimmed to it. */
    Point trimOffset() {
        return Point.of(data.get("textureRectOffset"));
    }

    /** Returns the place that a sprite of some size would have if nothing had been trimmed. */
    Placement untrimmed(Rectangle whole) {
        Rectangle cut = textureRect();
        Point trim = trimOffset();
        List<Float> rect =
                List.of((float) (cut.x() - trim.x()), (float) (cut.y() - trim.y()), (float) whole.width(), (float)
                        whole.height());
        return new Placement(owner, data.with("textureRect", rect).with("textureRectOffset", List.of(0, 0)));
    }

    /** Returns how far a variant atlas has shrunk its textures. Rectangles keep the measures of the master. */
    double scale() {
        return Sprite.scaleIn(data);
    }

    /** Tells whether other sprites may reach into the rectangle, so that only the outline's inside is this one's. */
    boolean isTight() {
        return (settings() & PACKED_AS_RECTANGLE) == 0;
    }

    boolean isPacked() {
        return (settings() & PACKED) != 0;
    }

    Rotation rotation() {
        int number = isPacked() ? settings() >> 2 & 15 : 0;
        if (number >= Rotation.values().length) {
            throw new UnsupportedFormatException("packing rotation " + number + " is unknown");
        }
        return Rotation.values()[number];
    }

    /** Returns the sprite itself, which an atlas holds from 6000.6. The star is part of the field's name. */
    Optional<SpriteShape> embeddedShape() {
        return data.find("*spriteInstanceData").map(instance -> SpriteShape.ofInstance(instance, owner));
    }

    private int settings() {
        return data.get("settingsRaw").asInt();
    }
}
