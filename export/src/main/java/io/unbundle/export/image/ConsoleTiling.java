package io.unbundle.export.image;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.typetree.Value;
import java.util.Map;
import java.util.Optional;

/** Tells which textures lie in a console's own order of bytes, and would come out scrambled. */
final class ConsoleTiling {
    private static final int SWITCH = 38;
    private static final int MOST_TILE_BITS = 5;

    /** By {@code BuildTarget}. These tile textures or swap their bytes, and no field says which. */
    private static final Map<Integer, String> UNMARKED =
            Map.of(8, "Wii", 10, "PlayStation 3", 11, "Xbox 360", 35, "Nintendo 3DS", 36, "Wii U");

    /** These mark a swizzled texture as pre-processed, or give it a platform blob. */
    private static final Map<Integer, String> MARKED = Map.of(
            30,
            "PlayStation Vita",
            31,
            "PlayStation 4",
            33,
            "Xbox One",
            SWITCH,
            "Nintendo Switch",
            42,
            "Xbox Series",
            43,
            "Xbox One",
            44,
            "PlayStation 5",
            48,
            "Nintendo Switch 2");

    private ConsoleTiling() {}

    /**
     * Returns the height of a Switch texture's tiles in GOBs, or 0 for a plain texture. Any other swizzle is refused.
     */
    static int tileGobs(int platform, Value texture) {
        Optional<Value> field = texture.find("m_PlatformBlob").filter(any -> platform == SWITCH);
        byte[] blob = field.map(value -> value.asSource().head(12)).orElse(new byte[0]);
        if (blob.length == 12 && Integer.compareUnsigned(ByteArrays.i32(blob, 8), MOST_TILE_BITS) <= 0) {
            return 1 << ByteArrays.i32(blob, 8);
        }
        String console = UNMARKED.get(platform);
        if (console == null && isMarked(texture)) {
            console = MARKED.get(platform);
        }
        if (console != null) {
            throw new UnsupportedFormatException(
                    "its pixels are swizzled for the " + console + ", which cannot be undone");
        }
        return 0;
    }

    private static boolean isMarked(Value texture) {
        // An array has neither field, so nothing shows that it is plain.
        return !texture.has("m_TextureFormat")
                || texture.find("m_IsPreProcessed").map(Value::asBoolean).orElse(false)
                || texture.find("m_PlatformBlob").map(Value::size).orElse(0) > 0;
    }
}
