package io.unbundle.model;

import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The skeleton of an imported model, and for a humanoid how muscles move it. */
public final class Avatar extends Model {
    /** Selects objects of this class. */
    public static final AssetType<Avatar> TYPE = AssetType.of(Avatar::new, ClassIds.AVATAR);

    private Avatar(Asset asset) {
        super(asset);
    }

    /** Returns the paths of its bones by their CRC-32. */
    public Map<Long, String> paths() {
        return NameHash.table(value().get("m_TOS"));
    }

    /** Returns all bones of the model in its imported pose. The first is the Animator's own game object. */
    public List<Bone> bones() {
        return asset().locating(() -> {
            Value stored = value().get("m_Avatar");
            // Before 4.3 there is only the pose that a humanoid was set up in.
            Value pose = stored.get(stored.has("m_DefaultPose") ? "m_DefaultPose" : "m_AvatarSkeletonPose");
            return Bone.allOf(stored.at("m_AvatarSkeleton.data"), pose.get("data"), paths());
        });
    }

    /**
     * Reads how muscles move its bones. A generic Avatar has none.
     *
     * @throws io.unbundle.error.UnsupportedFormatException if it is a humanoid from before Unity 5.6
     */
    public Optional<Humanoid> humanoid() {
        return asset().locating(() -> Optional.of(value().at("m_Avatar.m_Human.data"))
                .filter(human -> human.at("m_Skeleton.data.m_Node").size() > 0)
                .map(human -> new Humanoid(this, human)));
    }
}
