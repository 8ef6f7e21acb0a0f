package io.unbundle.cli;

import io.unbundle.model.AnimationClip;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Curve;
import io.unbundle.model.CurveBinding;
import io.unbundle.model.CurveNames;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import java.util.List;
import java.util.stream.IntStream;

/** Describes animation clips for {@code dump --curves}. */
final class CurveRows {
    private CurveRows() {}

    /** Adds all that JSON says of a clip. Its keys become objects only as they are printed. */
    static Row describe(Row row, AnimationClip clip, CurveNames names) {
        return row.copy()
                .add("name", clip.name())
                .add("kind", clip.isLegacy() ? "legacy" : clip.isHumanoid() ? "humanoid" : "generic")
                .add("start", clip.startTime())
                .add("stop", clip.stopTime())
                .add("sampleRate", clip.sampleRate())
                .add("loops", clip.loops())
                .addEach("events", clip.events(), CurveRows::rowOf)
                .addEach("curves", clip.curves(names), CurveRows::rowOf);
    }

    /** Returns a table's row for each curve, with a hash in place of a name that was not found. */
    static List<Row> summarize(AnimationClip clip, CurveNames names) {
        return clip.curves(names).stream()
                .map(curve -> {
                    CurveBinding binding = curve.binding();
                    return new Row()
                            .add("clip", clip.name())
                            .add("path", binding.path().orElse("#" + binding.pathCrc32()))
                            .add("type", ClassIds.name(binding.classId()))
                            .add("attribute", binding.attribute().orElse("#" + binding.attributeId()))
                            .add("keys", curve.size())
                            .add("first", shown(clip, curve, 0))
                            .add("last", shown(clip, curve, curve.size() - 1));
                })
                .toList();
    }

    private static String shown(AnimationClip clip, Curve curve, int key) {
        return curve.isReference()
                ? clip.asset().resolve(curve.reference(key)).map(Asset::name).orElse("")
                : String.valueOf(curve.value(key));
    }

    private static Row rowOf(Curve curve) {
        CurveBinding binding = curve.binding();
        Iterable<List<Object>> keys = () -> IntStream.range(0, curve.size())
                .mapToObj(key -> keyOf(curve, key))
                .iterator();
        Row row = new Row()
                .add("pathCrc32", binding.pathCrc32())
                .add("path", binding.path().orElse(null))
                .add("classId", binding.classId())
                .add("attribute", binding.attribute().orElse(null))
                .add("attributeId", binding.attributeId());
        if (!binding.script().isNull()) {
            row.add("script", rowOf(binding.script()));
        }
        if (binding.kind() == CurveBinding.Kind.EULER) {
            row.add("rotationOrder", binding.rotationOrder());
        }
        return row.add("keys", keys);
    }

    private static List<Object> keyOf(Curve curve, int key) {
        float time = curve.time(key);
        if (curve.isReference()) {
            return List.of(time, rowOf(curve.reference(key)));
        }
        float value = curve.value(key);
        return curve.isWeighted()
                ? List.of(
                        time, value, curve.inSlope(key), curve.outSlope(key), curve.inWeight(key), curve.outWeight(key))
                : List.of(time, value, curve.inSlope(key), curve.outSlope(key));
    }

    private static Row rowOf(AnimationClip.Event event) {
        return new Row()
                .add("time", event.time())
                .add("function", event.function())
                .add("string", event.stringParameter())
                .add("float", event.floatParameter())
                .add("int", event.intParameter())
                .add("object", rowOf(event.objectParameter()));
    }

    private static Row rowOf(Reference reference) {
        return new Row().add("m_FileID", reference.fileId()).add("m_PathID", reference.pathId());
    }
}
