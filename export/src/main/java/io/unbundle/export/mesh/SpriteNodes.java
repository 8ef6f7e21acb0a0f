package io.unbundle.export.mesh;

import io.unbundle.export.draw.DrawOrder;
import io.unbundle.export.draw.World;
import io.unbundle.internal.Matrix;
import io.unbundle.model.GameObject;
import io.unbundle.model.Renderer;
import io.unbundle.model.SpriteRenderer;
import io.unbundle.model.Tilemap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Gives each sprite and tilemap a node below its game object's. glTF has no sorting, so each is numbered, and lies a
 * little nearer to the camera than the one before it.
 */
record SpriteNodes(Glb glb, SpriteWriter writer) {
    private static final double LARGEST_STEP = 0.001;
    private static final double ALL_STEPS = 0.05;

    /** Tells whether a game object has a sprite or tiles to draw. It reads neither. */
    static boolean areDrawnBy(GameObject member) {
        return member.component(Renderer.OF_SPRITES).isPresent()
                && (member.component(SpriteRenderer.TYPE)
                                .filter(renderer ->
                                        !renderer.spriteSlot().asReference().isNull())
                                .isPresent()
                        || member.component(Tilemap.TYPE)
                                .filter(tilemap -> !tilemap.isEmpty())
                                .isPresent());
    }

    /** Takes each game object after its parent, and tells whether anything was added. */
    boolean addTo(Map<GameObject, GltfNode> nodes) {
        if (nodes.keySet().stream().noneMatch(SpriteNodes::areDrawnBy)) {
            return false;
        }
        World world = new World(nodes.keySet());
        List<GameObject> ordered = new DrawOrder(world).renderers();
        Matrix view = world.eyes().stream().findFirst().map(World.Eye::matrix).orElse(Matrix.IDENTITY);
        double step = Math.min(LARGEST_STEP, ALL_STEPS / ordered.size());
        boolean added = false;
        for (int rank = 0; rank < ordered.size(); rank++) {
            GameObject member = ordered.get(rank);
            Renderer renderer = member.component(Renderer.OF_SPRITES).orElseThrow();
            Optional<Integer> mesh = glb.omissions
                    .attempt(renderer.asset(), () -> meshOf(member))
                    .flatMap(found -> found);
            if (mesh.isPresent()) {
                GltfNode node = glb.addChild(
                        Objects.requireNonNull(nodes.get(member)),
                        renderer.asset().is(SpriteRenderer.TYPE) ? "Sprite" : "Tiles");
                node.json.put("mesh", mesh.get());
                node.note("drawOrder", rank);
                node.noteLayerOf(member);
                if (!renderer.isEnabled()) {
                    node.note("rendererEnabled", false);
                }
                float[] nearer = {0, 0, (float) (-step * rank)};
                world.matrixOf(member)
                        .inverse()
                        .times(view)
                        .withoutTranslation()
                        .apply(nearer, 3);
                if (rank > 0 && FloatArrays.areFinite(nearer)) {
                    node.json.put("translation", FloatArrays.mirrored(nearer, 3));
                }
                renderer.materialSlots().stream()
                        .limit(1)
                        .forEach(slot -> glb.omissions.addUnlessPlain(member, renderer.asset(), slot));
                added = true;
            }
        }
        return added;
    }

    private Optional<Integer> meshOf(GameObject member) {
        return member.component(SpriteRenderer.TYPE)
                .flatMap(writer::meshOf)
                .or(() -> member.component(Tilemap.TYPE).flatMap(tilemap -> writer.meshOf(tilemap, member.name())));
    }
}
