package io.unbundle.shader;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A graphics API that Unity compiles shaders for. It is a number, not an enum, so that a new one still lists.
 *
 * @param id Unity's {@code ShaderCompilerPlatform}
 */
public record ShaderPlatform(int id) {
    /** Legacy desktop OpenGL. */
    public static final ShaderPlatform OPENGL = new ShaderPlatform(0);
    /** Direct3D 9. */
    public static final ShaderPlatform D3D9 = new ShaderPlatform(1);
    /** Direct3D 11 and 12. */
    public static final ShaderPlatform D3D11 = new ShaderPlatform(4);
    /** OpenGL ES 2 and WebGL 1. */
    public static final ShaderPlatform GLES2 = new ShaderPlatform(5);
    /** Direct3D 11 at feature level 9. */
    public static final ShaderPlatform D3D11_9X = new ShaderPlatform(8);
    /** OpenGL ES 3 and WebGL 2. */
    public static final ShaderPlatform GLES3 = new ShaderPlatform(9);
    /** Metal. */
    public static final ShaderPlatform METAL = new ShaderPlatform(14);
    /** OpenGL Core. */
    public static final ShaderPlatform GLCORE = new ShaderPlatform(15);
    /** Vulkan. */
    public static final ShaderPlatform VULKAN = new ShaderPlatform(18);
    /** WebGPU. */
    public static final ShaderPlatform WEBGPU = new ShaderPlatform(26);

    /** By id, as ShaderLab spells them. */
    private static final List<String> NAMES = List.of(("opengl d3d9 xbox360 ps3 d3d11 gles glesdesktop flash d3d11_9x"
                    + " gles3 psp2 ps4 xboxone psm metal glcore n3ds wiiu vulkan switch xboxone_d3d12 gamecore_xboxone"
                    + " gamecore_xboxseries ps5 ps5_nggc gamecore webgpu switch2")
            .split(" ", -1));

    /** Finds a platform by its name, in any case. */
    public static Optional<ShaderPlatform> named(String name) {
        int id = NAMES.indexOf(name.toLowerCase(Locale.ROOT));
        return id < 0 ? Optional.empty() : Optional.of(new ShaderPlatform(id));
    }

    /** Returns the name that ShaderLab uses, such as {@code d3d11} or {@code gles3}. */
    public String name() {
        return id >= 0 && id < NAMES.size() ? NAMES.get(id) : "platform" + id;
    }

    /** Returns the platform that has a GPU program type to itself. Consoles share theirs, and so have none. */
    static Optional<ShaderPlatform> ofProgramType(int type) {
        return Optional.ofNullable(
                switch (type) {
                    case 1 -> OPENGL;
                    case 2, 3, 4 -> GLES3;
                    case 5 -> GLES2;
                    case 6, 7, 8 -> GLCORE;
                    case 9, 10, 11, 12 -> D3D9;
                    case 13, 14 -> D3D11_9X;
                    case 15, 16, 17, 18, 19, 20, 21, 22 -> D3D11;
                    case 23, 24 -> METAL;
                    case 25 -> VULKAN;
                    case 33 -> WEBGPU;
                    default -> null;
                });
    }

    /** Returns the platform of a {@code GraphicsDeviceType}, which compute shaders store; -1 for an unknown one. */
    static ShaderPlatform ofRenderer(int renderer) {
        return new ShaderPlatform(
                switch (renderer) {
                    case 0, 1 -> renderer;
                    case 2, 18 -> D3D11.id;
                    case 8 -> GLES2.id;
                    case 11 -> GLES3.id;
                    case 13 -> 11;
                    case 14 -> 12;
                    case 16 -> METAL.id;
                    case 17 -> GLCORE.id;
                    case 21 -> VULKAN.id;
                    // The consoles from the Switch to the PlayStation 5 come in the same order.
                    case 22, 23, 24, 25, 26, 27 -> renderer - 3;
                    case 28 -> WEBGPU.id;
                    default -> -1;
                });
    }

    /** Returns the form that its programs are decoded to. */
    public ShaderLanguage language() {
        return switch (id) {
            case 0, 5, 6, 9, 15 -> ShaderLanguage.GLSL;
            case 4, 8 -> ShaderLanguage.DXBC;
            case 14 -> ShaderLanguage.METAL;
            case 18 -> ShaderLanguage.SPIRV;
            default -> ShaderLanguage.RAW;
        };
    }

    /** Tells whether a later stage's code is in the entry of the vertex stage. Metal does so for tessellation. */
    boolean storesWithVertex(ShaderStage stage) {
        return switch (stage) {
            case FRAGMENT, GEOMETRY -> language() == ShaderLanguage.GLSL || language() == ShaderLanguage.SPIRV;
            case HULL, DOMAIN -> language() == ShaderLanguage.METAL || storesWithVertex(ShaderStage.FRAGMENT);
            case VERTEX, RAYTRACING, COMPUTE -> false;
        };
    }

    boolean hasOwnProgramTypes() {
        return switch (id) {
            case 0, 1, 4, 5, 8, 9, 14, 15, 18, 26 -> true;
            default -> false;
        };
    }

    @Override
    public String toString() {
        return name();
    }
}
