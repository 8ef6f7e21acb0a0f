package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where a sprite's pixels lie: the render data of a sprite, or an entry of an atlas, which has the same fields.
 * Measures are in pixels from the lower left, and in a variant atlas they are still those of the master.
 */
public final class SpritePlacement {
    /** What the packer did to a sprite, in Unity's numbering. */
    public enum Rotation {
        NONE,
        FLIP_HORIZONTAL,
        FLIP_VERTICAL,
        HALF_TURN,
        QUARTER_TURN
    }

    // The bits of settingsRaw. Those between are the rotation.
    private static final int PACKED = 1;
    private static final int PACKED_AS_RECTANGLE = 2;
    private static final int TIGHT_MESH = 64;

    private final Asset owner;
    private final Value fields;
    private final Optional<Value> secondary;

    /** Shows the render data of a sprite or atlas, which may have been edited. */
    public SpritePlacement(Asset owner, Value fields) {
        this(owner, fields, Optional.empty());
    }

    private SpritePlacement(Asset owner, Value fields, Optional<Value> secondary) {
        this.owner = owner;
        this.fields = fields;
        this.secondary = secondary;
    }

    /** Returns the sprite or atlas that it is a part of. */
    public Asset owner() {
        return owner;
    }

    /** Returns all its fields. Those of a sprite's own include its mesh. */
    public Value value() {
        return fields;
    }

    /** Returns the reference to its texture, which is null in a sprite that an atlas has packed. */
    public Reference textureSlot() {
        return secondary.orElseGet(() -> fields.get("texture")).asReference();
    }

    /**
     * Finds its texture, if it names one.
     *
     * @throws CorruptDataException if the build lacks it
     */
    public Optional<Asset> texture() {
        return Optional.of(textureSlot()).filter(slot -> !slot.isNull()).map(slot -> follow(slot, "texture"));
    }

    /** Returns the reference to the texture that holds alpha where the format of the first, such as ETC1, has none. */
    public Optional<Reference> alphaSlot() {
        return fields.find("alphaTexture")
                .map(Value::asReference)
                .filter(slot -> secondary.isEmpty() && !slot.isNull());
    }

    /**
     * Finds that texture, if it names one.
     *
     * @throws CorruptDataException if the build lacks it
     */
    public Optional<Asset> alphaTexture() {
        return alphaSlot().map(slot -> follow(slot, "alphaTexture"));
    }

    /** Returns the same place in each further texture that shaders get with it, by names such as {@code _NormalMap}. */
    public Map<String, SpritePlacement> secondaries() {
        Map<String, SpritePlacement> places = new LinkedHashMap<>();
        for (Value entry : fields.elementsOf("secondaryTextures")) {
            if (!entry.get("texture").asReference().isNull()) {
                places.putIfAbsent(
                        entry.get("name").asString(), new SpritePlacement(owner, fields, entry.find("texture")));
            }
        }
        return places;
    }

    /** Returns x, y, width and height in the texture. */
    public float[] rect() {
        return fields.get("textureRect").asFloats();
    }

    /** Returns x and y of that rectangle in the sprite's own, which was trimmed to it. */
    public float[] trimOffset() {
        return fields.get("textureRectOffset").asFloats();
    }

    /** Returns the place that a sprite of some size would have if nothing had been trimmed. */
    public SpritePlacement untrimmed(float width, float height) {
        List<Float> whole = List.of(rect()[0] - trimOffset()[0], rect()[1] - trimOffset()[1], width, height);
        return new SpritePlacement(owner, fields.with("textureRect", whole).with("textureRectOffset", List.of(0, 0)));
    }

    /** Returns the pixels of the texture to one pixel of the measures, which is 0.5 in a variant of half the size. */
    public double scale() {
        return fields.find("downscaleMultiplier")
                .map(Value::asDouble)
                .filter(scale -> scale > 0)
                .orElse(1.0);
    }

    /** Tells whether a packer has placed it. */
    public boolean isPacked() {
        return (settings() & PACKED) != 0;
    }

    /** Tells whether other sprites may reach into the rectangle, so that only the outline's inside is this one's. */
    public boolean isTight() {
        return (settings() & PACKED_AS_RECTANGLE) == 0;
    }

    /** Tells whether the sprite's mesh follows its picture, and is not its rectangle. */
    public boolean hasTightMesh() {
        return (settings() & TIGHT_MESH) != 0;
    }

    /**
     * Returns how it was turned to be packed.
     *
     * @throws UnsupportedFormatException if that has an unknown number
     */
    public Rotation rotation() {
        int number = isPacked() ? settings() >> 2 & 15 : 0;
        if (number >= Rotation.values().length) {
            throw new UnsupportedFormatException("packing rotation " + number + " is unknown");
        }
        return Rotation.values()[number];
    }

    private int settings() {
        return fields.get("settingsRaw").asInt();
    }

    private Asset follow(Reference slot, String field) {
        return owner.resolve(slot)
                .orElseThrow(
                        () -> new CorruptDataException("its " + field + " is in none of the files that were opened")
                                .as(ProblemKind.MISSING));
    }
}
