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
import static io.unbundle.shader.ShaderPlatform.GLES3;
import static io.unbundle.shader.ShaderPlatform.METAL;
import static io.unbundle.shader.ShaderPlatform.VULKAN;
import static io.unbundle.shader.ShaderStage.VERTEX;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.unbundle.error.UnbundleException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.Lz4;
import io.unbundle.shader.CompiledShader;
import io.unbundle.shader.Shader;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.shader.ShaderVariant;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.ShaderFixture;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamagedShaderTest {
    private static ShaderFixture two() {
        return single(GLES3, utf8("abcd")).binding(List.of("_C"), List.of()).variant(GLES3, VERTEX, List.of("A"), GLSL);
    }

    /** The segment has a count and four rows of twelve bytes, and its first entry follows at 52. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0  | 9999999 | declares 9999999 entries
            0  | 1       | names entry 1 of 1
            4  | -8      | points to offset -8
            8  | 99999   | ends beyond its segment
            8  | 48      | entries 0 and 1 for gles3 overlap
            12 | 5       | lies in segment 5 of 1
            52 | 7       | impossible version 7
            76 | 99999   | declares 99999 keywords
            80 | 99999   | declares 99999 bytes of code
            """)
    void aDamagedSegmentIsRefused(int offset, int value, String reason) {
        assertRefused(
                reason, () -> useAll(read(two(), RECENT, patch(segment -> ByteArrays.putI32(segment, offset, value)))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4  | 99999 | declares 99999 constant buffers
            24 | 99999 | declares 99999 constants
            60 | 99999 | declares 99999 structs
            64 | 99999 | declares 99999 resources
            64 | 0     | followed by 24 unknown bytes
            80 | 9     | unknown kind 9
            """)
    void damagedParametersLeaveTheCodeReadable(int offset, int value, String reason) {
        Shader shader = read(
                two(),
                RECENT,
                patch(segment -> ByteArrays.putI32(segment, ByteArrays.i32(segment, 28) + offset, value)));
        assertEquals(Optional.of("abcd"), shader.variants().get(0).program().text());
        assertRefused(reason, () -> useAll(shader));
    }

    @Test
    void variantsAreListedWithoutTheBlob() {
        Shader shader = read(two(), RECENT, fields -> Arrays.fill((byte[]) fields.get("compressedBlob"), (byte) -1));
        assertEquals(List.of("A"), shader.keywords());
        assertRefused("LZ4 block is damaged", shader::codeSize);
    }

    @Test
    void impossibleSegmentsAreRefusedBeforeAllocating() {
        assertFieldsRefused(
                "cannot hold 200000", fields -> fields.put("decompressedLengths", List.of(List.of(200_000))));
        assertFieldsRefused("expansion ratio", fields -> fields.put("decompressedLengths", List.of(List.of(1 << 30))));
        assertFieldsRefused("no data for gles3", fields -> fields.put("offsets", List.of(List.of())));
    }

    @Test
    void numbersThatNameNothingAreRefused() {
        assertFieldsRefused(
                "keyword 0, which has no name",
                fields -> at(fields, "m_ParsedForm").put("m_KeywordNames", List.of()));
        assertFieldsRefused("fit 0 of its platforms", fields -> fields.put("platforms", List.of(METAL.id())));
        Map<String, Object> common = Fields.of("m_TextureParams", List.of(Fields.of("m_NameIndex", 7)));
        assertFieldsRefused(
                "parameter 7, which has no name",
                fields -> at(firstPass(fields), "progVertex").put("m_CommonParameters", common));

        FileFixture file = file(RECENT);
        Map<String, Object> kernel = Fields.of("variantIndices", List.of(Fields.pair("", 3)));
        file.add("ComputeShader", Fields.of("variants", List.of(Fields.of("kernels", List.of(kernel)))));
        assertRefused("names kernel 3 of 0", () -> useAll(read(file)));
    }

    @Test
    void damagedTextIsRefused() {
        assertRefused(
                "outside a program",
                () -> useAll(read(two(), "5.4.6f3", fields -> fields.put("m_Script", "GpuProgramIndex 0"))));
        assertRefused(
                "platform glide is unknown",
                () -> useAll(read(
                        two(),
                        "5.4.6f3",
                        fields -> fields.put(
                                "m_Script", fields.get("m_Script").toString().replace("gles3", "glide")))));
    }

    @Test
    void damagedCodeIsRefused() throws IOException {
        assertCodeRefused("offset 99", METAL, new ByteWriter().i32(99).zeros(8).toByteArray());
        assertCodeRefused("cut short", D3D11, Arrays.copyOf(dxbc("SHDR", VERTEX_MODEL_4), 40));
        assertCodeRefused("cut short", VULKAN, Arrays.copyOf(vulkan(tint("tint-1.smolv"), new byte[0]), 80));
        assertCodeRefused("magic number", VULKAN, vulkan(GLSL, new byte[0]));
    }

    @Test
    void anyDamageGivesAResultOrAClearError() throws IOException {
        Random random = new Random(48);
        int refused = 0;
        for (ShaderPlatform platform : List.of(VULKAN, METAL, D3D11)) {
            byte[] code =
                    platform.equals(VULKAN) ? vulkan(tint("tint-1.smolv"), new byte[0]) : dxbc("SHDR", VERTEX_MODEL_4);
            ShaderFixture fixture = single(platform, code).binding(List.of("_C"), List.of("_T"));
            for (int round = 0; round < 100; round++) {
                int value = random.nextBoolean() ? random.nextInt() : random.nextInt(200) - 20;
                try {
                    useAll(read(
                            fixture,
                            RECENT,
                            patch(segment ->
                                    ByteArrays.putI32(segment, 4 * random.nextInt(segment.length / 4), value))));
                } catch (UnbundleException e) {
                    assertTrue(e.location().contains("shaders.assets"), e.getMessage());
                    refused++;
                }
            }
        }
        assertTrue(refused > 30, "refused " + refused);
    }

    private static Consumer<Map<String, Object>> patch(Consumer<byte[]> change) {
        return fields -> {
            byte[] block = (byte[]) fields.get("compressedBlob");
            List<?> sizes = (List<?>) ((List<?>) fields.get("decompressedLengths")).get(0);
            byte[] segment = Lz4.decode(block, 0, block.length, (Integer) sizes.get(0));
            change.accept(segment);
            byte[] changed = Lz4.encode(segment);
            fields.putAll(Fields.of("compressedBlob", changed, "compressedLengths", List.of(List.of(changed.length))));
        };
    }

    private static void useAll(CompiledShader shader) {
        shader.codeSize();
        for (ShaderVariant variant : shader.variants()) {
            variant.program();
            assertTrue(new ParameterTable(variant.parameters(), variant.platform()).toJson().length > 0);
        }
    }

    private static void assertFieldsRefused(String reason, Consumer<Map<String, Object>> change) {
        assertRefused(reason, () -> useAll(read(two(), RECENT, change)));
    }

    private static void assertCodeRefused(String reason, ShaderPlatform platform, byte[] code) {
        assertRefused(reason, () -> useAll(read(single(platform, code), RECENT)));
    }

    private static void assertRefused(String reason, Executable use) {
        UnbundleException failure = assertThrows(UnbundleException.class, use);
        assertTrue(
                failure.reason().contains(reason) && failure.location().contains("shaders.assets"),
                failure.getMessage());
    }
}
