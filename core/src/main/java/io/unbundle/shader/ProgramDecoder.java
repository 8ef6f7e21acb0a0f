package io.unbundle.shader;

import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.io.Limits;
import io.unbundle.shader.smolv.SmolV;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Takes Unity's wrapping off a stored code array. */
final class ProgramDecoder {
    private static final int METAL_HEADER = 0xF00DCAFE;
    private static final int METAL_COMPUTE_HEADER = 0xDEADCAFE;
    private static final int SPIRV_MAGIC = 0x07230203;

    /** The header before DXBC has had 0, 5, 6 and 38 bytes, and grows with Unity's needs. */
    private static final int LONGEST_DXBC_HEADER = 256;

    private static final int DXBC_SIZE_AT = 24;

    private static final List<ShaderStage> VULKAN_ORDER = List.of(
            ShaderStage.VERTEX,
            ShaderStage.FRAGMENT,
            ShaderStage.HULL,
            ShaderStage.DOMAIN,
            ShaderStage.GEOMETRY,
            ShaderStage.RAYTRACING);

    private final byte[] code;
    private final ShaderStage stage;
    private final ByteReader in;

    /** Starts on an array that is not empty, for the program of a stage. */
    ProgramDecoder(byte[] code, ShaderStage stage) {
        this.code = code;
        this.stage = stage;
        in = new ByteReader(code, "a variant's code");
    }

    ShaderProgram decode(ShaderPlatform platform, Limits limits) {
        return switch (stage == ShaderStage.RAYTRACING ? ShaderLanguage.RAW : platform.language()) {
            case GLSL -> glsl();
            case METAL -> metal();
            case SPIRV -> vulkan(limits);
            case DXBC -> direct3d();
            case RAW, NONE -> single(ShaderLanguage.RAW, code);
        };
    }

    private ShaderProgram glsl() {
        byte[] source = textFrom(0);
        String text = new String(source, StandardCharsets.ISO_8859_1);
        Map<ShaderStage, byte[]> stages = new EnumMap<>(ShaderStage.class);
        // One character is found several times as fast as a word.
        for (int at = text.indexOf('#'); at >= 0; at = text.indexOf('#', at + 1)) {
            for (ShaderStage section : text.startsWith("#ifdef ", at) ? VULKAN_ORDER : List.<ShaderStage>of()) {
                int end = at + "#ifdef ".length() + section.name().length();
                if (text.startsWith(section.name(), at + "#ifdef ".length())
                        && end < source.length
                        && text.charAt(end) <= ' ') {
                    stages.put(section, source);
                }
            }
        }
        // The variant that stores a text gets it, however it is divided.
        stages.put(stage == ShaderStage.COMPUTE ? stage : ShaderStage.VERTEX, source);
        stages.putIfAbsent(stage, source);
        return ShaderProgram.of(ShaderLanguage.GLSL, stage, stages);
    }

    private ShaderProgram metal() {
        int first = code.length < 4 ? -1 : in.i32();
        int start = switch (first) {
            case METAL_HEADER -> in.seek(12).i32();
            case METAL_COMPUTE_HEADER -> in.seek(8).i32();
            // Unity 5.4 has no header, and no text starts with four bytes that make so small a number.
            default -> first >>> 16 == 0 ? first : 0;
        };
        in.seek(start);
        return ByteArrays.matches(code, start, "MTLB")
                ? single(ShaderLanguage.RAW, in.bytes(in.remaining()))
                : single(ShaderLanguage.METAL, textFrom(start));
    }

    private ShaderProgram direct3d() {
        for (int start = 0; start <= LONGEST_DXBC_HEADER; start++) {
            if (code.length > start && code[start] == 'D' && ByteArrays.matches(code, start, "DXBC")) {
                long size = in.seek(start + DXBC_SIZE_AT).u32();
                return single(ShaderLanguage.DXBC, in.seek(start).bytes(size));
            }
        }
        return single(ShaderLanguage.RAW, code);
    }

    private ShaderProgram vulkan(Limits limits) {
        if (stage == ShaderStage.COMPUTE) {
            return single(ShaderLanguage.SPIRV, module(0, code.length, limits));
        }
        Map<ShaderStage, byte[]> modules = new EnumMap<>(ShaderStage.class);
        // The table has grown over the releases, and ends where the first module starts.
        long tableEnd = code.length;
        for (int i = 0; i < VULKAN_ORDER.size() && 12 + 8 * i <= tableEnd; i++) {
            int offset = in.seek(4 + 8 * i).i32();
            int size = in.i32();
            if (size != 0) {
                modules.put(VULKAN_ORDER.get(i), module(offset, size, limits));
                tableEnd = Math.min(tableEnd, offset);
            }
        }
        return ShaderProgram.of(ShaderLanguage.SPIRV, stage, modules);
    }

    private byte[] module(int offset, int size, Limits limits) {
        return in.seek(offset).i32() == SPIRV_MAGIC
                ? in.seek(offset).bytes(size)
                : SmolV.decode(code, offset, size, limits);
    }

    private byte[] textFrom(int start) {
        int end = code.length;
        while (end > start && code[end - 1] == 0) {
            end--;
        }
        return end - start == code.length ? code : Arrays.copyOfRange(code, start, end);
    }

    private ShaderProgram single(ShaderLanguage language, byte[] bytes) {
        return bytes.length == 0
                ? ShaderProgram.none(stage, "its stored code is only a header")
                : ShaderProgram.of(language, stage, Map.of(stage, bytes));
    }
}
