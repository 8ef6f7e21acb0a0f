package io.unbundle.model;

import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The numbered curves of a humanoid clip, and the bones that they turn. */
final class MuscleTable {
    /** The position and rotation of the body. Those of root motion come before, and those of feet and hands after. */
    static final int BODY = 7;

    /** Generic clips use the numbers below this too, for root motion. */
    static final int FIRST_HUMAN = 14;

    static final int FIRST_MUSCLE = 42;

    /** In the order of their numbers. Those after the last move bones and do not turn them. */
    static final List<Muscle> ALL = new ArrayList<>();

    private static final List<String> PLACES =
            List.of("Motion", "Root", "LeftFoot", "RightFoot", "LeftHand", "RightHand");
    private static final List<String> PARTS = List.of("T.x", "T.y", "T.z", "Q.x", "Q.y", "Q.z", "Q.w");
    private static final List<String> SIDES = List.of("Left", "Right");
    private static final List<String> FINGERS = List.of("Thumb", "Index", "Middle", "Ring", "Little");

    /**
     * Turns one bone about one axis.
     *
     * @param axis 0 to 2 for x, which runs along the bone, y and z
     * @param opposite the bone whose muscle stands in for this one in a mirrored clip
     */
    record Muscle(String name, int bone, int axis, int opposite) {
        /** In a mirror, a bone in the middle bends to the front as before, but leans and twists the other way. */
        int mirrorSign() {
            return opposite == bone && axis != 2 ? -1 : 1;
        }
    }

    static {
        String trunk = "z Front-Back,y Left-Right,x Twist Left-Right";
        String neck = "z Nod Down-Up,y Tilt Left-Right,x Turn Left-Right";
        add("Spine ", HumanBones.SPINE, HumanBones.SPINE, trunk);
        add("Chest ", HumanBones.CHEST, HumanBones.CHEST, trunk);
        add("UpperChest ", HumanBones.UPPER_CHEST, HumanBones.UPPER_CHEST, trunk);
        add("Neck ", HumanBones.NECK, HumanBones.NECK, neck);
        add("Head ", HumanBones.HEAD, HumanBones.HEAD, neck);
        addToSide(HumanBones.LEFT, "Eye", HumanBones.EYE, "z Down-Up,y In-Out");
        addToSide(HumanBones.RIGHT, "Eye", HumanBones.EYE, "z Down-Up,y In-Out");
        add("Jaw ", HumanBones.JAW, HumanBones.JAW, "z Close,y Left-Right");
        for (int side = 0; side < SIDES.size(); side++) {
            addToSide(side, "Upper Leg", HumanBones.UPPER_LEG, "z Front-Back,y In-Out,x Twist In-Out");
            addToSide(side, "Lower Leg", HumanBones.LOWER_LEG, "z Stretch,x Twist In-Out");
            addToSide(side, "Foot", HumanBones.FOOT, "z Up-Down,y Twist In-Out");
            addToSide(side, "Toes", HumanBones.TOES, "z Up-Down");
        }
        for (int side = 0; side < SIDES.size(); side++) {
            addToSide(side, "Shoulder", HumanBones.SHOULDER, "z Down-Up,y Front-Back");
            addToSide(side, "Arm", HumanBones.UPPER_ARM, "z Down-Up,y Front-Back,x Twist In-Out");
            addToSide(side, "Forearm", HumanBones.LOWER_ARM, "z Stretch,x Twist In-Out");
            addToSide(side, "Hand", HumanBones.HAND, "z Down-Up,y In-Out");
        }
        for (int side = 0; side < SIDES.size(); side++) {
            for (int joint = 0; joint < HumanBones.PER_HAND; joint++) {
                add(
                        SIDES.get(side) + "Hand." + FINGERS.get(joint / 3) + ".",
                        HumanBones.FINGERS + side * HumanBones.PER_HAND + joint,
                        HumanBones.FINGERS + (1 - side) * HumanBones.PER_HAND + joint,
                        "z " + (joint % 3 + 1) + " Stretched" + (joint % 3 == 0 ? ",y Spread" : ""));
            }
        }
    }

    private MuscleTable() {}

    private static void addToSide(int side, String name, int leftBone, String muscles) {
        add(SIDES.get(side) + " " + name + " ", leftBone + side, leftBone + 1 - side, muscles);
    }

    /** Adds a bone's muscles, each given as its axis and the end of its name. */
    private static void add(String prefix, int bone, int opposite, String muscles) {
        for (String muscle : muscles.split(",", -1)) {
            ALL.add(new Muscle(prefix + muscle.substring(2), bone, muscle.charAt(0) - 'x', opposite));
        }
    }

    /** Releases before 5.6 have no upper chest, and so other numbers. */
    static boolean areKnownIn(Asset asset) {
        return asset.file().release().map(release -> release.isAtLeast(5, 6, 0)).orElse(true);
    }

    static Optional<String> nameOf(long number) {
        if (number < FIRST_MUSCLE) {
            return Optional.of(PLACES.get((int) number / PARTS.size()) + PARTS.get((int) number % PARTS.size()));
        }
        return number - FIRST_MUSCLE < ALL.size()
                ? Optional.of(ALL.get((int) number - FIRST_MUSCLE).name)
                : Optional.empty();
    }
}
