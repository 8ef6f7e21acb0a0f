package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.Quaternion;
import io.unbundle.internal.Vector3;
import io.unbundle.model.MuscleTable.Muscle;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the muscles of humanoid clips into poses of one {@link Avatar}'s bones, with root motion left in the hips. It
 * applies no inverse kinematics and no translation of other bones. Immutable.
 */
public final class Humanoid {
    private final List<Bone> skeleton;
    private final int[] nodes;
    private final @Nullable Joint[] joints;
    private final HumanBody body;
    private final Vector3 restPosition;
    private final Quaternion restFacing;
    private final double size;

    /** The movement of one clip on one Avatar. */
    @FunctionalInterface
    public interface Motion {
        /**
         * Returns the same bones for every time: the hips, relative to the Animator's game object, and then the human
         * bones below them and any that lie between those.
         */
        List<Bone> poseAt(float seconds);
    }

    /** How a human bone follows its three muscles, which reach from -1 to 1. */
    private record Joint(int bone, Quaternion before, Quaternion after, Vector3 least, Vector3 most, double twistKept) {
        static Joint of(int bone, Value axes, double twistKept) {
            Vector3 sign = Bone.vector(axes.get("m_Sgn"));
            return new Joint(
                    bone,
                    Bone.quaternion(axes.get("m_PreQ")),
                    Bone.quaternion(axes.get("m_PostQ")).inverse(),
                    Bone.vector(axes.at("m_Limit.m_Min")).times(sign),
                    Bone.vector(axes.at("m_Limit.m_Max")).times(sign),
                    twistKept);
        }

        /** Twists about x, and swings about the other two axes. */
        Quaternion rotation(float[] muscles, double twist) {
            double x = halfTangent(twist * muscles[3 * bone], least.x(), most.x());
            double y = halfTangent(muscles[3 * bone + 1], least.y(), most.y());
            double z = halfTangent(muscles[3 * bone + 2], least.z(), most.z());
            return before.times(new Quaternion(x, y + x * z, z - x * y, 1).normalized())
                    .times(after);
        }

        private static double halfTangent(double muscle, double least, double most) {
            return StrictMath.tan(Math.abs(muscle) * (muscle < 0 ? least : most) / 2);
        }
    }

    Humanoid(Avatar avatar, Value human) {
        Value stored = human.at("m_Skeleton.data");
        skeleton = Bone.allOf(stored, human.at("m_SkeletonPose.data"), avatar.paths());
        if (human.get("m_HumanBoneIndex").size() != HumanBones.FINGERS) {
            throw new UnsupportedFormatException("humanoids from before Unity 5.6 are not posed");
        }
        nodes = new int[HumanBones.FINGERS + 2 * HumanBones.PER_HAND];
        Arrays.setAll(nodes, bone -> nodeOf(human, bone));
        joints = new Joint[skeleton.size()];
        for (int bone = HumanBones.HIPS + 1; bone < nodes.length; bone++) {
            if (nodes[bone] >= 0) {
                int axes = stored.get("m_Node").get(nodes[bone]).get("m_AxesId").asInt();
                joints[nodes[bone]] =
                        Joint.of(bone, element(stored.get("m_AxesArray"), axes, "axes"), twistKept(human, bone));
            }
        }
        body = new HumanBody(nodes, human.get("m_HumanBoneMass"));
        restPosition = Bone.vector(human.at("m_RootX.t"));
        restFacing = Bone.quaternion(human.at("m_RootX.q"));
        size = human.get("m_Scale").asFloat();
    }

    private int nodeOf(Value human, int bone) {
        int finger = bone - HumanBones.FINGERS;
        Value list = finger < 0
                ? human.get("m_HumanBoneIndex")
                : human.get(finger < HumanBones.PER_HAND ? "m_LeftHand" : "m_RightHand")
                        .at("data.m_HandBoneIndex");
        int node = element(list, finger < 0 ? bone : finger % HumanBones.PER_HAND, "bone")
                .asInt();
        if (node >= skeleton.size()) {
            throw new CorruptDataException("its humanoid needs bone " + node + " of " + skeleton.size());
        }
        return node;
    }

    private static Value element(Value list, int index, String what) {
        if (index < 0 || index >= list.size()) {
            throw new CorruptDataException("its humanoid needs " + what + " " + index + " of " + list.size());
        }
        return list.get(index);
    }

    private static double twistKept(Value human, int bone) {
        String field = switch (bone) {
            case HumanBones.UPPER_ARM, HumanBones.UPPER_ARM + 1 -> "m_ArmTwist";
            case HumanBones.LOWER_ARM, HumanBones.LOWER_ARM + 1 -> "m_ForeArmTwist";
            case HumanBones.UPPER_LEG, HumanBones.UPPER_LEG + 1 -> "m_UpperLegTwist";
            case HumanBones.LOWER_LEG, HumanBones.LOWER_LEG + 1 -> "m_LegTwist";
            default -> "";
        };
        return field.isEmpty() ? 1 : human.get(field).asFloat();
    }

