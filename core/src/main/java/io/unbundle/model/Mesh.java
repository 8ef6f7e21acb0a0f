package io.unbundle.model;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import java.util.List;

/** Vertices and the shapes that they make, in Unity's left-handed coordinates. Nothing decoded is kept. */
public final class Mesh extends Model {
    /** Selects objects of this class. */
    public static final AssetType<Mesh> TYPE = AssetType.of(Mesh::new, ClassIds.MESH);

    private Mesh(Asset asset) {
        super(asset);
    }

    /** Returns the number of its vertices without decoding them. */
    public int vertexCount() {
        return asset().locating(() -> Vertices.countOf(value()));
    }

    /** Tells whether it has nothing to draw, as meshes that scripts fill later have. It decodes nothing. */
    public boolean isEmpty() {
        return value().get("m_SubMeshes").stream()
                .allMatch(subMesh -> subMesh.get("indexCount").asLong() == 0);
    }

    /** Tells whether scripts can read its vertices, for which the player keeps a second copy. */
    public boolean isReadable() {
        return integer("m_IsReadable", 0) != 0;
    }

    /** Tells whether each index takes 32 bits, and not 16. */
    public boolean hasWideIndices() {
        return integer("m_IndexFormat", 0) != 0 || integer("m_Use16BitIndices", 1) == 0;
    }

    /** Returns the number of indices in all its submeshes, without decoding them. */
    public long indexCount() {
        return value().get("m_SubMeshes").stream()
                .mapToLong(subMesh -> subMesh.get("indexCount").asLong())
                .sum();
    }

    /** Reads its vertices, from its stream file if they lie there. */
    public Vertices vertices() {
        return Vertices.read(asset(), value());
    }

    /** Decodes its indices, in one part for each material, at the highest level of detail. */
    public List<SubMesh> subMeshes() {
        return asset().locating(() -> new IndexBuffer(this).subMeshes());
    }

    /**
     * Returns for each bone the matrix from the mesh's space to the bone's at rest: 16 numbers, row by row.
     *
     * @throws UnsupportedFormatException if they are compressed, as they can be before Unity 5
     */
    public List<float[]> bindPoses() {
        if (PackedBits.count(value(), "m_BindPoses") != 0) {
            throw new UnsupportedFormatException("the compressed bind poses of releases before Unity 5 are not read")
                    .at(asset().location());
        }
        return value().elementsOf("m_BindPose").stream()
                .map(matrix -> {
                    float[] numbers = new float[16];
                    for (int i = 0; i < numbers.length; i++) {
                        numbers[i] = matrix.get(i).asFloat();
                    }
                    return numbers;
                })
                .toList();
    }

    /** Returns for each of {@link #bindPoses} the {@link Bone#pathCrc32} of its bone, in releases that store it. */
    public List<Long> bonePaths() {
        return value().elementsOf("m_BoneNameHashes").stream()
                .map(NameHash::stored)
                .toList();
    }

    /** Decodes all the bones of each of its {@link #vertices}, which must be given. */
    public BoneWeights boneWeights(Vertices vertices) {
        return asset().locating(() -> BoneWeights.of(this, vertices));
    }

    /** Tells whether some vertices follow more bones than the four that {@link Vertices#boneWeights} gives. */
    public boolean hasMoreThanFourWeights() {
        return field("m_VariableBoneCountWeights")
                .filter(weights -> weights.get("m_Data").size() > 0)
                .isPresent();
    }

    /** Returns its blend shapes, in the order of a renderer's weights. */
    public List<BlendShape> blendShapes() {
        return asset().locating(() -> BlendShape.allOf(this));
    }
}
