package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.typetree.Reference;
import java.util.List;

/**
 * How one number or one reference changes during an {@link AnimationClip}, in Unity's own values. It has at least one
 * key, and the keys' times are finite and never fall. Immutable.
 *
 * <p>Between two keys the value follows a cubic from the first one's out-slope to the second one's in-slope, in units
 * per second. If either slope is infinite, the earlier value holds.
 */
public final class Curve {
    private static final float USUAL_WEIGHT = 1f / 3;
    private static final int IN_WEIGHTED = 1;
    private static final int OUT_WEIGHTED = 2;
    private static final int BISECTIONS = 30;

    /** Numbers for each key: time, value, in-slope and out-slope. */
    static final int KEY = 4;

    /** Numbers for each weighted key: mode, in-weight and out-weight. */
    static final int WEIGHTS = 3;

    static final float[] UNWEIGHTED = {};

    private final CurveBinding binding;
    private final float[] keys;
    private final float[] weights;
    private final List<Reference> references;

    /** The values of a reference curve are positions in the list, which is empty for any other curve. */
    Curve(CurveBinding binding, float[] keys, float[] weights, List<Reference> references) {
        this.binding = binding;
        this.keys = keys;
        this.weights = weights;
        this.references = references;
        float earliest = -Float.MAX_VALUE;
        for (int at = 0; at < keys.length; at += KEY) {
            if (!(keys[at] >= earliest && keys[at] <= Float.MAX_VALUE)) {
                throw new CorruptDataException("a curve has a key at " + keys[at] + " seconds, out of order");
            }
            earliest = keys[at];
        }
        for (int key = 0; isReference() && key < size(); key++) {
            if (!(value(key) < references.size())) {
                throw new CorruptDataException("a curve shows object " + value(key) + " of " + references.size());
            }
        }
    }

    /** Returns what it animates. */
    public CurveBinding binding() {
        return binding;
    }

    /** Returns the number of its keys. */
    public int size() {
        return keys.length / KEY;
    }

    /** Returns a key's time in seconds. */
    public float time(int key) {
        return keys[KEY * key];
    }

    /** Returns a key's value. */
    public float value(int key) {
        return keys[KEY * key + 1];
    }

    /** Returns the slope with which the curve reaches a key. */
    public float inSlope(int key) {
        return keys[KEY * key + 2];
    }

    /** Returns the slope with which the curve leaves a key. */
    public float outSlope(int key) {
        return keys[KEY * key + 3];
    }

    /** Tells whether any key has weights, which make the cubic a Bezier curve in time too. Only legacy clips do. */
    public boolean isWeighted() {
        return weights.length > 0;
    }

    /** Returns which of a key's weights apply: 0 for neither, 1 for in, 2 for out and 3 for both. */
    public int weightedMode(int key) {
        return isWeighted() ? (int) weights[WEIGHTS * key] : 0;
    }

    /** Returns the share of the time before a key over which its in-slope pulls. The default is a third. */
    public float inWeight(int key) {
        return (weightedMode(key) & IN_WEIGHTED) != 0 ? weights[WEIGHTS * key + 1] : USUAL_WEIGHT;
    }

    /** Returns the share of the time after a key over which its out-slope pulls. The default is a third. */
    public float outWeight(int key) {
        return (weightedMode(key) & OUT_WEIGHTED) != 0 ? weights[WEIGHTS * key + 2] : USUAL_WEIGHT;
    }

    /** Tells whether its keys are objects, such as sprites, each of which holds until the next. */
    public boolean isReference() {
        return !references.isEmpty();
    }

    /** Returns the object of a reference curve's key, for the clip's {@code asset().resolve}. */
    public Reference reference(int key) {
        return value(key) < 0 ? CurveBinding.NO_OBJECT : references.get((int) value(key));
    }

    /** Returns the last key at or before a time, or -1 if all come later. */
    public int keyAt(float time) {
        int low = -1;
        int high = size();
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (time(middle) <= time) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Tells whether a key's value holds until the next key. */
    public boolean holds(int key) {
        return key + 1 == size() || Float.isInfinite(outSlope(key)) || Float.isInfinite(inSlope(key + 1));
    }

    /** Returns its value at a time in seconds. Before its first key and after its last, it has their values. */
    public float valueAt(float time) {
        int key = keyAt(time);
        if (key < 0 || holds(key)) {
            return value(Math.max(key, 0));
        }
        double span = (double) time(key + 1) - time(key);
        double share = ((double) time - time(key)) / span;
        double out = outWeight(key);
        double in = inWeight(key + 1);
        return (float) bezier(
                isWeighted() ? solve(share, out, 1 - in) : share,
                value(key),
                value(key) + outSlope(key) * span * out,
                value(key + 1) - inSlope(key + 1) * span * in,
                value(key + 1));
    }

    /** Finds where a Bezier curve that rises from 0 to 1 has a value. */
    private static double solve(double wanted, double second, double third) {
        double low = 0;
        for (int i = 1; i <= BISECTIONS; i++) {
            double middle = low + Math.scalb(1.0, -i);
            low = bezier(middle, 0, second, third, 1) <= wanted ? middle : low;
        }
        return low;
    }

    private static double bezier(double u, double first, double second, double third, double fourth) {
        double v = 1 - u;
        return v * v * (v * first + 3 * u * second) + u * u * (3 * v * third + u * fourth);
    }

    Curve boundTo(CurveBinding other) {
        return new Curve(other, keys, weights, references);
    }

    /** Fills in one key of the array that a curve is made from. */
    static void put(float[] keys, int key, float time, float value, float inSlope, float outSlope) {
        keys[KEY * key] = time;
        keys[KEY * key + 1] = value;
        keys[KEY * key + 2] = inSlope;
        keys[KEY * key + 3] = outSlope;
    }

    @Override
    public String toString() {
        return binding.path().orElse("#" + binding.pathCrc32()) + " "
                + binding.attribute().orElse("#" + binding.attributeId()) + ": " + size() + " keys";
    }
}
