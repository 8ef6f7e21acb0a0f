package io.unbundle.model;

import io.unbundle.model.CurveBinding.Kind;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Decodes the curves of a legacy clip, which keeps the editor's lists of keys, with names as text. */
final class LegacyCurves {
    private static final float TICKS_PER_SECOND = 100;

    private final Asset asset;
    private final List<Curve> curves = new ArrayList<>();

    private LegacyCurves(Asset asset) {
        this.asset = asset;
    }

    static List<Curve> of(AnimationClip clip) {
        LegacyCurves decoder = new LegacyCurves(clip.asset());
        Value fields = clip.value();
        fields.elementsOf("m_PositionCurves").forEach(entry -> decoder.addVector(entry, Kind.POSITION));
        fields.elementsOf("m_RotationCurves").forEach(entry -> decoder.addVector(entry, Kind.ROTATION));
        fields.elementsOf("m_CompressedRotationCurves").forEach(decoder::addPacked);
        fields.elementsOf("m_EulerCurves").forEach(entry -> decoder.addVector(entry, Kind.EULER));
        fields.elementsOf("m_ScaleCurves").forEach(entry -> decoder.addVector(entry, Kind.SCALE));
        fields.elementsOf("m_FloatCurves")
                .forEach(entry -> decoder.addKeys(entry.get("curve"), List.of(bindingOf(entry))));
        fields.elementsOf("m_PPtrCurves").forEach(decoder::addReferences);
        return decoder.curves;
    }

    private void addVector(Value entry, Kind kind) {
        Value curve = entry.get("curve");
        int order = curve.find("m_RotationOrder").map(Value::asInt).orElse(CurveBinding.USUAL_ROTATION_ORDER);
        addKeys(curve, bindingsOf(entry.get("path"), kind, order));
    }

    private void addKeys(Value curve, List<CurveBinding> bindings) {
        Value list = curve.get("m_Curve");
        int count = list.size();
        if (count == 0) {
            return;
        }
        int dimension = bindings.size();
        StructRun frames = new StructRun(list, 0, count, asset.order());
        int time = frames.offsetOf("time", Float.BYTES);
        int value = frames.offsetOf("value", dimension * Float.BYTES);
        int in = frames.offsetOf("inSlope", dimension * Float.BYTES);
        int out = frames.offsetOf("outSlope", dimension * Float.BYTES);
        boolean weighted = list.get(0).has("weightedMode")
                && Arrays.stream(frames.integers("weightedMode")).anyMatch(mode -> mode != 0);
        for (CurveBinding binding : bindings) {
            float[] keys = new float[Curve.KEY * count];
            int part = Float.BYTES * binding.component();
            for (int key = 0; key < count; key++) {
                Curve.put(
                        keys,
                        key,
                        frames.floatAt(key, time),
                        frames.floatAt(key, value + part),
                        frames.floatAt(key, in + part),
                        frames.floatAt(key, out + part));
            }
            float[] weights = weighted ? weightsOf(frames, binding.component(), dimension) : Curve.UNWEIGHTED;
            curves.add(new Curve(binding, keys, weights, List.of()));
        }
    }

    private static float[] weightsOf(StructRun frames, int component, int dimension) {
        int[] modes = frames.integers("weightedMode");
        float[] in = frames.floats("inWeight", dimension);
        float[] out = frames.floats("outWeight", dimension);
        float[] weights = new float[Curve.WEIGHTS * modes.length];
        for (int key = 0; key < modes.length; key++) {
            weights[Curve.WEIGHTS * key] = modes[key];
            weights[Curve.WEIGHTS * key + 1] = in[dimension * key + component];
            weights[Curve.WEIGHTS * key + 2] = out[dimension * key + component];
        }
        return weights;
    }

    private void addPacked(Value entry) {
        PackedBits values = new PackedBits(entry, "m_Values", asset.limits()).bounded();
        int count = values.count();
        if (count == 0) {
            return;
        }
        // Each key grows from four bytes to four curves' keys and its slopes.
        asset.limits().bufferSize(96L * count, "its packed rotations");
        PackedBits steps = new PackedBits(entry, "m_Times", asset.limits()).needing(count);
        PackedBits packedSlopes = new PackedBits(entry, "m_Slopes", asset.limits()).needing(4L * count);
        // A key has one slope for both sides, unless the out-slopes follow all the in-slopes.
        int firstOut = packedSlopes.count() == 8L * count ? 4 * count : 0;
        float[] slopes = packedSlopes.floats(0, firstOut + 4 * count);
        float[][] keys = new float[4][Curve.KEY * count];
        long ticks = 0;
        for (int key = 0; key < count; key++) {
            ticks += Integer.toUnsignedLong(steps.get(key));
            float[] rotation = quaternion(values.get(key));
            for (int axis = 0, at = 4 * key; axis < 4; axis++, at++) {
                Curve.put(keys[axis], key, ticks / TICKS_PER_SECOND, rotation[axis], slopes[at], slopes[firstOut + at]);
            }
        }
        for (CurveBinding binding : bindingsOf(entry.get("m_Path"), Kind.ROTATION, 0)) {
            curves.add(new Curve(binding, keys[binding.component()], Curve.UNWEIGHTED, List.of()));
        }
    }

    /** Two bits name the component that is left out and one gives its sign. The next one has 9 bits, the others 10. */
    private static float[] quaternion(int packed) {
        int omitted = packed & 3;
        int rest = packed >>> 3;
        float[] rotation = new float[4];
        double remainder = 1;
        for (int axis = 0; axis < 4; axis++) {
            if (axis != omitted) {
                int width = axis == (omitted + 1) % 4 ? 9 : 10;
                int largest = (1 << width) - 1;
                rotation[axis] = 2f * (rest & largest) / largest - 1;
                remainder -= rotation[axis] * rotation[axis];
                rest >>>= width;
            }
        }
        float size = (float) Math.sqrt(Math.max(0, remainder));
        rotation[omitted] = (packed & 4) != 0 ? -size : size;
        return rotation;
    }

    private void addReferences(Value entry) {
        List<Reference> objects = new ArrayList<>();
        float[] keys = new float[Curve.KEY * entry.get("curve").size()];
        for (Value frame : entry.get("curve")) {
            float step = Float.POSITIVE_INFINITY;
            Curve.put(keys, objects.size(), frame.get("time").asFloat(), objects.size(), step, step);
            objects.add(frame.get("value").asReference());
        }
        if (!objects.isEmpty()) {
            curves.add(new Curve(bindingOf(entry), keys, Curve.UNWEIGHTED, objects));
        }
    }

    private static List<CurveBinding> bindingsOf(Value path, Kind kind, int order) {
        return CurveBinding.ofTransform(NameHash.of(path.asBytes()), Optional.of(path.asString()), kind, order);
    }

    private static CurveBinding bindingOf(Value entry) {
        String name = entry.get("attribute").asString();
        Kind kind = name.startsWith(CurveBinding.BLEND_SHAPE_PREFIX)
                ? Kind.BLEND_SHAPE
                : name.startsWith(CurveBinding.MATERIAL_PREFIX) ? Kind.MATERIAL : Kind.FIELD;
        return CurveBinding.of(
                NameHash.of(entry.get("path").asBytes()),
                Optional.of(entry.get("path").asString()),
                entry.get("classID").asInt(),
                entry.find("script").map(Value::asReference).orElse(CurveBinding.NO_OBJECT),
                kind,
                NameHash.of(entry.get("attribute").asBytes()),
                Optional.of(name));
    }
}
