package io.unbundle.model;

import io.unbundle.typetree.Value;
import java.util.Comparator;

/**
 * The place of a renderer, sorting group or canvas among what is drawn from back to front. Only between equal ones does
 * the distance from the camera decide.
 *
 * @param layer the position of its sorting layer, counted from the default one
 * @param order its order in that layer
 */
public record Sorting(int layer, int order) implements Comparable<Sorting> {
    private static final Comparator<Sorting> BACK_TO_FRONT =
            Comparator.comparingInt(Sorting::layer).thenComparingInt(Sorting::order);

    /** Reads the fields of a renderer or sorting group. From Unity 4.5 to 5.5, all count as in the default layer. */
    public static Sorting of(Value component) {
        return new Sorting(
                component.find("m_SortingLayer").map(Value::asInt).orElse(0),
                component.find("m_SortingOrder").map(Value::asInt).orElse(0));
    }

    @Override
    public int compareTo(Sorting other) {
        return BACK_TO_FRONT.compare(this, other);
    }
}
