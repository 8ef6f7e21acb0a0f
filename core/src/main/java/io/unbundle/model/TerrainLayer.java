package io.unbundle.model;

import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.Arrays;

/** A texture that is tiled over a terrain. From Unity 2018.3 it is an object, and before that a splat prototype. */
public final class TerrainLayer {
    private final Asset owner;
    private final Value fields;

    TerrainLayer(Asset owner, Value fields) {
        this.owner = owner;
        this.fields = fields;
    }

    /** Returns the object that holds its fields, and so resolves {@link #textureSlot}. */
    public Asset owner() {
        return owner;
    }

    /** Returns the reference to the texture with its colours. */
    public Value textureSlot() {
        return fields.get(fields.has("texture") ? "texture" : "m_DiffuseTexture");
    }

    /** Returns the length of one tile along X and Z, in the world's units. */
    public float[] tileSize() {
        return pair("m_TileSize", "tileSize");
    }

    /** Returns what is added to a place on the terrain before it is divided by {@link #tileSize}. */
    public float[] tileOffset() {
        return pair("m_TileOffset", "tileOffset");
    }

    /** Returns linear factors for red, green and blue. They are 1 if it has no range to remap its colours to. */
    public float[] tint() {
        return fields.find("m_DiffuseRemapMax")
                .map(Value::asFloats)
                .filter(most -> !Arrays.equals(most, new float[most.length]))
                .map(most -> Arrays.copyOf(most, 3))
                .orElse(new float[] {1, 1, 1});
    }

    private float[] pair(String name, String oldName) {
        return Arrays.copyOf(
                fields.find(name)
                        .or(() -> fields.find(oldName))
                        .map(Value::asFloats)
                        .orElse(new float[0]),
                2);
    }
}
