package io.unbundle.edit.picture;

import io.unbundle.error.UsageException;
import io.unbundle.export.image.TextureCodec;
import io.unbundle.export.image.Textures;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.internal.Attempt;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A KTX 2.0 file.
 *
 * @param stack its depth, layers and faces, as the header has them
 * @param levels from the largest, each with all its images
 */
record Ktx2File(
        int vkFormat, int width, int height, List<Integer> stack, Map<String, String> keys, List<byte[]> levels) {
    private static final String IDENTIFIER = "\u00ABKTX 20\u00BB\r\n\u001A\n";
    private static final int INDEX_START = 80;
    private static final int INDEX_ENTRY_BYTES = 24;

    /** Other formats have their numbers in Vulkan, and are the better choice for a texture that had neither. */
    private static final Set<TextureFormat> SECOND_NAMES =
            Set.of(TextureFormat.ARGB32, TextureFormat.ARGB_FLOAT, TextureFormat.ETC_RGB4);

    static boolean looksLike(byte[] file) {
        return ByteArrays.matches(file, 0, IDENTIFIER);
    }

    /** Returns a texture's own blocks, without any Crunch or tiling. */
    static Ktx2File of(Asset texture) {
        return read(AtomicFile.bytesOf(Textures.open(texture)::writeKtx2));
    }

    static Ktx2File read(byte[] file) {
        return Attempt.onUsersFile(() -> parse(file));
    }

    private static Ktx2File parse(byte[] file) {
        ByteReader in = new ByteReader(file, "the KTX2 file").skip(IDENTIFIER.length());
        int vkFormat = in.i32();
        int width = in.skip(Integer.BYTES).i32();
        int height = in.i32();
        List<Integer> stack = List.of(in.i32(), in.i32(), in.i32());
        int count = Math.max(1, in.i32());
        if (in.i32() != 0 || vkFormat == 0) {
            throw new UsageException(
                    "the KTX2 file is supercompressed or Basis Universal; transcode it to plain blocks");
        }
        long keysAt = in.skip(2 * Integer.BYTES).u32();
        long keysLength = in.u32();
        List<byte[]> levels = new ArrayList<>();
        long left = file.length;
        for (int level = 0; level < count; level++) {
            long offset =
                    in.seek(INDEX_START + (long) INDEX_ENTRY_BYTES * level).i64();
            long length = in.i64();
            left -= length;
            if (left < 0) {
                throw in.corrupt("is shorter than its levels");
            }
            levels.add(in.seek(offset).bytes(length));
        }
        Map<String, String> keys = keysOf(in.seek(keysAt).slice(keysLength, "the KTX2 file's keys"));
        return new Ktx2File(vkFormat, width, height, stack, keys, levels);
    }

    private static Map<String, String> keysOf(ByteReader in) {
        Map<String, String> keys = new HashMap<>();
        while (in.remaining() > 0) {
            String[] pair = in.text(in.u32()).split("\0", 3);
            keys.put(pair[0], pair.length > 1 ? pair[1] : "");
            in.skip(Math.min(in.remaining(), -in.position() & 3));
        }
        return keys;
    }

    boolean isBottomUp() {
        return keys.getOrDefault("KTXorientation", "rd").startsWith("u", 1);
    }

    boolean hasSameBlocksAs(Ktx2File other) {
        return hasShapeOf(other) && Arrays.deepEquals(levels.toArray(), other.levels.toArray());
    }

    boolean hasShapeOf(Ktx2File other) {
        return vkFormat == other.vkFormat
                && swizzle().equals(other.swizzle())
                && width == other.width
                && height == other.height
                && stack.equals(other.stack)
                && levelSizes().equals(other.levelSizes());
    }

    private List<Integer> levelSizes() {
        return levels.stream().map(level -> level.length).toList();
    }

    private String swizzle() {
        return keys.getOrDefault("KTXswizzle", "rgba");
    }

    /** Tells whether its blocks are those of a format. */
    boolean holds(TextureFormat format) {
        return TextureCodec.of(format)
                .filter(codec -> codec.isInKtx2(vkFormat, swizzle()))
                .isPresent();
    }

    /** Finds Unity's name for its format, which is the texture's own where that fits. */
    TextureFormat formatFor(Optional<TextureFormat> own) {
        return Stream.concat(
                        own.stream(),
                        Stream.of(TextureFormat.values()).filter(format -> !SECOND_NAMES.contains(format)))
                .map(TextureFormat::withoutCrunch)
                .filter(this::holds)
                .filter(format -> format != TextureFormat.ETC_RGB4
                        || own.map(TextureFormat::withoutCrunch).equals(Optional.of(format)))
                .findFirst()
                .orElseThrow(() ->
                        new UsageException("Unity has no texture format for the KTX2 file's VkFormat " + vkFormat));
    }

    /** Returns a copy of a level in Unity's order of channels: Vulkan has no formats with alpha first. */
    byte[] level(int level, Optional<TextureFormat> format) {
        byte[] stored = levels.get(level);
        int alphaBytes = format.equals(Optional.of(TextureFormat.ARGB32))
                ? 1
                : format.equals(Optional.of(TextureFormat.ARGB_FLOAT)) ? 4 : 0;
        byte[] blocks = stored.clone();
        for (int at = 0; alphaBytes > 0 && at < stored.length; at += 4 * alphaBytes) {
            System.arraycopy(stored, at, blocks, at + alphaBytes, 3 * alphaBytes);
            System.arraycopy(stored, at + 3 * alphaBytes, blocks, at, alphaBytes);
        }
        return blocks;
    }
}
