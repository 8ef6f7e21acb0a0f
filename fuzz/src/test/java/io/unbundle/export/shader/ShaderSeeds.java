package io.unbundle.export.shader;

import io.unbundle.fuzz.Inside;
import io.unbundle.fuzz.Reach;
import io.unbundle.fuzz.Resources;
import io.unbundle.fuzz.Seed;
import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.Lz4;
import io.unbundle.io.ByteSource;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Shaders of every era and platform, their decompressed code, and the materials and collections that ask for them. */
public final class ShaderSeeds {
    private static final byte[] DXBC = Shaders.dxbc("SHDR", Shaders.VERTEX_MODEL_4);

    private ShaderSeeds() {}

    /** Returns shaders of Unity 5.4, which keep their passes as text, and their decompressed code. */
    public static List<Seed> text() {
        return shader("5.4.6f3", ShaderPlatform.GLES3, Shaders.GLSL);
    }

    /** Returns later shaders and their decompressed code, and compute shaders. */
    public static List<Seed> parsed() throws IOException {
        byte[] metal = new ByteWriter()
                .i32(4)
                .cString("main")
                .text("vertex void main() {}")
                .toByteArray();
        byte[] vulkan = Shaders.vulkan(Resources.read("shader/smolv/tint-1.smolv"), new byte[0]);
        List<Seed> seeds = new ArrayList<>(shader("2018.4.36f1", ShaderPlatform.METAL, metal));
        seeds.addAll(shader("2020.3.48f1", ShaderPlatform.D3D11, DXBC));
        seeds.addAll(shader(Shaders.RECENT, ShaderPlatform.VULKAN, vulkan));
        for (String release : List.of("2019.4.40f1", Shaders.RECENT)) {
            Map<String, Object> kernel =
                    Fields.of("code", DXBC, "cbs", List.of(Fields.of("name", "C")), "textures", List.of(Fields.of()));
            Object stored = release.equals(Shaders.RECENT)
                    ? Fields.of("uniqueVariants", List.of(kernel), "variantIndices", List.of(Fields.pair("A B", 0)))
                    : kernel;
            Object buffer = Fields.of("name", "C", "params", List.of(Fields.of("rowCount", 1, "colCount", 4)));
            FileFixture file = Shaders.file(release);
            file.add(
                    "ComputeShader",
                    Fields.of(
                            "variants",
                            List.of(Fields.of(
                                    "targetRenderer",
                                    2,
                                    "kernels",
                                    List.of(stored),
                                    "constantBuffers",
                                    List.of(buffer)))));
            seeds.addAll(new Inside(release, file, ShaderSeeds::read).objects("ComputeShader"));
        }
        return seeds;
    }

    private static List<Seed> shader(String release, ShaderPlatform platform, byte[] code) {
        FileFixture file = Shaders.file(release);
        Handle shader = Shaders.single(platform, code)
                .binding(List.of("_Color"), List.of("_MainTex"))
                .tag("LIGHTMODE", "FORWARDBASE")
                .sharedVariant(List.of("A", "FOG_LINEAR"))
                .fallback("Test/One")
                .addTo(file);
        if (release.equals(Shaders.RECENT)) {
            Assets.material(file, "material", shader, List.of("A"), Map.of());
            Object wanted = Fields.of("variants", List.of(Fields.of("keywords", "A B", "passType", 4)));
            file.add("ShaderVariantCollection", Fields.of("m_Shaders", List.of(Fields.pair(shader, wanted))));
        }
        Inside inside = new Inside(release, file, ShaderSeeds::read);
        List<Seed> seeds = new ArrayList<>(inside.objects("Shader", "Material", "ShaderVariantCollection"));
        seeds.add(inside.packed(shader, ShaderSeeds::segmentOf, ShaderSeeds::withSegment));
        return seeds;
    }

    private static byte[] segmentOf(Value shader) {
        byte[] block = shader.get(blobField(shader)).asBytes();
        return Lz4.decode(block, 0, block.length, shader.at(sizePath(shader)).asInt());
    }

    private static Value withSegment(Value shader, byte[] segment) {
        byte[] block = Lz4.encode(segment);
        Value changed = shader.with(blobField(shader), block).with(sizePath(shader), segment.length);
        return shader.has("compressedLengths")
                ? changed.with(sizePath(shader).substring("de".length()), block.length)
                : changed;
    }

    private static String blobField(Value shader) {
        return shader.has("compressedBlob") ? "compressedBlob" : "m_SubProgramBlob";
    }

    private static String sizePath(Value shader) {
        if (!shader.has("decompressedLengths")) {
            return "decompressedSize";
        }
        String first = "decompressedLengths[0]";
        return shader.at(first).kind() == Value.Kind.ARRAY ? first + "[0]" : first;
    }

    private static void read(ByteSource file) {
        Reach.open(file, Reach::exports, Reach::variants);
    }
}
