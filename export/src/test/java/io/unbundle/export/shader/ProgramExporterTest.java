package io.unbundle.export.shader;

import static io.unbundle.export.shader.Shaders.GLSL;
import static io.unbundle.export.shader.Shaders.RECENT;
import static io.unbundle.export.shader.Shaders.VERTEX_MODEL_4;
import static io.unbundle.export.shader.Shaders.dxbc;
import static io.unbundle.export.shader.Shaders.file;
import static io.unbundle.export.shader.Shaders.open;
import static io.unbundle.export.shader.Shaders.single;
import static io.unbundle.export.shader.Shaders.tint;
import static io.unbundle.export.shader.Shaders.vulkan;
import static io.unbundle.shader.ShaderPlatform.D3D11;
import static io.unbundle.shader.ShaderPlatform.GLES3;
import static io.unbundle.shader.ShaderPlatform.METAL;
import static io.unbundle.shader.ShaderPlatform.VULKAN;
import static io.unbundle.shader.ShaderStage.FRAGMENT;
import static io.unbundle.shader.ShaderStage.VERTEX;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.unbundle.Build;
import io.unbundle.shader.ShaderLanguage;
import io.unbundle.testdata.Corpus;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.ShaderFixture;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramExporterTest {
    @TempDir
    Path folder;

    @Test
    void writesEachDistinctProgramOnceAndInsideTheFolder() throws IOException {
        FileFixture file = file(RECENT);
        for (String name : List.of("../../Escape", "Copy")) {
            new ShaderFixture(name)
                    .pass("")
                    .variant(GLES3, VERTEX, List.of(), GLSL)
                    .variant(GLES3, FRAGMENT, List.of(), new byte[0])
                    .addTo(file);
        }
        List<ExportedProgram> results = export(open(file), 0);
        String path = results.get(0).outputs().get(VERTEX);
        assertEquals(4, results.size());
        assertTrue(path.matches("\\.\\._\\.\\._Escape/gles3/program-\\p{XDigit}{16}\\.glsl"), path);
        results.forEach(result -> assertEquals(Map.of(VERTEX, path, FRAGMENT, path), result.outputs()));
        assertEquals(List.of(folder.resolve(path)), files());
        assertArrayEquals(GLSL, Files.readAllBytes(folder.resolve(path)));
    }

    @Test
    void direct3dGetsAListingOrAReason() throws IOException {
        FileFixture file = file(RECENT);
        single(D3D11, dxbc("SHDR", VERTEX_MODEL_4))
                .binding(List.of("_Color"), List.of())
                .variant(D3D11, VERTEX, List.of("A"), dxbc("DXIL", 0))
                .variant(D3D11, VERTEX, List.of("B"), Arrays.copyOf(dxbc("SHDR", VERTEX_MODEL_4), 40))
                .addTo(file);
        List<ExportedProgram> results = export(open(file), 1);
        assertTrue(
                Files.readString(folder.resolve(results.get(0).disassembly())).contains("vs_4_0\nret"));
        assertEquals("""
                [
                {"kind":"constantBuffer","name":"$Globals","register":"cb0","slot":0,"size":16},
                {"kind":"constant","name":"_Color","type":"float4","register":"cb0[0]","buffer":"$Globals","offset":0}
                ]
                """, Files.readString(folder.resolve(results.get(0).parameters())));
        assertArrayEquals(
                dxbc("DXIL", 0),
                Files.readAllBytes(folder.resolve(results.get(1).outputs().get(VERTEX))));
        assertEquals("", results.get(1).disassembly());
        assertTrue(results.get(1).note().contains("DXIL"));
        assertTrue(results.get(2).error().contains("cut short"));
        assertEquals(4, files().size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"2019.4.0f1", "2022.3.20f1"})
    void variantsWithOneProgramKeepTheirOwnParameters(String release) throws IOException {
        FileFixture file = file(release);
        ShaderFixture shader = new ShaderFixture("Lit").pass("");
        List<String> constants = List.of("_ColorA", "_ColorB", "_ColorA");
        for (int i = 0; i < constants.size(); i++) {
            shader.variant(METAL, VERTEX, List.of("K" + i), GLSL).binding(List.of(constants.get(i)), List.of());
        }
        shader.addTo(file);
        List<ExportedProgram> results = export(open(file), 0);
        for (int i = 0; i < constants.size(); i++) {
            assertTrue(Files.readString(folder.resolve(results.get(i).parameters()))
                    .contains(constants.get(i)));
        }
        assertEquals(3, files().size());
    }

    @Test
    void aDamagedProgramIsAProblemOfEachShaderThatHasIt() {
        FileFixture file = file(RECENT);
        for (int copy = 0; copy < 2; copy++) {
            single(D3D11, Arrays.copyOf(dxbc("SHDR", VERTEX_MODEL_4), 40)).addTo(file);
        }
        assertEquals(2, export(open(file), 2).size());
    }

    @Test
    void aDamagedBlobFailsItsShaderAlone() {
        FileFixture file = file(RECENT);
        Arrays.fill((byte[]) single(GLES3, GLSL).addTo(file).fields().get("compressedBlob"), (byte) -1);
        single(METAL, GLSL).addTo(file);
        assertEquals(
                List.of(ShaderLanguage.METAL),
                export(open(file), 1).stream().map(ExportedProgram::language).toList());
    }

    @Test
    void spirvValAcceptsAFixture() throws Exception {
        FileFixture file = file(RECENT);
        single(VULKAN, vulkan(tint("tint-0.smolv"), tint("tint-1.smolv"))).addTo(file);
        validate(export(open(file), 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"parallax-continued-shaders/ParallaxDebug-linux.unity3d", "be-assets-wall-long/Android"})
    void spirvValAcceptsRealModulesOfBothDialects(String name) throws Exception {
        Path path = Corpus.FILES.resolve(name);
        assumeTrue(Files.exists(path));
        validate(export(Build.open(path), 0));
    }

    private void validate(List<ExportedProgram> results) throws Exception {
        assumeTrue(Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(bin -> Files.isExecutable(Path.of(bin, "spirv-val"))));
        List<String> modules = results.stream()
                .flatMap(result -> result.outputs().values().stream())
                .filter(path -> path.endsWith(".spv"))
                .distinct()
                .limit(20)
                .toList();
        assertFalse(modules.isEmpty());
        for (String module : modules) {
            Process process = new ProcessBuilder(
                            "spirv-val", folder.resolve(module).toString())
                    .redirectErrorStream(true)
                    .start();
            String complaint = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertEquals(0, process.waitFor(), module + ": " + complaint);
        }
    }

    private List<ExportedProgram> export(Build build, int problems) {
        try (build) {
            List<ExportedProgram> results = new ArrayList<>();
            ProgramExporter exporter = new ProgramExporter(build, folder);
            SelectedVariants.forEach(
                    build,
                    asset -> true,
                    variant -> true,
                    selected -> exporter.export(selected, (variant, result) -> results.add(result)));
            assertEquals(problems, build.problems().size(), build.problems()::toString);
            return results;
        }
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> Files.isRegularFile(file) && !file.endsWith(".unbundle-extract.jsonl"))
                    .toList();
        }
    }
}
