package io.unbundle.model;

import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * What an object takes once a player has loaded it, in main and graphics memory together. It follows Unity's documented
 * rules for textures, meshes, sounds and shaders. Any other object counts its serialized bytes, and none that it
 * streams. The manual gives the method, and what it leaves out.
 *
 * @param total the bytes
 * @param readableCopy those of them that only Read/Write keeps
 */
public record MemoryEstimate(long total, long readableCopy) {
    private static final int DECODED_PIXEL = 4;
    private static final int DECODED_HDR_PIXEL = 8;
    private static final int BLOCK_SIDE = 4;

    /** The bytes that each number of a compressed mesh becomes. A normal is two numbers, and a tangent too. */
    private static final Map<String, Integer> UNPACKED_BYTES =
            Map.of("m_Vertices", 4, "m_UV", 4, "m_Normals", 6, "m_Tangents", 8, "m_FloatColors", 4, "m_Colors", 4);

    /** Four weights and four bones. */
    private static final int SKIN_PER_VERTEX = 32;

    /**
     * Reads the few fields that the estimate needs, and no pixels, vertices or samples. An object without a layout
     * counts its serialized bytes.
     *
     * @throws io.unbundle.error.UnbundleException if the object cannot be read
     */
    public static MemoryEstimate of(Asset asset) {
        boolean isShader = asset.classId() == ClassIds.SHADER;
        if (!(isShader || asset.is(Texture.TYPE) || asset.is(Mesh.TYPE) || asset.is(AudioClip.TYPE))
                || !asset.hasEngineLayout()) {
            return new MemoryEstimate(asset.size(), 0);
        }
        if (asset.is(Texture.TYPE)) {
            Texture texture = Texture.peek(asset);
            return twiceIf(texture.isReadable(), pixelsOf(texture), 0);
        }
        if (asset.is(Mesh.TYPE)) {
            return ofMesh(asset);
        }
        return new MemoryEstimate(
                isShader ? ofShader(asset) : asset.as(AudioClip.TYPE).memorySize(), 0);
    }

    private static MemoryEstimate twiceIf(boolean readable, long uploaded, long rest) {
        return new MemoryEstimate(rest + (readable ? 2 : 1) * uploaded, readable ? uploaded : 0);
    }

    private static long pixelsOf(Texture texture) {
        Asset asset = texture.asset();
        long stored = Math.max(asset.streamRange().size(), arrayBytes(asset, "image data"));
        TextureFormat format = texture.format().orElse(null);
        if (format == null || stored == 0) {
            return stored;
        }
        if (BuildTargets.decodesOnLoad(asset.file(), format)) {
            return texture.blockCount(1) * (format.fitsBytes() ? DECODED_PIXEL : DECODED_HDR_PIXEL);
        }
        return switch (format) {
            case DXT1_CRUNCHED, ETC_RGB4_CRUNCHED -> texture.blockCount(BLOCK_SIDE) * 8;
            case DXT5_CRUNCHED, ETC2_RGBA8_CRUNCHED -> texture.blockCount(BLOCK_SIDE) * 16;
            // Graphics cards have no formats of three channels, so Unity adds a fourth, but not in WebGL.
            case RGB24, BGR24, RGB48, RGB24_SIGNED, RGB48_SIGNED ->
                BuildTargets.isWebGl(asset.file()) ? stored : stored / 3 * 4;
            default -> stored;
        };
    }

    /** Blend shapes, bind poses and collision data are kept once. */
    private static MemoryEstimate ofMesh(Asset mesh) {
        boolean readable = number(mesh, "m_IsReadable") != 0;
        long inline = arrayBytes(mesh, "m_VertexData", "m_DataSize") + arrayBytes(mesh, "m_IndexBuffer");
        long buffers = inline + mesh.streamRange().size();
        if (number(mesh, "m_MeshCompression") == 0) {
            return twiceIf(readable, buffers, mesh.size() - inline);
        }
        for (Map.Entry<String, Integer> vector : UNPACKED_BYTES.entrySet()) {
            buffers += packedCount(mesh, vector.getKey()) * vector.getValue();
        }
        buffers += packedCount(mesh, "m_Weights") == 0 ? 0 : packedCount(mesh, "m_Vertices") / 3 * SKIN_PER_VERTEX;
        buffers += packedCount(mesh, "m_Triangles") * (number(mesh, "m_IndexFormat") == 0 ? 2 : 4);
        return twiceIf(readable, buffers, mesh.size() - inline - mesh.fieldSize("m_CompressedMesh"));
    }

    private static long packedCount(Asset mesh, String vector) {
        return number(mesh, "m_CompressedMesh", vector, "m_NumItems");
    }

    /** A player decompresses the code of one graphics API, which may be the largest. */
    private static long ofShader(Asset shader) {
        long code = shader.peek("decompressedLengths").stream()
                .flatMap(Value::stream)
                .mapToLong(platform -> (platform.kind() == Value.Kind.ARRAY
                                ? platform.stream().mapToLong(Value::asLong)
                                : LongStream.of(platform.asLong()))
                        .sum())
                .max()
                .orElseGet(() -> number(shader, "decompressedSize"));
        return shader.size() + code;
    }

    private static long arrayBytes(Asset asset, String... path) {
        return Math.max(0, asset.fieldSize(path) - Integer.BYTES);
    }

    private static long number(Asset asset, String... path) {
        return asset.peek(path).map(Value::asLong).orElse(0L);
    }
}
