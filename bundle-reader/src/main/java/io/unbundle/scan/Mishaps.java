package io.unbundle.scan;

import io.unbundle.internal.Bytes;
import java.util.List;
import java.util.Locale;

/** Says what a file is that was taken for Unity data and is not. */
final class Mishaps {
    private static final List<String> UNITY_EXTENSIONS =
            List.of(".bundle", ".unity3d", ".assetbundle", ".ab", ".assets", ".data", ".unityweb", ".apk", ".obb");

    private Mishaps() {}

    /** Tells whether a file in a folder stands where Unity data should, so that passing over it would lose that. */
    static boolean replacesUnityData(byte[] head, String name) {
        // Bundles and a player's levels often have no extension, while the other files under LFS do.
        return isLfsPointer(head)
                && (!name.contains(".") || UNITY_EXTENSIONS.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith));
    }

    static String describe(byte[] head, boolean hasKey) {
        int text = Bytes.matches(head, 0, "\u00EF\u00BB\u00BF") ? 3 : 0;
        if (head.length == 0) {
            return "the file is empty";
        }
        if (isLfsPointer(head)) {
            return "this is a Git LFS pointer, not the file itself; run git lfs pull";
        }
        if (Bytes.matches(head, text, "%YAML")) {
            return "this is a YAML asset from a Unity project; only built files can be read";
        }
        if (Bytes.matches(head, text, "<")) {
            return "this is an HTML or XML page, as a failed download leaves";
        }
        return "not Unity data" + keyHint(hasKey);
    }

    static String keyHint(boolean hasKey) {
        return hasKey
                ? "; if it is encrypted, the given key is wrong"
                : "; if it is encrypted, give its key with --key-file";
    }

    private static boolean isLfsPointer(byte[] head) {
        return Bytes.matches(head, 0, "version https://git-lfs");
    }
}
