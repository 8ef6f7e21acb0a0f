package io.unbundle.export.mesh;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.Attempt;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.Matrix;
import io.unbundle.model.BonePaths;
import io.unbundle.model.GameObject;
import io.unbundle.model.Mesh;
import io.unbundle.model.Renderer;
import io.unbundle.model.Terrain;
import io.unbundle.model.Transform;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Fills a glTF file with a node for each game object of a hierarchy, and with what they draw. */
final class PrefabScene {
    private final Glb glb;
    private final MaterialWriter materials;
    private final AnimationWriter animations;
    private final Map<GameObject, GltfNode> nodes = new LinkedHashMap<>();
    private final Lazy<BoneFinder> bones;
    private final Map<Asset, GltfMesh> meshes = new HashMap<>();
    private final Map<Supplier<Surface>, GltfMesh> standIns = new HashMap<>();
    private final Map<Asset, Matrix> worlds = new HashMap<>();
    private boolean drawsAnything;

    PrefabScene(Glb glb, ClipCatalog clips, Supplier<BonePaths> bonePaths) {
        this.glb = glb;
        materials = new MaterialWriter(glb);
        animations = new AnimationWriter(glb, clips, member -> Objects.requireNonNull(nodes.get(member)));
        bones = new Lazy<>(() -> new BoneFinder(glb, nodes, animations, bonePaths));
    }

    void build(List<GameObject> roots, int terrainCells, SpriteWriter sprites) {
        roots.stream().flatMap(GameObject::descendants).forEach(member -> {
            Optional<GltfNode> parent = member.parent().map(nodes::get);
            GltfNode node = parent.flatMap(above -> animations.claimBone(above, member))
                    .orElseGet(() -> addNode(member, parent));
            if (!member.isActive()) {
                node.note("active", false);
            }
            node.noteLayerOf(member);
            nodes.put(member, node);
            animations.visit(member, node);
        });
        // Bones may come after the renderer that needs them.
        CameraAndLight optics = new CameraAndLight(glb);
        nodes.forEach((member, node) -> {
            member.component(Renderer.OF_MESH)
                    .ifPresent(renderer -> renderer.meshSlot().ifPresent(slot -> draw(member, node, renderer, slot)));
            optics.attach(member, node);
        });
        drawTerrains(terrainCells);
        drawsAnything |= new SpriteNodes(glb, sprites).addTo(nodes);
        if (!drawsAnything && !glb.omissions.lines().isEmpty()) {
            throw new CorruptDataException(
                    "none of its meshes can be written: " + String.join("; ", glb.omissions.lines()));
        }
        animations.store();
    }

    private GltfNode addNode(GameObject member, Optional<GltfNode> parent) {
        GltfNode node = parent.isPresent() ? glb.addChild(parent.get(), member.name()) : glb.addRoot(member.name());
        node.place(Pose.of(member.transform()));
        return node;
    }

    private void drawTerrains(int cells) {
        Map<GameObject, Terrain> components = new LinkedHashMap<>();
        for (GameObject member : nodes.keySet()) {
            terrainOf(member)
                    .flatMap(asset -> glb.omissions.attempt(asset, () -> asset.as(Terrain.TYPE)))
                    .ifPresent(terrain -> components.put(member, terrain));
        }
        TerrainWriter terrains = new TerrainWriter(glb, components.size(), cells);
        components.forEach((member, terrain) -> terrains.meshOf(terrain).ifPresent(mesh -> {
            GltfNode ground = addUnturned(member, "Terrain");
            ground.json.put("mesh", mesh);
            ground.noteLayerOf(member);
            if (!terrain.drawsGround()) {
                ground.note("rendererEnabled", false);
            }
            drawsAnything = true;
        }));
    }

    static Optional<Asset> terrainOf(GameObject member) {
        return member.components().stream()
                .filter(component -> component.is(Terrain.TYPE))
                .findFirst();
    }

    /** Adds a node that has only the position of a game object: its child, unless no child can undo the rest. */
    private GltfNode addUnturned(GameObject member, String name) {
        Matrix world = worldOf(member.transform());
        Optional<Pose> undone = Pose.of(world.withoutTranslation().inverse());
        GltfNode node =
                undone.isPresent() ? glb.addChild(Objects.requireNonNull(nodes.get(member)), name) : glb.addRoot(name);
        undone.or(() -> Pose.of(world.onlyTranslation())).ifPresent(node::place);
        return node;
    }

