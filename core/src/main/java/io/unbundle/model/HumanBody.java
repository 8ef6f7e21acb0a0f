package io.unbundle.model;

import static io.unbundle.model.HumanBones.CHEST;
import static io.unbundle.model.HumanBones.HAND;
import static io.unbundle.model.HumanBones.HEAD;
import static io.unbundle.model.HumanBones.HIPS;
import static io.unbundle.model.HumanBones.LOWER_ARM;
import static io.unbundle.model.HumanBones.LOWER_LEG;
import static io.unbundle.model.HumanBones.NECK;
import static io.unbundle.model.HumanBones.RIGHT;
import static io.unbundle.model.HumanBones.SHOULDER;
import static io.unbundle.model.HumanBones.SPINE;
import static io.unbundle.model.HumanBones.UPPER_ARM;
import static io.unbundle.model.HumanBones.UPPER_CHEST;
import static io.unbundle.model.HumanBones.UPPER_LEG;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.Quaternion;
import io.unbundle.internal.Vector3;
import io.unbundle.typetree.Value;
import java.util.Arrays;

/** The centre of mass and facing of a posed skeleton. A humanoid clip moves those, and has no curve for the hips. */
final class HumanBody {
    /** A trunk that lacks the bone above it has this much of its mass between the arms. */
    private static final double SHARE_AT_ARMS = 0.9;

    private final int[] nodes;

    /** How much of the body's mass counts as lying at each human bone's joint. */
    private final double[] shares = new double[HumanBones.FINGERS];

    /** Takes each human bone's position in the skeleton, which is negative if it is absent. */
    HumanBody(int[] nodes, Value masses) {
        this.nodes = nodes;
        if (!has(HIPS, SPINE, UPPER_LEG, UPPER_LEG + RIGHT, UPPER_ARM, UPPER_ARM + RIGHT)) {
            throw new CorruptDataException("its humanoid lacks the hips, the spine or a limb");
        }
        for (int bone = 0; bone < shares.length; bone++) {
            if (has(bone)) {
                place(bone, masses.get(bone).asFloat());
            }
        }
        double total = Arrays.stream(shares).sum();
        Arrays.setAll(shares, bone -> shares[bone] / total);
    }

    private void place(int bone, double mass) {
        int[] around = jointsAround(bone);
        boolean trunk = bone >= SPINE && bone <= UPPER_CHEST;
        if (has(around)) {
            spread(mass, around);
        } else if (trunk && bone != SPINE && has(NECK, SHOULDER, SHOULDER + RIGHT)) {
            spread(mass, bone, NECK, SHOULDER, SHOULDER + RIGHT);
        } else if (trunk) {
            spread(mass * (1 - SHARE_AT_ARMS), bone);
            spread(mass * SHARE_AT_ARMS, UPPER_ARM, UPPER_ARM + RIGHT);
        } else {
            spread(mass, bone);
        }
    }

    /** Returns the joints in whose middle a bone's mass lies, if the skeleton has them all. */
    private static int[] jointsAround(int bone) {
        return switch (bone) {
            case HIPS -> new int[] {UPPER_LEG, UPPER_LEG + RIGHT, SPINE};
            case SPINE, CHEST -> new int[] {bone, bone + 1};
            case UPPER_CHEST -> new int[] {bone, NECK, SHOULDER, SHOULDER + RIGHT};
            case NECK -> new int[] {bone, HEAD};
            // Unity is lopsided here, as the rest pose that every Avatar stores shows.
            case LOWER_ARM -> new int[] {UPPER_ARM, HAND};
            default -> {
                boolean limb = bone <= LOWER_LEG + RIGHT || (bone >= SHOULDER && bone < HAND);
                yield limb ? new int[] {bone, bone + 2} : new int[] {bone};
            }
        };
    }

    private boolean has(int... bones) {
        return Arrays.stream(bones).allMatch(bone -> nodes[bone] >= 0);
    }

    private void spread(double mass, int... bones) {
        for (int bone : bones) {
            shares[bone] += mass / bones.length;
        }
    }

    Vector3 centre(Vector3[] joints) {
        Vector3 sum = Vector3.ZERO;
        for (int bone = 0; bone < shares.length; bone++) {
            sum = nodes[bone] < 0 ? sum : sum.plus(joints[nodes[bone]].times(shares[bone]));
        }
        return sum;
    }

    /** The hips are at rest in these joints, so the body is never turned by anything near 180 degrees. */
    Quaternion facing(Vector3[] joints) {
        Vector3 leftArm = joints[nodes[UPPER_ARM]];
        Vector3 rightArm = joints[nodes[UPPER_ARM + RIGHT]];
        Vector3 leftLeg = joints[nodes[UPPER_LEG]];
        Vector3 rightLeg = joints[nodes[UPPER_LEG + RIGHT]];
        Vector3 up = leftArm.minus(leftLeg).plus(rightArm.minus(rightLeg)).normalized();
        Vector3 front =
                rightArm.minus(leftArm).plus(rightLeg.minus(leftLeg)).cross(up).normalized();
        Vector3 right = up.cross(front);
        return new Quaternion(
                        up.z() - front.y(),
                        front.x() - right.z(),
                        right.y() - up.x(),
                        1 + right.x() + up.y() + front.z())
                .normalized();
    }
}
