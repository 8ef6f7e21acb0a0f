package io.unbundle.export.mesh;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.Attempt;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.Animator;
import io.unbundle.model.Avatar;
import io.unbundle.model.GameObject;
import io.unbundle.model.Humanoid;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Gathers the Animators of a hierarchy, and gives its file one animation for each clip that any of them plays. */
final class AnimationWriter {
    private final Glb glb;
    private final ClipCatalog catalog;
    private final Function<GameObject, GltfNode> nodes;
    private final Map<GltfNode, Rig> rigs = new LinkedHashMap<>();
    private final Map<Avatar, Optional<Humanoid>> humanoids = new HashMap<>();

    /** For each node that has one, the nearest rig at or above it whose bones were rebuilt. */
    private final Map<GltfNode, Rig> rebuiltAbove = new HashMap<>();

    AnimationWriter(Glb glb, ClipCatalog catalog, Function<GameObject, GltfNode> nodes) {
        this.glb = glb;
        this.catalog = catalog;
        this.nodes = nodes;
    }

    /** Takes note of a game object before any of its children has a node. */
    void visit(GameObject member, GltfNode node) {
        Optional.ofNullable(rebuiltAbove.get(node.parent)).ifPresent(rig -> rebuiltAbove.put(node, rig));
        unlessUnsupported(() -> {
            List<Animator> animators = member.components(Animator.TYPE);
            // A game may add the Animator too when it assigns the clips.
            if (!animators.isEmpty() || (node.parent == null && !catalog.isEmpty())) {
                Rig rig = new Rig(glb, member, animators, node, nodes, this::humanoidOf);
                rigs.put(node, rig);
                animators.stream()
                        .filter(Animator::isOptimized)
                        .findFirst()
                        .ifPresent(animator -> rebuild(rig, animator));
            }
        });
    }

    private Optional<Humanoid> humanoidOf(Avatar avatar) {
        return humanoids.computeIfAbsent(avatar, Avatar::humanoid);
    }

    private void rebuild(Rig rig, Animator animator) {
        glb.omissions.follow(animator.asset(), animator.value().get("m_Avatar"), "Avatar");
        animator.avatar().ifPresent(avatar -> {
            rig.rebuild(glb, avatar);
            rebuiltAbove.put(rig.root, rig);
        });
    }

    /** Finds the rebuilt bone that a game object stands for, which then serves as its node. */
    Optional<GltfNode> claimBone(GltfNode parent, GameObject child) {
        Optional<Rig> rig = Optional.ofNullable(rigs.get(parent));
        Optional<GltfNode> bone = rig.flatMap(found -> found.claimBone(child));
        bone.ifPresent(node -> rebuiltAbove.put(node, rig.orElseThrow()));
        return bone;
    }

    /** Finds a rebuilt bone for the renderer of a node. */
    Optional<GltfNode> rebuiltBone(GltfNode renderer, long pathCrc32) {
        return Optional.ofNullable(rebuiltAbove.get(renderer)).flatMap(rig -> rig.rebuiltBone(pathCrc32));
    }

    /** Adds the animations, once all nodes and meshes are there. Only one clip is decoded at a time. */
    void store() {
        Map<Asset, Set<Rig>> players = new LinkedHashMap<>();
        for (Rig rig : rigs.values()) {
            unlessUnsupported(() -> {
                List<Asset> clips = new ArrayList<>();
                rig.animators.forEach(animator -> clips.addAll(animator.clips(this::follow)));
                clips.addAll(catalog.clipsFor(rig));
                glb.countPairs(clips.size());
                clips.forEach(clip -> players.computeIfAbsent(clip, key -> new LinkedHashSet<>())
                        .add(rig));
            });
        }
        SamplerWriter samplers = new SamplerWriter(glb.accessors);
        Map<String, Integer> names = new HashMap<>();
        players.forEach((asset, rigsOfClip) -> unlessUnsupported(() -> {
            Attempt.run(asset.location(), () -> {
                AnimationClip clip = asset.as(AnimationClip.TYPE);
                ClipChannels channels = new ClipChannels(glb, samplers, clip);
                rigsOfClip.forEach(channels::addFor);
                channels.json().ifPresent(json -> glb.add("animations", json.put("name", nameOf(clip, names))));
            });
        }));
    }

    private Optional<Asset> follow(Asset owner, Value reference) {
        String type = reference.type();
        return glb.omissions.follow(
                owner, reference, type.contains("Controller") ? "AnimatorController" : "AnimationClip");
    }

    /** Importers look animations up by name, and many clips are called {@code Take 001}. */
    private String nameOf(AnimationClip clip, Map<String, Integer> taken) {
        int number = taken.merge(clip.name(), 1, Integer::sum);
        return number == 1 ? clip.name() : clip.name() + " (" + number + ")";
    }

    /** A form of animation that is not read costs the file that animation, and not its meshes. */
    private void unlessUnsupported(Runnable work) {
        try {
            work.run();
        } catch (UnsupportedFormatException e) {
            glb.omissions.add("an animation is left out: " + e.reason());
        }
    }
}
