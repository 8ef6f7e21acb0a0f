package io.unbundle.model;

import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A component that draws with materials: a mesh, a sprite, particles, a line or a tilemap. */
public final class Renderer extends Model {
    /** Selects renderers of all kinds. */
    public static final AssetType<Renderer> TYPE = AssetType.of(
            Renderer::new,
            ClassIds.MESH_RENDERER,
            ClassIds.SKINNED_MESH_RENDERER,
            ClassIds.SPRITE_RENDERER,
            ClassIds.PARTICLE_SYSTEM_RENDERER,
            ClassIds.LINE_RENDERER,
            ClassIds.TRAIL_RENDERER,
            ClassIds.BILLBOARD_RENDERER,
            ClassIds.TILEMAP_RENDERER,
            ClassIds.SPRITE_SHAPE_RENDERER,
            ClassIds.VFX_RENDERER);

    /** Selects MeshRenderers and SkinnedMeshRenderers. */
    public static final AssetType<Renderer> OF_MESH =
            AssetType.of(Renderer::new, ClassIds.MESH_RENDERER, ClassIds.SKINNED_MESH_RENDERER);

    /** Selects SpriteRenderers and TilemapRenderers. */
    public static final AssetType<Renderer> OF_SPRITES =
            AssetType.of(Renderer::new, ClassIds.SPRITE_RENDERER, ClassIds.TILEMAP_RENDERER);

    private static final AssetType<Value> MESH_FILTER = AssetType.of(Asset::read, ClassIds.MESH_FILTER);

    private Renderer(Asset asset) {
        super(asset);
    }

    /** Reads the game object that it is a component of. */
    public Optional<GameObject> gameObject() {
        return follow("m_GameObject", GameObject.TYPE);
    }

    /** Tells whether it is enabled. */
    public boolean isEnabled() {
        return value().get("m_Enabled").asBoolean();
    }

    /** Returns its place among what is drawn from back to front. */
    public Sorting sorting() {
        return Sorting.of(value());
    }

    /** Tells whether it is a SkinnedMeshRenderer. */
    public boolean isSkinned() {
        return asset().classId() == ClassIds.SKINNED_MESH_RENDERER;
    }

    /** Finds its materials, leaving out empty slots and materials that the build lacks. */
    public List<Asset> materials() {
        return materialSlots().stream()
                .flatMap(slot -> asset().resolve(slot).stream())
                .toList();
    }

    /** Returns the reference in each material slot. The first draws the first submesh, and so on. */
    public List<Value> materialSlots() {
        return value().get("m_Materials").elements();
    }

    /** Finds the mesh that it draws, without reading it. */
    public Optional<Asset> mesh() {
        return meshSlot().flatMap(asset()::resolve).filter(mesh -> mesh.is(Mesh.TYPE));
    }

    /** Returns the reference to its mesh, unless that is null. A MeshRenderer has it in the MeshFilter beside it. */
    public Optional<Value> meshSlot() {
        Optional<Value> holder = asset().classId() == ClassIds.MESH_RENDERER
                ? gameObject().flatMap(owner -> owner.component(MESH_FILTER))
                : Optional.of(value());
        // Unity 2.0 has another name for a skinned renderer's mesh.
        return holder.flatMap(fields -> fields.find("m_LodMesh").or(() -> fields.find("m_Mesh")))
                .filter(mesh -> !mesh.asReference().isNull());
    }

    /** Finds the sprite of a SpriteRenderer. */
    public Optional<Asset> sprite() {
        return target("m_Sprite");
    }

    /** Finds the transform of one of {@link Mesh#bindPoses}. A model imported with Optimize Game Objects has none. */
    public Optional<Asset> bone(int index) {
        return value().find("m_Bones")
                .filter(bones -> index < bones.size())
                .flatMap(bones -> asset().resolve(bones.get(index)));
    }

    /** Returns the weights of {@link Mesh#blendShapes}, where 100 is full. Those after the last are 0. */
    public float[] blendShapeWeights() {
        return value().find("m_BlendShapeWeights").map(Value::asFloats).orElse(new float[0]);
    }

    /** Returns its submeshes in a static batch, or none if the mesh is its own. */
    public int[] batchedSubMeshes() {
        if (value().has("m_StaticBatchInfo")) {
            Value batch = value().get("m_StaticBatchInfo");
            int first = batch.get("firstSubMesh").asInt() & 0xFFFF;
            return IntStream.range(first, first + (batch.get("subMeshCount").asInt() & 0xFFFF))
                    .toArray();
        }
        // Before 5.5 they are listed one by one.
        return value().find("m_SubsetIndices").map(Value::asInts).orElse(new int[0]);
    }

    /** Reads the transform in whose space its static batch is. Without one, the batch is in the world's. */
    public Optional<Transform> batchRoot() {
        return follow("m_StaticBatchRoot", Transform.TYPE);
    }
}