    /**
     * Prepares to play a clip. Muscles without a curve stay in the middle of their range.
     *
     * @param curves the clip's, which the caller has as a rule decoded already
     * @throws UnsupportedFormatException if the clip is from before Unity 5.6
     */
    public Motion play(AnimationClip clip, List<Curve> curves) {
        if (!MuscleTable.areKnownIn(clip.asset())) {
            throw new UnsupportedFormatException("humanoid clips from before Unity 5.6 are not posed")
                    .at(clip.asset().location());
        }
        @Nullable Curve[] numbered = new Curve[MuscleTable.FIRST_MUSCLE + MuscleTable.ALL.size()];
        for (Curve curve : curves) {
            if (curve.binding().kind() == CurveBinding.Kind.MUSCLE
                    && curve.binding().attributeId() < numbered.length) {
                numbered[(int) curve.binding().attributeId()] = curve;
            }
        }
        boolean mirrored = clip.value().at("m_MuscleClip.m_Mirror").asBoolean();
        return time -> {
            float[] muscles = new float[3 * nodes.length];
            for (int i = 0; i < MuscleTable.ALL.size(); i++) {
                Muscle muscle = MuscleTable.ALL.get(i);
                float value = valueOf(numbered[MuscleTable.FIRST_MUSCLE + i], time, 0);
                muscles[3 * (mirrored ? muscle.opposite() : muscle.bone()) + muscle.axis()] =
                        mirrored ? muscle.mirrorSign() * value : value;
            }
            Vector3 position = new Vector3(
                    valueOf(numbered[MuscleTable.BODY], time, restPosition.x() / size) * (mirrored ? -1 : 1),
                    valueOf(numbered[MuscleTable.BODY + 1], time, restPosition.y() / size),
                    valueOf(numbered[MuscleTable.BODY + 2], time, restPosition.z() / size));
            Quaternion rotation = new Quaternion(
                            valueOf(numbered[MuscleTable.BODY + 3], time, 0),
                            valueOf(numbered[MuscleTable.BODY + 4], time, 0),
                            valueOf(numbered[MuscleTable.BODY + 5], time, 0),
                            valueOf(numbered[MuscleTable.BODY + 6], time, 1))
                    .normalized();
            return pose(muscles, position.times(size), mirrored ? rotation.mirrored() : rotation);
        };
    }

    private static float valueOf(@Nullable Curve curve, float time, double absent) {
        return curve == null ? (float) absent : curve.valueAt(time);
    }

    private List<Bone> pose(float[] muscles, Vector3 centre, Quaternion facing) {
        int count = skeleton.size();
        Vector3[] positions = new Vector3[count];
        Vector3[] scales = new Vector3[count];
        Quaternion[] rotations = new Quaternion[count];
        // A limb keeps only a share of its twist, but the next human bone is turned as if it had kept all.
        Quaternion[] twisted = new Quaternion[count];
        for (int i = 0; i < count; i++) {
            Bone bone = skeleton.get(i);
            int parent = bone.parent();
            Joint joint = joints[i];
            Quaternion above = i == 0 ? Quaternion.IDENTITY : rotations[parent];
            Quaternion twistedAbove = i == 0 ? Quaternion.IDENTITY : twisted[parent];
            Vector3 scale = i == 0 ? Vector3.ONE : scales[parent];
            positions[i] = above.turn(bone.position.times(scale)).plus(i == 0 ? Vector3.ZERO : positions[parent]);
            scales[i] = scale.times(bone.scale);
            twisted[i] = twistedAbove.times(joint == null ? bone.rotation : joint.rotation(muscles, 1));
            if (joint == null) {
                rotations[i] = above.times(bone.rotation);
            } else {
                rotations[i] = joint.twistKept == 1
                        ? twisted[i]
                        : twistedAbove.times(joint.rotation(muscles, joint.twistKept));
            }
        }
        int hips = nodes[HumanBones.HIPS];
        Quaternion turn = facing.times(restFacing).times(body.facing(positions).inverse());
        Vector3 hipsPosition = centre.plus(turn.turn(positions[hips].minus(body.centre(positions))));
        return fromHips(skeleton.get(hips).posed(-1, hipsPosition, turn.times(rotations[hips])), rotations);
    }

    /** Lists the hips and the bones below them, each turned relative to its parent. */
    private List<Bone> fromHips(Bone hips, Quaternion[] rotations) {
        List<Bone> pose = new ArrayList<>(List.of(hips));
        int[] places = new int[skeleton.size()];
        Arrays.fill(places, -1);
        places[nodes[HumanBones.HIPS]] = 0;
        for (int i = nodes[HumanBones.HIPS] + 1; i < places.length; i++) {
            Bone bone = skeleton.get(i);
            if (places[bone.parent()] >= 0) {
                places[i] = pose.size();
                Quaternion local = rotations[bone.parent()].inverse().times(rotations[i]);
                pose.add(bone.posed(places[bone.parent()], bone.position, local.normalized()));
            }
        }
        return pose;
    }
}
