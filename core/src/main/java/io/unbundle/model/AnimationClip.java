package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.List;

/** Curves that move and change game objects over time, and events. Nothing decoded is kept. */
public final class AnimationClip extends Model {
    /** Selects objects of this class. */
    public static final AssetType<AnimationClip> TYPE = AssetType.of(AnimationClip::new, ClassIds.ANIMATION_CLIP);

    private static final int WRAP_LOOP = 2;

    /** Known once it has been decoded. Threads that race find the same. */
    private volatile float lastKeyTime = Float.NaN;

    /**
     * A call to the scripts of the game object that plays the clip.
     *
     * @param time when it is made, in seconds
     * @param function the method's name
     */
    public record Event(
            float time,
            String function,
            String stringParameter,
            float floatParameter,
            int intParameter,
            Reference objectParameter) {}

    private AnimationClip(Asset asset) {
        super(asset);
    }

    /** Tells whether an Animation component plays it, and not an Animator. */
    public boolean isLegacy() {
        // Unity 4 has a type in place of the flag, and before that all clips are legacy.
        return integer("m_Legacy", integer("m_AnimationType", 1)) == 1;
    }

    /** Tells whether it moves muscles, and so needs an {@link Avatar} to move bones. */
    public boolean isHumanoid() {
        return !isLegacy() && bindings().stream().anyMatch(CurveBinding::isHuman);
    }

    /** Returns what each of its {@link #curves} animates. Those of a Mecanim clip are not decoded for this. */
    public List<CurveBinding> bindings() {
        return isLegacy()
                ? curves().stream().map(Curve::binding).toList()
                : List.copyOf(asset().locating(() -> new ClipColumns(this)).bindings);
    }

    /** Returns the frames per second that it was made at. */
    public float sampleRate() {
        return value().get("m_SampleRate").asFloat();
    }

    /** Returns the time of its curves at which it starts, in seconds. */
    public float startTime() {
        return isLegacy() ? 0 : time("m_StartTime");
    }

    /** Returns the time when it ends, which is not before its start. In a legacy clip it is that of the last key. */
    public float stopTime() {
        if (!isLegacy()) {
            return Math.max(startTime(), time("m_StopTime"));
        }
        return Float.isNaN(lastKeyTime) ? lastKeyTimeOf(curves()) : lastKeyTime;
    }

    private float time(String field) {
        float seconds = value().get("m_MuscleClip").get(field).asFloat();
        if (!Float.isFinite(seconds)) {
            throw new CorruptDataException("its " + field + " is " + seconds).at(asset().location());
        }
        return seconds;
    }

    private static float lastKeyTimeOf(List<Curve> curves) {
        float last = 0;
        for (Curve curve : curves) {
            last = Math.max(last, curve.time(curve.size() - 1));
        }
        return last;
    }

    /** Tells whether it starts again at its end. */
    public boolean loops() {
        return isLegacy()
                ? integer("m_WrapMode", 0) == WRAP_LOOP
                : value().at("m_MuscleClip.m_LoopTime").asBoolean();
    }

    /** Decodes a curve for each number or reference that it animates, with the names that the clip itself has. */
    public List<Curve> curves() {
        return asset().locating(() -> {
            if (value().find("m_AnimData").filter(data -> data.size() > 0).isPresent()
                    || value().find("m_StreamingInfo")
                            .filter(info -> info.get("size").asLong() > 0)
                            .isPresent()) {
                throw new UnsupportedFormatException("curves that Tuanjie has packed for streaming are not read");
            }
            List<Curve> curves = isLegacy() ? LegacyCurves.of(this) : MecanimCurves.of(this);
            lastKeyTime = lastKeyTimeOf(curves);
            return List.copyOf(curves);
        });
    }

    /** Decodes its curves, with the names that were found for their hashes. */
    public List<Curve> curves(CurveNames names) {
        return curves().stream()
                .map(curve -> curve.boundTo(names.apply(curve.binding())))
                .toList();
    }

    /** Returns the curves that swap objects, such as sprites. A clip that names no objects is not decoded. */
    public List<Curve> referenceCurves() {
        boolean namesObjects = !value().elementsOf("m_PPtrCurves").isEmpty()
                || field("m_ClipBindingConstant")
                        .filter(bound -> bound.get("pptrCurveMapping").size() > 0)
                        .isPresent();
        return namesObjects ? curves().stream().filter(Curve::isReference).toList() : List.of();
    }

    /** Returns its events in stored order. */
    public List<Event> events() {
        return value().elementsOf("m_Events").stream()
                .map(event -> new Event(
                        event.get("time").asFloat(),
                        event.get("functionName").asString(),
                        event.get("data").asString(),
                        event.find("floatParameter").map(Value::asFloat).orElse(0f),
                        event.find("intParameter").map(Value::asInt).orElse(0),
                        event.find("objectReferenceParameter")
                                .map(Value::asReference)
                                .orElse(CurveBinding.NO_OBJECT)))
                .toList();
    }
}
