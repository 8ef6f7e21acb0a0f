package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.typetree.Value;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Decodes the curves of a Mecanim clip: columns of numbers across a streamed, a dense and a constant store. */
final class MecanimCurves {
    private static final float STEP = Float.POSITIVE_INFINITY;

    /** A streamed frame starts with its time and the number of its pieces. */
    private static final int FRAME_BYTES = 8;

    /** A piece is a column's number and a cubic's four coefficients, the highest first. */
    private static final int PIECE_BYTES = 20;

    private final ClipColumns columns;
    private final ByteOrder order;
    private final float start;
    private final List<Curve> curves = new ArrayList<>();

    private MecanimCurves(AnimationClip clip) {
        columns = new ClipColumns(clip);
        order = clip.asset().order();
        start = clip.startTime();
    }

    static List<Curve> of(AnimationClip clip) {
        Value stores = clip.value().get("m_MuscleClip").get("m_Clip").get("data");
        Value streamed = stores.get("m_StreamedClip");
        Value dense = stores.get("m_DenseClip");
        if (stores.find("m_ACLClip")
                .filter(store -> count(store, "m_CurveCount") > 0)
                .isPresent()) {
            throw new UnsupportedFormatException("curves that Tuanjie has compressed with ACL are not read");
        }
        MecanimCurves decoder = new MecanimCurves(clip);
        Value constants = stores.get("m_ConstantClip").get("data");
        long streamedCount = count(streamed, "curveCount") + count(streamed, "discreteCurveCount");
        long denseCount = count(dense, "m_CurveCount");
        long stored = streamedCount + denseCount + constants.size();
        if (stored != decoder.columns.bindings.size()) {
            throw new CorruptDataException(
                    "it stores " + stored + " curves, but binds " + decoder.columns.bindings.size());
        }
        decoder.addStreamed(StructRun.words(streamed.get("data"), decoder.order), (int) streamedCount);
        decoder.addDense(dense, (int) denseCount);
        for (ByteBuffer values = StructRun.words(constants, decoder.order); values.hasRemaining(); ) {
            decoder.add(new float[] {decoder.start, values.getFloat(), 0, 0});
        }
        return decoder.curves;
    }

    private static long count(Value store, String field) {
        return store.find(field)
                .map(count -> Integer.toUnsignedLong(count.asInt()))
                .orElse(0L);
    }

    private void add(float[] keys) {
        int column = curves.size();
        curves.add(new Curve(columns.bindings.get(column), keys, Curve.UNWEIGHTED, columns.referencesOf(column)));
    }

    private interface PieceVisitor {
        void visit(int column, float time, int coefficients);
    }

    private static void forEachPiece(ByteBuffer words, int columnCount, PieceVisitor visitor) {
        for (int at = 0; at < words.limit(); ) {
            int room = words.limit() - at - FRAME_BYTES;
            int pieces = room < 0 ? -1 : words.getInt(at + Float.BYTES);
            if (pieces < 0 || pieces > room / PIECE_BYTES) {
                throw new CorruptDataException("a frame of its streamed curves runs past their end");
            }
            float time = words.getFloat(at);
            for (at += FRAME_BYTES; pieces-- > 0; at += PIECE_BYTES) {
                int column = words.getInt(at);
                if (column < 0 || column >= columnCount) {
                    throw new CorruptDataException("a key belongs to streamed curve " + column + " of " + columnCount);
                }
                visitor.visit(column, time, at + Integer.BYTES);
            }
        }
    }

    private void addStreamed(ByteBuffer words, int columnCount) {
        int[] counts = new int[columnCount];
        forEachPiece(words, columnCount, (column, time, coefficients) -> counts[column]++);
        float[][] keys = new float[columnCount][];
        Arrays.setAll(keys, column -> new float[Curve.KEY * counts[column]]);
        Arrays.fill(counts, 0);
        int[] earlier = new int[columnCount];
        forEachPiece(words, columnCount, (column, time, at) -> {
            int key = counts[column]++;
            Curve.put(keys[column], key, time, words.getFloat(at + 12), 0, words.getFloat(at + 8));
            if (key > 0) {
                join(keys[column], key, words.getFloat(earlier[column]), words.getFloat(earlier[column] + 4));
            }
            earlier[column] = at;
        });
        for (float[] column : keys) {
            add(fromStart(column));
        }
    }

    /** Gives a key the slope with which the cubic before it ends. A level cubic that misses the key is a step. */
    private static void join(float[] keys, int key, float cubic, float square) {
        int at = Curve.KEY * key;
        int before = at - Curve.KEY;
        if (keys[before] == -Float.MAX_VALUE) {
            keys[at + 2] = keys[before + 3];
        } else if (cubic == 0 && square == 0 && keys[before + 3] == 0 && keys[before + 1] != keys[at + 1]) {
            keys[before + 3] = STEP;
            keys[at + 2] = STEP;
        } else {
            double span = (double) keys[at] - keys[before];
            keys[at + 2] = (float) ((3.0 * cubic * span + 2.0 * square) * span + keys[before + 3]);
        }
    }

    /** The first frame lies before all time. It becomes a key only if it says more than the next one does. */
    private float[] fromStart(float[] keys) {
        if (keys.length == 0) {
            throw new CorruptDataException("streamed curve " + curves.size() + " has no keys");
        }
        if (keys[0] != -Float.MAX_VALUE) {
            return keys;
        }
        boolean alone = keys.length == Curve.KEY;
        if (!alone && (keys[Curve.KEY] <= start || keys[Curve.KEY + 1] == keys[1])) {
            return Arrays.copyOfRange(keys, Curve.KEY, keys.length);
        }
        Curve.put(keys, 0, start, keys[1], 0, alone ? 0 : STEP);
        return keys;
    }

    /** Each frame becomes a key, with straight lines between them. */
    private void addDense(Value store, int columnCount) {
        if (columnCount == 0) {
            return;
        }
        FloatBuffer samples = StructRun.words(store.get("m_SampleArray"), order).asFloatBuffer();
        int frames = samples.limit() / columnCount;
        if (frames == 0 || frames * columnCount != samples.limit()) {
            throw new CorruptDataException(
                    "it has " + samples.limit() + " samples for " + columnCount + " dense curves");
        }
        float rate = store.get("m_SampleRate").asFloat();
        double begin = store.get("m_BeginTime").asFloat();
        for (int column = 0; column < columnCount; column++) {
            float[] keys = new float[Curve.KEY * frames];
            float in = 0;
            for (int frame = 0, at = column; frame < frames; frame++, at += columnCount) {
                float value = samples.get(at);
                float out = frame + 1 < frames ? (samples.get(at + columnCount) - value) * rate : 0;
                Curve.put(keys, frame, (float) (begin + frame / (double) rate), value, in, out);
                in = out;
            }
            add(keys);
        }
    }
}
