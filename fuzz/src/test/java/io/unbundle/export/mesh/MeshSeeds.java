package io.unbundle.export.mesh;

import io.unbundle.fuzz.Inside;
import io.unbundle.fuzz.Reach;
import io.unbundle.fuzz.Seed;
import io.unbundle.fuzz.TextureSeeds;
import io.unbundle.io.ByteSource;
import io.unbundle.model.TextureFormat;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Meshes in each way of storing them, a terrain, and a prefab with a skin, a static batch and a material. */
public final class MeshSeeds {
    private MeshSeeds() {}

    public static List<Seed> all() {
        List<Seed> seeds = new ArrayList<>();
        Map<String, Object> packed =
                Fields.of("m_Vertices", MeshFixture.packedFloats(0, 1, 2, 3, 0, 0, 0, 3, 0, 0, 0, 3));
        packed.putAll(Fields.of(
                "m_UV", MeshFixture.packedFloats(0, 1, 4, new int[6]), "m_Triangles", MeshFixture.packed(2, 0, 1, 2)));
        packed.putAll(Fields.of(
                "m_Normals",
                MeshFixture.packedFloats(0, 1, 4, new int[6]),
                "m_NormalSigns",
                MeshFixture.packed(1, 0, 1, 0)));
        packed.putAll(Fields.of(
                "m_Weights", MeshFixture.packed(5, 31, 31, 31), "m_BoneIndices", MeshFixture.packed(1, 0, 1, 0)));
        Map<String, MeshFixture> meshes = new TreeMap<>(Map.of(
                "skinned", shaped().floats(1, MeshFixture.TRIANGLE).floats(4, new float[6]),
                "compressed", MeshFixture.skinned().with("m_CompressedMesh", packed),
                "wide",
                        MeshFixture.of(MeshFixture.TRIANGLE)
                                .wide()
                                .integers(3, 1, 2, 1, new int[12])
                                .subMesh(2, 0, 1, 2, 0)
                                .subMesh(3, 0, 1),
                "old",
                        new MeshFixture(Engine.of("5.6.0f3", 17).bigEndian(), 3)
                                .floats(0, MeshFixture.TRIANGLE)
                                .subMesh(1, 0, 1, 2)
                                .with("m_Skin", Collections.nCopies(3, Fields.of()))));
        meshes.forEach((name, mesh) -> {
            FileFixture file = new FileFixture(
                    "level0", name.equals("old") ? Engine.of("5.6.0f3", 17).bigEndian() : Engine.DEFAULT);
            mesh.addTo(file);
            seeds.addAll(new Inside(name, file, MeshSeeds::read).objects("Mesh"));
        });
        seeds.addAll(new Inside("prefab", prefab(), MeshSeeds::read)
                .objects(
                        "GameObject",
                        "Transform",
                        "MeshRenderer",
                        "SkinnedMeshRenderer",
                        "Mesh",
                        "Material",
                        "Camera",
                        "Light"));
        seeds.addAll(
                new Inside("terrain", terrain(), MeshSeeds::read).objects("Terrain", "TerrainData", "TerrainLayer"));
        return seeds;
    }

    private static FileFixture terrain() {
        FileFixture file = new FileFixture("level0", Engine.DEFAULT);
        Handle texture = TextureSeeds.add(file, TextureFormat.RGBA32, 1, new byte[] {-1, 0, 0, 0});
        Handle layer = file.add("TerrainLayer", Fields.of("m_DiffuseTexture", texture, "m_TileSize", List.of(1, 1)));
        Map<String, Object> heights = Fields.of("m_Heights", List.of(0, 1, 2, 3), "m_Holes", new byte[] {-1});
        heights.putAll(Fields.of("m_Resolution", 2, "m_Scale", List.of(1, 1, 1)));
        Object splats = Fields.of("m_TerrainLayers", List.of(layer), "m_AlphaTextures", List.of(texture));
        Handle data = file.add("TerrainData", Fields.of("m_Heightmap", heights, "m_SplatDatabase", splats));
        Assets.attach(Assets.gameObject(file, "ground"), file.add("Terrain", Fields.of("m_TerrainData", data)));
        return file;
    }

    private static MeshFixture shaped() {
        return MeshFixture.skinned().with("m_Shapes", MeshesTest.blendShapes());
    }

    private static FileFixture prefab() {
        FileFixture file = new FileFixture("level0", Engine.DEFAULT);
        Handle root = Assets.gameObject(file, "root");
        Handle wall = Assets.gameObject(file, "wall");
        Assets.parent(wall, root);
        Handle mesh = shaped().addTo(file);
        Handle texture = TextureSeeds.add(file, TextureFormat.RGBA32, 1, new byte[4]);
        Object properties = Fields.of(
                "m_TexEnvs",
                        Stream.of("_MainTex", "_BumpMap", "_OcclusionMap")
                                .map(slot -> Fields.pair(slot, Fields.of("m_Texture", texture)))
                                .toList(),
                "m_Floats", List.of(Fields.pair("_Cutoff", 0.5f)),
                "m_Colors", List.of(Fields.pair("_Color", List.of(1, 1, 1, 1))));
        List<Handle> materials = List.of(file.add("Material", Fields.of("m_SavedProperties", properties)));
        List<Handle> bones = List.of(Assets.transformOf(root), Assets.transformOf(wall));
        Assets.attach(
                root,
                file.add(
                        "SkinnedMeshRenderer",
                        Fields.of("m_Mesh", mesh, "m_Bones", bones, "m_BlendShapeWeights", List.of(50))));
        Assets.attach(root, file.add("Camera", Fields.of()));
        Assets.attach(root, file.add("Light", Fields.of()));
        Assets.attach(wall, file.add("MeshFilter", Fields.of("m_Mesh", mesh)));
        Assets.attach(
                wall,
                file.add("MeshRenderer", Fields.of("m_Materials", materials, "m_StaticBatchInfo", List.of(0, 1))));
        return file;
    }

    private static void read(ByteSource file) {
        Reach.open(file, Reach::exports);
    }
}
