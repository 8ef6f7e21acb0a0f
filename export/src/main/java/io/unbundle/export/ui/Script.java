package io.unbundle.export.ui;

import io.unbundle.export.draw.Colour;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.Arrays;
import java.util.Optional;

/**
 * The fields of a component, or of a struct in one. Those that a release lacks have defaults, and a number that is not
 * finite counts as 0.
 *
 * @param className is empty if the build lacks the script
 */
record Script(Asset asset, Value fields, String className) {
    static Script of(Asset component) {
        return new Script(component, component.read(), component.type());
    }

    Script struct(String name) {
        return new Script(asset, fields.get(name), className);
    }

    double number(String name) {
        return number(name, 0);
    }

    double number(String name, double absent) {
        return fields.find(name).map(Value::asDouble).map(Script::finite).orElse(absent);
    }

    int integer(String name) {
        return (int) number(name);
    }

    boolean flag(String name) {
        return number(name) != 0;
    }

    /** Returns the first numbers of a vector or rectangle. */
    double[] vector(String name, int size) {
        float[] stored = Arrays.copyOf(fields.find(name).map(Value::asFloats).orElse(new float[0]), size);
        double[] numbers = new double[size];
        Arrays.setAll(numbers, i -> finite(stored[i]));
        return numbers;
    }

    Colour colour(String name) {
        return fields.find(name).map(Colour::of).orElse(Colour.WHITE);
    }

    Optional<Asset> target(String name) {
        return fields.find(name).flatMap(asset::resolve);
    }

    private static double finite(double number) {
        return Double.isFinite(number) ? number : 0;
    }
}
