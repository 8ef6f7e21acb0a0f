package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The state machines that choose an Animator's clips, or an override that swaps some clips of such a controller. */
public final class AnimatorController extends Model {
    /** Selects AnimatorControllers and AnimatorOverrideControllers. */
    public static final AssetType<AnimatorController> TYPE =
            AssetType.of(AnimatorController::new, ClassIds.ANIMATOR_CONTROLLER, ClassIds.ANIMATOR_OVERRIDE_CONTROLLER);

    /** The editor allows no override of an override, but a script can make one. */
    private static final int MOST_OVERRIDES = 16;

    private AnimatorController(Asset asset) {
        super(asset);
    }

    /** Tells whether it is an AnimatorOverrideController. */
    public boolean isOverride() {
        return asset().classId() == ClassIds.ANIMATOR_OVERRIDE_CONTROLLER;
    }

    /** Reads the controller that an override changes, if the build has it. */
    public Optional<AnimatorController> base() {
        return isOverride() ? asset().follow(value().get("m_Controller"), TYPE) : Optional.empty();
    }

    /** Returns the names of its layers, states and parameters by their hashes. An override has none. */
    public Map<Long, String> names() {
        return value().find("m_TOS").map(NameHash::table).orElse(Map.of());
    }

    /** Returns what each of its layers may move. An override has no layers. */
    public List<AnimatorMask> layerMasks() {
        return isOverride()
                ? List.of()
                : value().at("m_Controller.m_LayerArray").stream()
                        .map(layer -> AnimatorMask.of(layer.get("data"), MuscleTable.areKnownIn(asset())))
                        .toList();
    }

    /** Finds its clips in all bundles, each once and with overrides in place, but not those that the build lacks. */
    public List<Asset> clips() {
        return clips(Asset::resolve, 0);
    }

    /** Counts the overrides that led here, since they may form a cycle. */
    List<Asset> clips(BiFunction<Asset, Value, Optional<Asset>> resolver, int overrides) {
        if (!isOverride()) {
            return Animator.clipsAt(asset(), value().get("m_AnimationClips").elements(), resolver);
        }
        if (overrides == MOST_OVERRIDES) {
            throw new CorruptDataException("its overrides lead to no controller").at(asset().location());
        }
        Set<Asset> replaced = new HashSet<>();
        List<Value> replacements = new ArrayList<>();
        for (Value pair : value().get("m_Clips")) {
            Value replacement = pair.get("m_OverrideClip");
            if (!replacement.asReference().isNull()) {
                asset().resolve(pair.get("m_OriginalClip")).ifPresent(replaced::add);
                replacements.add(replacement);
            }
        }
        List<Asset> kept = resolver.apply(asset(), value().get("m_Controller"))
                .flatMap(found -> base())
                .map(base -> base.clips(resolver, overrides + 1))
                .orElse(List.of());
        return Stream.concat(
                        kept.stream().filter(clip -> !replaced.contains(clip)),
                        Animator.clipsAt(asset(), replacements, resolver).stream())
                .distinct()
                .toList();
    }
}
