package io.unbundle.export.shader;

import static io.unbundle.export.shader.Shaders.GLSL;
import static io.unbundle.export.shader.Shaders.RECENT;
import static io.unbundle.export.shader.Shaders.VERTEX_MODEL_4;
import static io.unbundle.export.shader.Shaders.at;
import static io.unbundle.export.shader.Shaders.dxbc;
import static io.unbundle.export.shader.Shaders.file;
import static io.unbundle.export.shader.Shaders.firstPass;
import static io.unbundle.export.shader.Shaders.read;
import static io.unbundle.export.shader.Shaders.single;
import static io.unbundle.export.shader.Shaders.tint;
import static io.unbundle.export.shader.Shaders.utf8;
import static io.unbundle.export.shader.Shaders.vulkan;
import static io.unbundle.shader.ShaderPlatform.D3D11;
import static io.unbundle.shader.ShaderPlatform.D3D9;
import static io.unbundle.shader.ShaderPlatform.GLES3;
import static io.unbundle.shader.ShaderPlatform.METAL;
import static io.unbundle.shader.ShaderPlatform.VULKAN;
import static io.unbundle.shader.ShaderStage.FRAGMENT;
import static io.unbundle.shader.ShaderStage.GEOMETRY;
import static io.unbundle.shader.ShaderStage.VERTEX;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.Lz4;
import io.unbundle.shader.CompiledShader;
import io.unbundle.shader.Shader;
import io.unbundle.shader.ShaderKeyword;
import io.unbundle.shader.ShaderKeyword.Scope;
import io.unbundle.shader.ShaderLanguage;
import io.unbundle.shader.ShaderPass;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.shader.ShaderProgram;
import io.unbundle.shader.ShaderVariant;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.ShaderFixture;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShaderTest {
    private static final byte[] DXBC = dxbc("SHDR", VERTEX_MODEL_4);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5.3.8f2",
                "5.4.6f3",
                "5.6.7f1",
                "2017.4.40f1",
                "2018.4.36f1",
                "2019.2.21f1",
                "2020.3.48f1",
                "2021.3.5f1",
                RECENT,
                "6000.0.30f1",
                "6000.6.0b5",
                "6000.7.0a3"
            })
    void everyEraGivesTheSameAnswers(String release) {
        Shader shader = read(
                new ShaderFixture("Test/Lit")
                        .tag("Queue", "Geometry")
                        .fallback("Diffuse")
                        .pass("FORWARD")
                        .tag("LIGHTMODE", "ForwardBase")
                        .variant(D3D11, VERTEX, List.of("FOG", "_GLOW"), DXBC)
                        .binding(List.of("_Color", "_Tint"), List.of("_MainTex"))
                        .variant(GLES3, VERTEX, List.of("FOG"), GLSL)
                        .variant(GLES3, FRAGMENT, List.of("FOG"), new byte[0])
                        .subShader()
                        .pass("Other/SHADOW", ShaderPass.Kind.USE)
                        .pass("", ShaderPass.Kind.GRAB)
                        .pass("LAST")
                        .variant(GLES3, VERTEX, List.of(), GLSL),
                release);
        List<ShaderVariant> variants = shader.variants();
        assertEquals(
                "[d3d11 0.0 vertex [FOG, _GLOW], gles3 0.0 vertex [FOG], gles3 0.0 fragment [FOG], gles3 1.2 vertex []]",
                variants.toString());
        assertEquals(
                List.of("NORMAL FORWARD", "USE Other/SHADOW", "GRAB ", "NORMAL LAST"),
                shader.passes().stream()
                        .map(pass -> pass.kind() + " " + pass.name())
                        .toList());
        assertEquals(Optional.of("ForwardBase"), shader.passes().get(0).tag("LightMode"));
        assertEquals(Optional.of("Geometry"), shader.passes().get(0).tag("queue"));
        assertEquals(Optional.empty(), shader.passes().get(3).tag("queue"));
        assertEquals(List.of("FOG", "_GLOW"), shader.passes().get(0).keywords());
        assertEquals("Diffuse", shader.fallback());
        assertEquals(2, shader.uniquePrograms());
        assertEquals(DXBC.length + 2L * GLSL.length, shader.codeSize());

        CRC32 crc = new CRC32();
        crc.update(GLSL);
        assertEquals(crc.getValue(), variants.get(1).codeCrc32());
        assertEquals(0, variants.get(2).code().length);
        assertArrayEquals(GLSL, variants.get(2).program().bytes());
        assertEquals(
                List.of(
                        "cb0 constantBuffer $Globals, 32 bytes",
                        "cb0[0] float4 _Color",
                        "cb0[1] float4 _Tint",
                        "t1 texture 2D _MainTex, sampled by s1"),
                linesOf(variants.get(0)));
    }

    @Test
    void keywordsHaveScopes() {
        ShaderFixture fixture = new ShaderFixture("Test")
                .pass("")
                .local("_L")
                .dynamic("D")
                .variant(GLES3, VERTEX, List.of("G", "_L"), GLSL);
        ShaderKeyword local = new ShaderKeyword("_L", Scope.LOCAL, false);
        ShaderKeyword global = new ShaderKeyword("G", Scope.GLOBAL, false);
        assertEquals(
                List.of(local, new ShaderKeyword("D", Scope.GLOBAL, true), global),
                read(fixture, RECENT).declaredKeywords());
        assertEquals(List.of(global, local), read(fixture, "2019.4.40f1").declaredKeywords());
    }

    @Test
    void aSharedEntryCountsOnce() {
        Shader shader = read(single(GLES3, GLSL).sharedVariant(List.of("A")), RECENT);
        assertEquals(shader.variants().get(0).entry(), shader.variants().get(1).entry());
        assertEquals(GLSL.length, shader.codeSize());
    }

    @ParameterizedTest
    @ValueSource(strings = {"6000.6.0b5", "6000.7.0a3"})
    void thePassOfANewReleaseHasBindingsAndOffsets(String release) {
        Map<String, Object> vector = Fields.of("m_NameIndex", 1, "m_OffsetInConstantBuffer", 24, "m_Dim", 2);
        Map<String, Object> third = Fields.of("m_Slot", 3);
        Map<String, Object> common = Fields.of(
                "m_ConstantBuffers", List.of(Fields.of("m_NameIndex", 0, "m_VectorParams", List.of(vector))),
                "m_UAVParams", List.of(Fields.of("m_NameIndex", 2, "m_Binding", third)),
                "m_Samplers", List.of(Fields.of("sampler", 0x155, "m_Binding", third)));
        Shader shader = read(single(D3D11, DXBC).binding(List.of("_Own"), List.of()), release, fields -> {
            firstPass(fields)
                    .put(
                            "m_NameIndices",
                            List.of(Fields.pair("$Globals", 0), Fields.pair("_Uv", 1), Fields.pair("_Out", 2)));
            at(firstPass(fields), "progVertex").put("m_CommonParameters", common);
        });
        assertEquals(
                List.of(
                        "cb0 constantBuffer $Globals, 16 bytes",
                        "cb0[0] float4 _Own",
                        "cb0[1].zw float2 _Uv",
                        "s3 sampler linear clamp compare",
                        "u3 uav _Out"),
                linesOf(shader.variants().get(0)));
    }

    @Test
    void parametersAreMergedWithThoseOfThePass() {
        Map<String, Object> vector = Fields.of("m_NameIndex", 1, "m_Index", 24, "m_Dim", 2);
        Map<String, Object> struct = Fields.of(
                "m_NameIndex",
                2,
                "m_Index",
                32,
                "m_ArraySize",
                2,
                "m_StructSize",
                32,
                "m_VectorMembers",
                List.of(vector));
        Map<String, Object> common = Fields.of(
                "m_ConstantBuffers",
                        List.of(Fields.of(
                                "m_NameIndex",
                                0,
                                "m_VectorParams",
                                List.of(vector),
                                "m_StructParams",
                                List.of(struct))),
                "m_Samplers", List.of(Fields.of("sampler", 0x155, "bindPoint", 3)));
        Shader shader = read(single(D3D11, DXBC).binding(List.of("_Own"), List.of()), RECENT, fields -> {
            firstPass(fields)
                    .put(
                            "m_NameIndices",
                            List.of(Fields.pair("$Globals", 0), Fields.pair("_Uv", 1), Fields.pair("_Items", 2)));
            at(firstPass(fields), "progVertex").put("m_CommonParameters", common);
        });
        assertEquals(
                List.of(
                        "cb0 constantBuffer $Globals, 16 bytes",
                        "cb0[0] float4 _Own",
                        "cb0[1].zw float2 _Uv",
                        "cb0[2] struct _Items[2], 32 bytes",
                        "cb0[3].zw float2 _Items._Uv",
                        "s3 sampler linear clamp compare"),
                linesOf(shader.variants().get(0)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5, 6, 38})
    void direct3dLosesItsHeader(int header) {
        ShaderProgram program =
                programOf(D3D11, new ByteWriter().zeros(header).bytes(DXBC).toByteArray());
        assertEquals(ShaderLanguage.DXBC, program.language());
        assertArrayEquals(DXBC, program.bytes());
    }

    @Test
    void metalLosesEachOfItsHeaders() {
        String source = "#include <metal_stdlib>\n";
        for (ByteWriter header : List.of(
                new ByteWriter(),
                new ByteWriter().i32(16).cString("xlatMtlMain"),
                new ByteWriter().i32(0xF00DCAFE).i32(16).i32(0).i32(28).cString("xlatMtlMain"),
                new ByteWriter().i32(0xDEADCAFE).i32(1).i32(20).zeros(8))) {
            assertEquals(
                    Optional.of(source),
                    programOf(METAL, header.cString(source).toByteArray()).text());
        }
    }

    @Test
    void vulkanGivesAModuleForEachStage() throws IOException {
        ShaderVariant variant = read(single(VULKAN, vulkan(tint("tint-0.smolv"), tint("tint-1.smolv"))), RECENT)
                .variants()
                .get(0);
        assertEquals(List.of(VERTEX, FRAGMENT), variant.program().stages());
        assertArrayEquals(tint("tint.spv"), variant.program().bytes());
        assertArrayEquals(tint("tint.spv"), variant.program().bytes(FRAGMENT));
        assertTrue(variant.standsFor(FRAGMENT));
        assertFalse(variant.standsFor(GEOMETRY));
    }

    @Test
    void otherCodeIsRaw() {
        assertEquals(ShaderLanguage.RAW, programOf(D3D9, DXBC).language());
        assertEquals(ShaderLanguage.RAW, programOf(D3D11, GLSL).language());
        assertEquals(ShaderLanguage.RAW, programOf(METAL, utf8("MTLB....")).language());
    }

    @Test
    void aVariantWithoutCodeSaysWhy() {
        ShaderFixture fixture = single(GLES3, GLSL)
                .variant(METAL, VERTEX, List.of(), GLSL)
                .variant(GLES3, FRAGMENT, List.of("A"), new byte[0])
                .variant(METAL, FRAGMENT, List.of(), new byte[0]);
        List<ShaderVariant> variants = read(fixture, RECENT).variants();
        assertFalse(variants.get(0).standsFor(FRAGMENT));
        assertEquals(
                Optional.of("its code is empty, and no vertex variant has the same keywords"),
                variants.get(2).program().absence());
        assertEquals(
                Optional.of("Unity stored no code for it"),
                variants.get(3).program().absence());
        assertEquals(
                Optional.of("the stored program has no vertex stage"),
                programOf(VULKAN, new byte[52]).absence());
        assertEquals(
                Optional.of("its stored code is only a header"),
                programOf(METAL, new byte[] {4, 0, 0, 0}).absence());
    }

    @ParameterizedTest
    @ValueSource(strings = {"2019.4.40f1", "2021.3.5f1", RECENT})
    void computeKernelsAreVariants(String release) throws IOException {
        Map<String, Object> kernel = Fields.of(
                "code", tint("tint.spv"), "cbs", List.of(Fields.of("name", "CGlobals", "bindPoint", 0x10000)));
        kernel.put("outBuffers", List.of(Fields.of("name", "_Result", "bindPoint", 0x2000003)));
        boolean keyworded = !release.startsWith("2019");
        Map<String, Object> stored = !keyworded
                ? kernel
                : release.equals(RECENT)
                        ? Fields.of("uniqueVariants", List.of(kernel), "variantIndices", List.of(Fields.pair("A B", 0)))
                        : Fields.of("variantMap", List.of(Fields.pair("A B", kernel)));
        stored.put("name", "Blur");
        Map<String, Object> constant =
                Fields.of("name", "_Count", "type", 1, "offset", 4, "rowCount", 1, "colCount", 1);
        List<?> buffers = List.of(Fields.of("name", "CGlobals", "byteSize", 8, "params", List.of(constant)));
        FileFixture file = file(release);
        file.add(
                "ComputeShader",
                Fields.of(
                        "variants",
                        List.of(Fields.of(
                                "targetRenderer",
                                21,
                                "kernels",
                                List.of(stored, stored),
                                "constantBuffers",
                                buffers))));

        CompiledShader shader = read(file);
        String keywords = keyworded ? "[A, B]" : "[]";
        assertEquals(
                "[vulkan 0.0 compute " + keywords + ", vulkan 0.1 compute " + keywords + "]",
                shader.variants().toString());
        assertEquals(1, shader.uniquePrograms());
        assertEquals("Blur", shader.passes().get(1).name());
        assertArrayEquals(tint("tint.spv"), shader.variants().get(1).program().bytes());
        assertEquals(
                List.of(
                        "set 1 binding 0 constantBuffer CGlobals, 8 bytes",
                        "+4 int _Count",
                        "set 0 binding 3 uav _Result"),
                linesOf(shader.variants().get(1)));
    }

    @Test
    void entriesAreFoundInAnyOrderAcrossLargeSegments() {
        int count = 4;
        ShaderFixture fixture = new ShaderFixture("Test").pass("");
        ByteWriter table = new ByteWriter().i32(count);
        List<byte[]> segments = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            fixture.variant(GLES3, VERTEX, List.of(), GLSL);
            int size = (1 << 20) + 4 * i;
            segments.add(new ByteWriter()
                    .i32(202012090)
                    .zeros(24)
                    .i32(size)
                    .zeros(size)
                    .toByteArray());
            table.i32(0).i32(32 + size).i32(i + 1);
        }
        segments.add(0, table.toByteArray());
        ByteWriter blob = new ByteWriter();
        List<Integer> offsets = new ArrayList<>();
        List<Integer> lengths = new ArrayList<>();
        for (byte[] segment : segments) {
            byte[] block = Lz4.encode(segment);
            offsets.add(blob.size());
            lengths.add(block.length);
            blob.bytes(block);
        }
        List<Integer> sizes = segments.stream().map(segment -> segment.length).toList();
        Shader shader = read(
                fixture,
                RECENT,
                fields -> fields.putAll(Fields.of(
                        "compressedBlob",
                        blob.toByteArray(),
                        "offsets",
                        List.of(offsets),
                        "compressedLengths",
                        List.of(lengths),
                        "decompressedLengths",
                        List.of(sizes))));
        for (int i : new int[] {0, 1, 2, 3, 0, 2, 1, 3, 0}) {
            assertEquals((1 << 20) + 4 * i, shader.variants().get(i).codeSize());
            assertEquals((1 << 20) + 4 * i, shader.variants().get(i).code().length);
        }
    }

    private static ShaderProgram programOf(ShaderPlatform platform, byte[] code) {
        return read(single(platform, code), RECENT).variants().get(0).program();
    }

    private static List<String> linesOf(ShaderVariant variant) {
        return new ParameterTable(variant.parameters(), variant.platform())
                .lines().stream()
                        .map(line -> line.strip().replaceAll(" +", " "))
                        .toList();
    }
}
