package io.unbundle.export.mesh;

import io.unbundle.export.mesh.SamplerWriter.Sampler;
import io.unbundle.internal.Matrix;
import io.unbundle.internal.Quaternion;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.Bone;
import io.unbundle.model.Humanoid;
import java.util.ArrayList;
import java.util.List;

/**
 * A humanoid clip, posed frame by frame and stored.
 *
 * @param hips the translation of the hips
 * @param rotations one for each bone of a pose
 */
record HumanTracks(Sampler hips, List<Sampler> rotations) {
    /** The frames per second are the clip's own, within these bounds. */
    private static final float SLOWEST_RATE = 30;

    private static final float FASTEST_RATE = 120;

    /** The hips are posed relative to the Animator, so this takes the poses of the nodes between, from the hips up. */
    static HumanTracks store(
            Glb glb, SamplerWriter samplers, AnimationClip clip, Humanoid.Motion motion, List<Pose> between) {
        Matrix toParent = Matrix.IDENTITY;
        Quaternion turnToParent = Quaternion.IDENTITY;
        for (Pose above : between) {
            toParent = toParent.times(above.unflattened().matrix().inverse());
            turnToParent = turnToParent.times(Quaternion.of(above.rotation).inverse());
        }
        float start = clip.startTime();
        float stop = clip.stopTime();
        Track hips = new Track(glb, false, start);
        List<Track> turns = new ArrayList<>();
        motion.poseAt(start).forEach(bone -> turns.add(new Track(glb, true, start)));
        float rate = clip.sampleRate() > SLOWEST_RATE ? Math.min(clip.sampleRate(), FASTEST_RATE) : SLOWEST_RATE;
        // A length in whole frames may have been rounded up.
        int frames = (int) Math.ceil((stop - start) * rate - 0.01);
        clip.asset().limits().bufferSize(Track.bytesOf(4) * frames * (turns.size() + 1), "its poses");
        for (int frame = 0; frame <= frames; frame++) {
            float time = frame == frames ? stop : start + frame / rate;
            List<Bone> pose = motion.poseAt(time);
            float[] position = FloatArrays.mirrored(pose.get(0).position(), 3);
            toParent.apply(position, 3);
            hips.add(time, position);
            for (int i = 0; i < pose.size(); i++) {
                Quaternion turn = Quaternion.of(pose.get(i).rotation()).mirrored();
                Quaternion local = i == 0 ? turnToParent.times(turn) : turn;
                turns.get(i).add(time, local.normalized().toFloats());
            }
        }
        return new HumanTracks(
                samplers.store(hips, 3),
                turns.stream().map(turn -> samplers.store(turn, 4)).toList());
    }
}
