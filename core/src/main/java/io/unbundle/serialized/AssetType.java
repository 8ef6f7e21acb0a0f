package io.unbundle.serialized;

import io.unbundle.internal.ClassNames;
import java.util.function.Function;

/**
 * Ties a model to the classes that it can show, as {@code Texture2D.TYPE} does. Make one for a model of your own.
 *
 * @param <T> the model
 */
public final class AssetType<T> {
    private final Function<Asset, T> reader;
    private final int[] classIds;

    private AssetType(Function<Asset, T> reader, int[] classIds) {
        this.reader = reader;
        this.classIds = classIds;
    }

    /**
     * Makes a type from a model's constructor, the id of its class, and those of any subclasses.
     *
     * @throws IllegalArgumentException if no id is given
     */
    public static <T> AssetType<T> of(Function<Asset, T> reader, int... classIds) {
        if (classIds.length == 0) {
            throw new IllegalArgumentException("a model needs a class id");
        }
        return new AssetType<>(reader, classIds.clone());
    }

    /** Tells whether it applies to the objects of a class. */
    public boolean includes(int classId) {
        for (int id : classIds) {
            if (id == classId) {
                return true;
            }
        }
        return false;
    }

    T read(Asset asset) {
        return reader.apply(asset);
    }

    @Override
    public String toString() {
        return ClassNames.name(classIds[0]);
    }
}
