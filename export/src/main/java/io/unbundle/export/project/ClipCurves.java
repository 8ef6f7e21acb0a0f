package io.unbundle.export.project;

import io.unbundle.export.yaml.Link;
import io.unbundle.export.yaml.Mapping;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.Curve;
import io.unbundle.model.CurveBinding;
import io.unbundle.model.CurveBinding.Kind;
import io.unbundle.model.CurveNames;
import io.unbundle.typetree.Reference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Turns a compiled clip into the keyframes of an {@code .anim} file. */
record ClipCurves(Plan plan, Piece file, AnimationClip clip) {
    private static final int CLAMP = 2;
    private static final String LISTS =
            "m_RotationCurves m_EulerCurves m_PositionCurves m_ScaleCurves m_FloatCurves m_PPtrCurves";
    private static final String SETTINGS =
            "m_StartTime m_StopTime m_OrientationOffsetY m_Level m_CycleOffset m_LoopTime m_LoopBlend"
                    + " m_LoopBlendOrientation m_LoopBlendPositionY m_LoopBlendPositionXZ m_KeepOriginalOrientation"
                    + " m_KeepOriginalPositionY m_KeepOriginalPositionXZ m_HeightFromFeet m_Mirror";

    Mapping fields(CurveNames names) {
        Mapping fields = Mapping.fieldsOf(clip.value());
        if (!clip.isLegacy()) {
            Map<String, List<Mapping>> lists = listsOf(clip.curves(names));
            for (String list : LISTS.split(" ", -1)) {
                List<Mapping> curves = lists.getOrDefault(list, List.of());
                fields.addAfter("m_CompressedRotationCurves", list, curves).set(list, curves);
            }
            fields.set("m_Compressed", 0);
        }
        Mapping ofEditor = Mapping.of("m_AnimationClipSettings", settings())
                .add("m_EditorCurves", List.of(), "m_EulerEditorCurves", List.of());
        return fields.addAfter("m_Bounds", ofEditor)
                .remove("m_MuscleClipSize")
                .remove("m_MuscleClip")
                .remove("m_ClipBindingConstant");
    }

    private Mapping settings() {
        Mapping settings = Mapping.of(
                "serializedVersion", 2, "m_AdditiveReferencePoseClip", Link.NULL, "m_AdditiveReferencePoseTime", 0);
        clip.value().find("m_MuscleClip").ifPresent(muscles -> settings.copyPresent(muscles::find, SETTINGS));
        return settings.addAfter("m_CycleOffset", "m_HasAdditiveReferencePose", 0, "m_StopTime", 0)
                .set("m_StopTime", clip.stopTime());
    }

    private Map<String, List<Mapping>> listsOf(List<Curve> curves) {
        Map<String, List<Mapping>> lists = new HashMap<>();
        int at = 0;
        while (at < curves.size()) {
            Curve first = curves.get(at);
            CurveBinding binding = first.binding();
            List<Curve> parts = curves.subList(
                    at, Math.min(curves.size(), at + binding.kind().dimension()));
            at += parts.size();
            Mapping entry = Mapping.of("curve", first.isReference() ? objectKeys(first) : numberKeys(parts));
            String path = binding.path().orElseGet(() -> standIn("path", binding.pathCrc32()));
            if (binding.kind().dimension() > 1) {
                entry.add("path", path);
            } else {
                entry.add("attribute", binding.attribute().orElseGet(() -> attributeFor(binding)), "path", path);
                entry.add("classID", binding.classId(), "script", linkOf(binding.script(), "MonoScript"));
            }
            lists.computeIfAbsent(listOf(first), list -> new ArrayList<>()).add(entry);
        }
        return lists;
    }

    private static String listOf(Curve curve) {
        return switch (curve.binding().kind()) {
            case POSITION -> "m_PositionCurves";
            case ROTATION -> "m_RotationCurves";
            case SCALE -> "m_ScaleCurves";
            case EULER -> "m_EulerCurves";
            default -> curve.isReference() ? "m_PPtrCurves" : "m_FloatCurves";
        };
    }

    private List<Mapping> objectKeys(Curve curve) {
        return IntStream.range(0, curve.size())
                .mapToObj(key -> Mapping.of("time", curve.time(key), "value", linkOf(curve.reference(key), "Sprite")))
                .toList();
    }

    /** The components of a vector share their keys. A constant gets one at the end, which gives the clip its length. */
    private Mapping numberKeys(List<Curve> parts) {
        double[] times = parts.stream()
                .flatMapToDouble(curve -> curve.size() == 1
                        ? DoubleStream.of(curve.time(0), Math.max(curve.time(0), clip.stopTime()))
                        : IntStream.range(0, curve.size()).mapToDouble(curve::time))
                .sorted()
                .distinct()
                .toArray();
        Iterable<Mapping> keys = () -> DoubleStream.of(times)
                .mapToObj(time -> keyAt(parts, (float) time))
                .iterator();
        return Mapping.of("serializedVersion", 2, "m_Curve", keys, "m_PreInfinity", CLAMP, "m_PostInfinity", CLAMP)
                .add("m_RotationOrder", parts.get(0).binding().rotationOrder());
    }

    private static Mapping keyAt(List<Curve> parts, float time) {
        return Mapping.of("serializedVersion", 2, "time", time, "value", each(parts, curve -> curve.valueAt(time)))
                .add("inSlope", each(parts, curve -> slopeAt(curve, time, false)))
                .add("outSlope", each(parts, curve -> slopeAt(curve, time, true)), "tangentMode", 0);
    }

    private static Object each(List<Curve> parts, ToDoubleFunction<Curve> number) {
        if (parts.size() == 1) {
            return (float) number.applyAsDouble(parts.get(0));
        }
        Mapping vector = Mapping.inline();
        for (int i = 0; i < parts.size(); i++) {
            vector.add("xyzw".substring(i, i + 1), (float) number.applyAsDouble(parts.get(i)));
        }
        return vector;
    }

    /** A key that is added between two others, with the slope of their cubic, leaves the curve as it is. */
    private static double slopeAt(Curve curve, float time, boolean leaving) {
        int key = curve.keyAt(time);
        if (key >= 0 && curve.time(key) == time && !leaving) {
            return key == 0 ? 0 : curve.inSlope(key);
        }
        if (key < 0 || key + 1 == curve.size()) {
            return 0;
        }
        if (curve.time(key) == time) {
            return curve.outSlope(key);
        }
        if (curve.holds(key)) {
            return Double.POSITIVE_INFINITY;
        }
        double span = curve.time(key + 1) - curve.time(key);
        double u = (time - curve.time(key)) / span;
        return 6 * u * (1 - u) * (curve.value(key + 1) - curve.value(key)) / span
                + (1 - u) * (1 - 3 * u) * curve.outSlope(key)
                + u * (3 * u - 2) * curve.inSlope(key + 1);
    }

    /** A material's property has its component in the top four bits. */
    private String attributeFor(CurveBinding binding) {
        long id = binding.attributeId();
        if (binding.kind() == Kind.MATERIAL) {
            int component = (int) (id >> 28);
            return "material." + standIn("property", id & 0xFFF_FFFF)
                    + (component < 8 ? "." + "xyzwrgba".charAt(component) : "");
        }
        return binding.kind() == Kind.BLEND_SHAPE ? "blendShape." + standIn("shape", id) : standIn("field", id);
    }

    private Link linkOf(Reference reference, String type) {
        return plan.linkOf(file, clip.asset(), reference, type);
    }

    private String standIn(String kind, long crc) {
        return StandInNames.of(kind, crc, file, plan.omissions);
    }
}