    private void draw(GameObject member, GltfNode node, Renderer renderer, Value slot) {
        Optional<Supplier<Surface>> standIn = BuiltInMesh.standIn(renderer.asset(), slot.asReference());
        if (standIn.isPresent()) {
            GltfMesh mesh = standIns.computeIfAbsent(standIn.get(), maker -> new GltfMesh(glb, maker.get()));
            draw(member, node, renderer, mesh);
            return;
        }
        glb.omissions.follow(renderer.asset(), slot, "Mesh").ifPresent(mesh -> {
            Attempt.run(mesh.location(), () -> {
                if (!mesh.is(Mesh.TYPE)) {
                    throw new CorruptDataException("it is drawn as a mesh, but is none");
                }
                GltfMesh stored =
                        meshes.computeIfAbsent(mesh, asset -> new GltfMesh(glb, Surface.of(asset.as(Mesh.TYPE))));
                draw(member, node, renderer, stored);
            });
        });
    }

    private void draw(GameObject member, GltfNode node, Renderer renderer, GltfMesh whole) {
        GltfMesh mesh = renderer.batchedSubMeshes().length > 0
                ? new GltfMesh(glb, unbatch(whole.surface, member, renderer))
                : whole;
        List<Optional<MaterialWriter.Stored>> slots = renderer.materialSlots().stream()
                .limit(mesh.surface.primitives.size())
                .map(reference -> materials.find(renderer.asset(), reference))
                .toList();
        boolean draws = mesh.attachTo(node, new GltfMesh.Use(slots, renderer.isSkinned()));
        drawsAnything |= draws;
        if (draws && renderer.isSkinned()) {
            deform(member, node, renderer, mesh);
        }
        if (!renderer.isEnabled()) {
            node.note("rendererEnabled", false);
        }
    }

    /** A batch has its objects' transforms applied already, so they are undone to put each back on its own node. */
    private Surface unbatch(Surface batch, GameObject member, Renderer renderer) {
        Matrix batchToWorld = renderer.batchRoot().map(this::worldOf).orElse(Matrix.IDENTITY);
        Matrix toLocal = worldOf(member.transform()).inverse().times(batchToWorld);
        return renderer.asset().locating(() -> batch.part(member.name(), renderer.batchedSubMeshes(), toLocal));
    }

    /** Returns the matrix from a transform's space to the world's, with scales of 0 taken as 1. */
    private Matrix worldOf(Transform transform) {
        Deque<Transform> path = new ArrayDeque<>();
        Optional<Transform> next = Optional.of(transform);
        while (next.isPresent() && !worlds.containsKey(next.get().asset())) {
            path.push(next.get());
            next = next.get().parent();
        }
        Matrix world = next.map(known -> worlds.get(known.asset())).orElse(Matrix.IDENTITY);
        for (Transform step : path) {
            world = world.times(Pose.of(step).unflattened().matrix());
            worlds.put(step.asset(), world);
        }
        return world;
    }

    private void deform(GameObject member, GltfNode node, Renderer renderer, GltfMesh mesh) {
        if (mesh.isSkinned()) {
            List<Long> paths = mesh.surface.source().orElseThrow().mesh().bonePaths();
            List<BoneFinder.Found> found = bones.get()
                    .of(member, node, renderer, paths, mesh.bindPoses().size());
            SkinWriter.attach(glb, node, mesh.bindPoses(), found, node);
            int lost = Collections.frequency(found, BoneFinder.Found.NOWHERE);
            if (lost > 0) {
                glb.omissions.add("joints at rest stand in for " + lost + " of the " + found.size() + " bones of "
                        + mesh.surface.name + ", which are not in the build");
            }
        } else if (renderer.value().find("m_BindPose").map(Value::size).orElse(0) > 0) {
            glb.omissions.add("the skin of " + mesh.surface.name + " is in the form of Unity 2, which is not read");
        }
        node.morphs = new GltfNode.Morphs(mesh.targets(), renderer);
        float[] weights = mesh.targets().weights(renderer.blendShapeWeights());
        if (!Arrays.equals(weights, new float[weights.length])) {
            glb.reserve((long) Float.BYTES * weights.length);
            node.json.put("weights", weights);
        }
    }
}
