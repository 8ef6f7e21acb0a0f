package io.unbundle.export.mesh;

import io.unbundle.export.mesh.SamplerWriter.Sampler;
import io.unbundle.internal.Quaternion;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.Curve;
import io.unbundle.model.CurveBinding;
import io.unbundle.model.Humanoid;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** Makes the glTF animation of one clip, for all the rigs that play it. */
final class ClipChannels {
    private static final String TRANSLATION = "translation";
    private static final String ROTATION = "rotation";
    private static final String NO_TARGET = "curves for objects that it lacks";

    private final Glb glb;
    private final SamplerWriter samplers;
    private final AnimationClip clip;
    private final List<Curve> curves;
    private final float start;
    private final float stop;
    private final JsonObject json = new JsonObject();
    private final Set<Target> targets = new HashSet<>();
    private final Map<Curve, Sampler> stored = new HashMap<>();
    private final Map<Sampler, Integer> indices = new HashMap<>();
    private final Map<Figure, HumanTracks> posed = new HashMap<>();

    private record Target(GltfNode node, String property) {}

    /** Copies of one character are posed once. */
    private record Figure(Humanoid humanoid, List<Pose> aboveHips) {}

    ClipChannels(Glb glb, SamplerWriter samplers, AnimationClip clip) {
        this.glb = glb;
        this.samplers = samplers;
        this.clip = clip;
        curves = clip.curves();
        start = clip.startTime();
        stop = clip.stopTime();
    }

    /** Returns the animation without its name, unless the clip moves nothing. */
    Optional<JsonObject> json() {
        return targets.isEmpty() ? Optional.empty() : Optional.of(json);
    }

    void addFor(Rig rig) {
        // Work on a rig counts, whether or not a channel comes of it.
        glb.reserve(curves.size());
        if (curves.stream().anyMatch(curve -> curve.binding().isHuman())) {
            rig.humanoid()
                    .ifPresentOrElse(
                            humanoid -> addHuman(rig, humanoid), () -> lose("muscles, for lack of a humanoid Avatar,"));
        }
        Map<GltfNode, Map<Long, Curve>> shapes = new LinkedHashMap<>();
        for (int i = 0; i < curves.size(); i += curves.get(i).binding().kind().dimension()) {
            CurveBinding binding = curves.get(i).binding();
            List<Curve> vector = curves.subList(i, i + binding.kind().dimension());
            Optional<GltfNode> node = rig.find(binding.pathCrc32());
            if (node.isEmpty()) {
                lose(NO_TARGET);
                continue;
            }
            switch (binding.kind()) {
                case POSITION -> addVector(node.get(), TRANSLATION, vector);
                case ROTATION, EULER -> addVector(node.get(), ROTATION, vector);
                case SCALE -> addVector(node.get(), "scale", vector);
                case BLEND_SHAPE ->
                    shapes.computeIfAbsent(node.get(), key -> new HashMap<>())
                            .put(binding.attributeId(), vector.get(0));
                case MUSCLE -> {
                    // Root motion and the goals of hands and feet repeat what the bones do.
                    if (binding.attribute().isEmpty() && binding.isHuman()) {
                        lose("translations of human bones");
                    }
                }
                case MATERIAL, FIELD -> lose("curves of other properties than transforms and blend shapes");
            }
        }
        shapes.forEach(this::addWeights);
    }

    private void addVector(GltfNode node, String property, List<Curve> vector) {
        CurveBinding binding = vector.get(0).binding();
        boolean turns = property.equals(ROTATION);
        Track.Signal signal = time -> {
            float[] numbers = new float[vector.size()];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = vector.get(i).valueAt(time);
            }
            return switch (binding.kind()) {
                case POSITION -> FloatArrays.mirrored(numbers, 3);
                case ROTATION -> converted(Quaternion.of(numbers));
                case EULER -> converted(Quaternion.ofEuler(numbers, binding.rotationOrder()));
                default -> numbers;
            };
        };
        Function<Curve, Sampler> store =
                first -> samplers.store(new Track(glb, turns, start).follow(signal, vector, stop), turns ? 4 : 3);
        add(node, property, () -> stored.computeIfAbsent(vector.get(0), store));
    }

    private static float[] converted(Quaternion rotation) {
        return rotation.normalized().mirrored().toFloats();
    }

    /** One channel has the weights of all a node's targets. Those without a curve keep the renderer's. */
    private void addWeights(GltfNode node, Map<Long, Curve> byAttribute) {
        GltfNode.Morphs morphs = node.morphs;
        Map<Integer, Curve> byShape = new TreeMap<>();
        if (morphs != null) {
            byAttribute.forEach((attribute, curve) ->
                    morphs.targets().shapeOf(attribute).ifPresent(shape -> byShape.put(shape, curve)));
        }
        if (byShape.size() < byAttribute.size()) {
            lose(NO_TARGET);
        }
        if (morphs != null && !byShape.isEmpty()) {
            float[] weights = Arrays.copyOf(
                    morphs.renderer().blendShapeWeights(),
                    morphs.targets().shapes.size());
            Track.Signal signal = time -> {
                byShape.forEach((shape, curve) -> weights[shape] = curve.valueAt(time));
                return morphs.targets().weights(weights);
            };
            List<Curve> followed = List.copyOf(byShape.values());
            add(node, "weights", () -> samplers.store(new Track(glb, false, start).follow(signal, followed, stop), 1));
        }
    }

    private void addHuman(Rig rig, Humanoid humanoid) {
        Humanoid.Motion motion = humanoid.play(clip, curves);
        List<Optional<GltfNode>> nodes =
                motion.poseAt(start).stream().map(rig::find).toList();
        if (nodes.stream().anyMatch(Optional::isEmpty)) {
            lose(NO_TARGET);
        }
        HumanTracks tracks = posed.computeIfAbsent(
                new Figure(humanoid, nodes.get(0).map(rig::posesAbove).orElse(List.of())),
                figure -> HumanTracks.store(glb, samplers, clip, motion, figure.aboveHips));
        nodes.get(0).ifPresent(node -> add(node, TRANSLATION, tracks::hips));
        for (int i = 0; i < nodes.size(); i++) {
            Sampler rotation = tracks.rotations().get(i);
            nodes.get(i).ifPresent(node -> add(node, ROTATION, () -> rotation));
        }
    }

    /** A property can have one channel. Muscles come first, and as in Unity they win over a bone's own curves. */
    private void add(GltfNode node, String property, Supplier<Sampler> source) {
        if (targets.add(new Target(node, property))) {
            int sampler = indices.computeIfAbsent(source.get(), this::append);
            JsonObject target = new JsonObject().put("node", node.index).put("path", property);
            glb.add(json, "channels", new JsonObject().put("sampler", sampler).put("target", target));
        }
    }

    private int append(Sampler sampler) {
        return json.append(
                "samplers", new JsonObject().put("input", sampler.input()).put("output", sampler.output()));
    }

    private void lose(String what) {
        glb.omissions.add(clip.asset(), what);
    }
}
