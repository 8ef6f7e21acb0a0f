package io.unbundle.export.mesh;

import static io.unbundle.export.mesh.MeshFixture.TRIANGLE;
import static io.unbundle.export.mesh.MeshFixture.packed;
import static io.unbundle.export.mesh.MeshFixture.packedFloats;
import static io.unbundle.export.mesh.MeshFixture.skinned;
import static io.unbundle.export.mesh.MeshFixture.translation;
import static io.unbundle.export.mesh.MeshFixture.triangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.UnbundleException;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.typetree.TypeNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedMeshesTest {
    static Stream<Arguments> damaged() {
        return Stream.of(
                arguments("needs 36 bytes of vertex data", triangle().withVertexBytes(new byte[35])),
                arguments("vertex format 12", triangle().integers(1, 0, 12, 4, 1, 2, 3)),
                arguments("in stream 4 of 4", triangle().integers(1, 4, 0, 4, 1, 2, 3)),
                arguments("with 5 components", triangle().floats(1, new float[15])),
                arguments("no positions", new MeshFixture(Engine.DEFAULT, 3).floats(1, TRIANGLE)),
                arguments(
                        "claims 4294967295", triangle().with("m_VertexData", Fields.of("m_VertexCount", 0xFFFFFFFFL))),
                arguments(
                        "more than a Java array", triangle().with("m_VertexData", Fields.of("m_VertexCount", 1 << 30))),
                arguments("not a finite number", MeshFixture.of(0, Float.NaN, 0).subMesh(5, 0)),
                arguments("topology 6", triangle().subMesh(6, 0)),
                arguments("needs 4 indices at 0", triangle().withInSubMesh("indexCount", 4)),
                arguments("vertex 3 of 3", triangle().withInSubMesh("baseVertex", 1)),
                arguments("bone 1 of 1", skinned().with("m_BindPose", List.of(translation(0, 0, 0)))),
                arguments("65537 bones", skinned().with("m_BindPose", Collections.nCopies(65537, Fields.of()))),
                arguments(
                        "bind pose of bone 0",
                        skinned().with("m_BindPose", Collections.nCopies(2, translation(Float.NaN, 0, 0)))),
                arguments(
                        "1 elements for 3 vertices",
                        new MeshFixture(Engine.of("5.6.0f3", 17), 3)
                                .floats(0, TRIANGLE)
                                .with("m_Skin", List.of(Fields.of()))),
                arguments("0 bytes for 9 numbers", compressed("m_UV", Fields.of("m_NumItems", 9, "m_BitSize", 1))),
                arguments("without bits", compressed("m_Vertices", Fields.of("m_NumItems", 3 << 20))),
                arguments("without bits", compressed("m_Triangles", Fields.of("m_NumItems", 3 << 20))),
                arguments("m_UV has 2 numbers", compressed("m_UV", packedFloats(0, 1, 4, 1, 2))),
                arguments("m_NormalSigns has 0", compressed("m_Normals", packedFloats(0, 1, 4, new int[6]))),
                arguments("m_BoneIndices has 0", compressed("m_Weights", packed(5, 31, 31, 31))),
                arguments("moves vertex 3 of 3", shapes("vertices", Collections.nCopies(4, Fields.of("index", 3)))),
                arguments("needs 1 vertices at 0", shapes("vertices", List.of())),
                arguments("needs 2 frames at 0", shapes("shapes", List.of())),
                arguments("more frames", shapes("channels", Collections.nCopies(2, List.of("a", 0, 0, 2)))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("damaged")
    void namesTheObjectAndTheCauseAndWritesNothing(String cause, MeshFixture mesh) {
        Asset asset = mesh.open();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThatThrownBy(() -> Meshes.writeGlb(asset, out))
                .isInstanceOf(UnbundleException.class)
                .hasMessageContainingAll("level0: Mesh 2: ", cause);
        assertThat(out.size()).isZero();
    }

    @Test
    void refusesBlendShapeVerticesOfAnotherLayout() {
        TypeNode layout = Engine.DEFAULT.layout("Mesh");
        for (TypeNode index : List.of(TypeNode.leaf("UInt64", "index", 8), TypeNode.string("index"))) {
            Object second = Fields.of("index", index.children().isEmpty() ? 1 : "longer");
            MeshFixture mesh = shapes("vertices", List.of(Fields.of(), second, second, second));
            mesh.addTo(new FileFixture("unused", Engine.DEFAULT));
            Asset asset = MeshFixture.open(
                    new FileFixture("level0", Engine.DEFAULT).add(43, replacing(layout, index), mesh.fields));
            assertThatThrownBy(() -> GlbFile.ofMesh(asset))
                    .hasMessageContainingAll("level0", "layout of BlendShapeVertex");
        }
    }

    private static TypeNode replacing(TypeNode node, TypeNode field) {
        if (node.name().equals(field.name())) {
            return field;
        }
        List<TypeNode> children =
                node.children().stream().map(child -> replacing(child, field)).toList();
        return new TypeNode(
                node.type(),
                node.name(),
                node.byteSize(),
                node.typeFlags(),
                node.version(),
                node.metaFlags(),
                children);
    }

    static Stream<Arguments> amplified() {
        Object everyIndex = Fields.of("indexCount", 3000);
        Map<String, Object> shared = Fields.of(
                "vertices", Collections.nCopies(500, Fields.of()),
                "shapes", Collections.nCopies(500, List.of(0, 500, false, false)),
                "channels", List.of(List.of("a", 0, 0, 500)),
                "fullWeights", new float[500]);
        MeshFixture overlapping = MeshFixture.of(TRIANGLE).subMesh(0, new int[3000]);
        return Stream.of(
                arguments("its submeshes", overlapping.with("m_SubMeshes", Collections.nCopies(100, everyIndex))),
                arguments("its blend shapes", triangle().with("m_Shapes", shared)),
                arguments(
                        "its decoded vertices",
                        triangle()
                                .with(
                                        "m_CompressedMesh",
                                        Fields.of(
                                                "m_Vertices", Fields.of("m_NumItems", 90_000),
                                                "m_UV", Fields.of("m_NumItems", 120_000)))),
                arguments(
                        "the glTF file",
                        triangle()
                                .with("m_Shapes", MeshesTest.blendShapes())
                                .with("m_SubMeshes", Collections.nCopies(2000, Fields.of("indexCount", 3)))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("amplified")
    void refusesSmallFilesThatAskForMuchMemory(String what, MeshFixture mesh) {
        FileFixture file = new FileFixture("level0", Engine.DEFAULT);
        mesh.addTo(file);
        BuildOptions options = new BuildOptions().limits(Limits.DEFAULT.with(Limit.BUFFER_BYTES, 1 << 20));
        try (Build build = Build.open("level0", file.fileBytes(), options)) {
            assertThatThrownBy(() -> Meshes.writeGlb(build.assets().get(0), OutputStream.nullOutputStream()))
                    .isInstanceOf(LimitExceededException.class)
                    .hasMessageContaining(what);
        }
    }

    @Test
    void changedBytesGiveAFileOrAClearFailure() throws IOException {
        Random random = new Random(5);
        int written = 0;
        int refused = 0;
        for (MeshFixture mesh : List.of(
                skinned().floats(1, TRIANGLE).with("m_Shapes", MeshesTest.blendShapes()),
                compressed("m_UV", packedFloats(0, 1, 4, new int[6])))) {
            Asset sound = mesh.open();
            byte[] file = sound.file().bytes().readAll(Limits.DEFAULT);
            for (int round = 0; round < 500; round++) {
                byte[] bytes = file.clone();
                for (int i = 0; i < 2; i++) {
                    bytes[bytes.length - 1 - random.nextInt((int) sound.size())] =
                            (byte) (random.nextBoolean() ? random.nextInt() : random.nextInt(6) - 1);
                }
                try {
                    Asset asset = SerializedFile.read("level0", ByteSource.of(bytes))
                            .assets()
                            .get(0);
                    Meshes.writeObj(asset, OutputStream.nullOutputStream());
                    GlbFile.ofMesh(asset);
                    written++;
                } catch (UnbundleException e) {
                    assertThat(e.location()).contains("level0");
                    refused++;
                }
            }
        }
        assertThat(written).isGreaterThan(50);
        assertThat(refused).isGreaterThan(50);
    }

    private static MeshFixture compressed(String vector, Object value) {
        Map<String, Object> vectors = Fields.of("m_Vertices", packedFloats(0, 1, 2, 3, 0, 0, 0, 3, 0, 0, 0, 3));
        vectors.put(vector, value);
        return triangle().with("m_CompressedMesh", vectors);
    }

    private static MeshFixture shapes(String field, Object value) {
        Map<String, Object> shapes = MeshesTest.blendShapes();
        shapes.put(field, value);
        return triangle().with("m_Shapes", shapes);
    }
}
