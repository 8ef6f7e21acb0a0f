package io.unbundle.model;

import io.unbundle.typetree.Value;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * What one layer of an {@link AnimatorController} may move. A build has this in place of the layer's AvatarMask.
 *
 * @param bodyParts the parts of a humanoid
 * @param weights the weights of transforms by the CRC-32 of their paths, in stored order; empty if all of them may move
 */
public record AnimatorMask(Set<BodyPart> bodyParts, Map<Long, Float> weights) {
    /** Unity's {@code AvatarMaskBodyPart}, in its order. */
    public enum BodyPart {
        ROOT(0),
        BODY(1),
        HEAD(10),
        LEFT_LEG(22),
        RIGHT_LEG(30),
        LEFT_ARM(38),
        RIGHT_ARM(47),
        LEFT_FINGERS(60),
        RIGHT_FINGERS(61),
        LEFT_FOOT_IK(56),
        RIGHT_FOOT_IK(57),
        LEFT_HAND_IK(58),
        RIGHT_HAND_IK(59);

        private static final int UPPER_CHEST_MUSCLES = 3;

        /** A layer has a bit for the root, for each muscle of the body, for each goal and for each hand's fingers. */
        private final int firstBit;

        BodyPart(int firstBit) {
            this.firstBit = firstBit;
        }

        private boolean isIn(Value words, boolean hasUpperChest) {
            int bit = hasUpperChest || this == ROOT || this == BODY ? firstBit : firstBit - UPPER_CHEST_MUSCLES;
            return (words.get(bit / Integer.SIZE).asInt() >> (bit % Integer.SIZE) & 1) != 0;
        }
    }

    static AnimatorMask of(Value layer, boolean hasUpperChest) {
        Set<BodyPart> parts = EnumSet.allOf(BodyPart.class);
        parts.removeIf(part -> !part.isIn(layer.get("m_BodyMask"), hasUpperChest));
        Map<Long, Float> weights = new LinkedHashMap<>();
        for (Value element : layer.at("m_SkeletonMask.data.m_Data")) {
            weights.put(
                    NameHash.stored(element.get("m_PathHash")),
                    element.get("m_Weight").asFloat());
        }
        return new AnimatorMask(Collections.unmodifiableSet(parts), Collections.unmodifiableMap(weights));
    }

    /** Tells whether it lets everything move, as for a layer without an AvatarMask. */
    public boolean allowsAll() {
        return weights.isEmpty() && bodyParts.size() == BodyPart.values().length;
    }
}
