package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnbundleException;
import io.unbundle.guard.CopyCost;
import io.unbundle.internal.TableGuards;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A typed view of an object, which asks its value for fields by name and so serves every Unity release. Get one from
 * {@link Asset#as}. It holds the object's bytes, but no streamed data, and threads may share it. Models of one class
 * and one object are equal.
 *
 * <p>Any call of any model throws an {@link UnbundleException} if the data that it reads is damaged, is in a form that
 * is not known, or passes a limit. A call that "finds" an object does not read it, and one that "reads" it does.
 */
public abstract class Model {
    private final Asset asset;

    /** Absent for a script whose own fields have no layout, and for a model that only peeks. */
    final @Nullable Value fields;

    /** Reads the object, and refuses one whose strings and lists would not fit in memory as Java objects. */
    protected Model(Asset asset) {
        this(asset, CopyCost.check(asset.read(), asset.limits()));
    }

    /** For classes whose bulk is the user's own data, which the model does not copy. */
    Model(Asset asset, @Nullable Value fields) {
        this.asset = asset;
        this.fields = fields;
    }

    /** Returns the object that this shows. */
    public final Asset asset() {
        return asset;
    }

    /** Returns all its fields, for those that the model does not name. */
    public final Value value() {
        // Reading again throws the exception that says what would help.
        return fields != null ? fields : asset.read();
    }

    /** Returns its name, which is empty if it has none. */
    public String name() {
        return text("m_Name");
    }

    /** Returns a string field, or an empty string in releases that lack it. */
    protected final String text(String field) {
        return field(field).map(Value::asString).orElse("");
    }

    /** Returns an integer field, or a default in releases that lack it. */
    protected final int integer(String field, int absent) {
        return field(field).map(Value::asInt).orElse(absent);
    }

    /** Returns any number, or a default in releases that lack the field. */
    final float number(String field, float absent) {
        return field(field).map(Value::asFloat).orElse(absent);
    }

    /** Returns a flag, which is off in releases that lack it. */
    final boolean flag(String field) {
        return field(field).map(Value::asBoolean).orElse(false);
    }

    /** Returns the numbers of a vector, colour or matrix, which must be finite and so many. */
    final float[] vector(Value struct, int size) {
        float[] numbers = struct.asFloats();
        if (numbers.length != size || !IntStream.range(0, size).allMatch(i -> Float.isFinite(numbers[i]))) {
            throw new CorruptDataException("its " + struct.type() + " is not made of " + size + " finite numbers")
                    .at(asset.location());
        }
        return numbers;
    }

    /** Reads the object that a reference field points at, unless that is absent or of another class. */
    protected final <T> Optional<T> follow(String field, AssetType<T> type) {
        return target(field).filter(target -> target.is(type)).map(target -> target.as(type));
    }

    /** Finds the object that a reference field points at, in releases that have the field. */
    final Optional<Asset> target(String field) {
        return field(field).flatMap(asset::resolve);
    }

    final Optional<Value> field(String name) {
        return fields != null ? fields.find(name) : asset.peek(name);
    }

    /** Splits a list of keywords at its spaces. */
    final List<String> words(String text) {
        TableGuards.checkCount(text.length() / 2, "keywords", asset.limits());
        return Arrays.stream(text.split(" ")).filter(word -> !word.isEmpty()).toList();
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof Model model && getClass().equals(model.getClass()) && asset.equals(model.asset);
    }

    @Override
    public final int hashCode() {
        return asset.hashCode();
    }

    @Override
    public String toString() {
        return asset.type() + " " + name();
    }
}
