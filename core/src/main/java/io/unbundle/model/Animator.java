package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** A component that plays clips on its game object and those below it. The legacy Animation component is one too. */
public final class Animator extends Model {
    /** Selects Animators and Animations. */
    public static final AssetType<Animator> TYPE = AssetType.of(Animator::new, ClassIds.ANIMATOR, ClassIds.ANIMATION);

    private Animator(Asset asset) {
        super(asset);
    }

    /** Tells whether it is an Animation component, which plays legacy clips. */
    public boolean isLegacy() {
        return asset().classId() == ClassIds.ANIMATION;
    }

    /** Reads its controller, if it has one and the build has it too. */
    public Optional<AnimatorController> controller() {
        return follow("m_Controller", AnimatorController.TYPE);
    }

    /** Reads its Avatar, if it has one and the build has it too. */
    public Optional<Avatar> avatar() {
        return follow("m_Avatar", Avatar.TYPE);
    }

    /** Tells whether Optimize Game Objects has removed its bones, so that only its Avatar has them. */
    public boolean isOptimized() {
        return integer("m_HasTransformHierarchy", 1) == 0;
    }

    /** Finds its clips in all bundles, each once, leaving out those that the build lacks. It reads none of them. */
    public List<Asset> clips() {
        return clips(Asset::resolve);
    }

    /** Finds its clips through your own {@link Asset#resolve(Value)}, which sees the references that lead nowhere. */
    public List<Asset> clips(BiFunction<Asset, Value, Optional<Asset>> resolver) {
        if (isLegacy()) {
            List<Value> references = new ArrayList<>(List.of(value().get("m_Animation")));
            value().get("m_Animations").forEach(references::add);
            return clipsAt(asset(), references, resolver);
        }
        Value controller = value().get("m_Controller");
        return resolver.apply(asset(), controller)
                .flatMap(found -> asset().follow(controller, AnimatorController.TYPE))
                .map(found -> found.clips(resolver, 0))
                .orElse(List.of());
    }

    static List<Asset> clipsAt(
            Asset owner, List<Value> references, BiFunction<Asset, Value, Optional<Asset>> resolver) {
        List<Asset> clips = references.stream()
                .flatMap(reference -> resolver.apply(owner, reference).stream())
                .distinct()
                .toList();
        for (Asset clip : clips) {
            if (!clip.is(AnimationClip.TYPE)) {
                throw new CorruptDataException("it plays a " + clip.type() + " as a clip").at(owner.location());
            }
        }
        return clips;
    }
}
