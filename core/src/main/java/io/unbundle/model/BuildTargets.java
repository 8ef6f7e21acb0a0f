package io.unbundle.model;

import io.unbundle.serialized.SerializedFile;
import java.util.regex.Pattern;

/** What the players of a platform differ in, by the file that was built for them. */
public final class BuildTargets {
    private static final int WEB_GL = 20;
    private static final Pattern NEW_IN_WEBGL = Pattern.compile("BC[45]|(ETC2|EAC|ASTC)_.*");

    private BuildTargets() {}

    /** Tells whether a file is for a player that runs in a browser. */
    public static boolean isWebGl(SerializedFile file) {
        return file.platform() == WEB_GL;
    }

    /** Tells whether a file's player can decode LZMA. WebGL has had no decoder since 5.5. */
    public static boolean decodesLzma(SerializedFile file) {
        return !isWebGl(file) || isBefore(file, 5, 5);
    }

    /**
     * Tells whether a file's player loads a texture of some format, and then draws it black or with the pixels of
     * another. WebGL does so before 2021.2 with the formats that it learned then.
     */
    public static boolean garbles(SerializedFile file, TextureFormat format) {
        return isWebGl(file)
                && isBefore(file, 2021, 2)
                && NEW_IN_WEBGL.matcher(format.name()).matches();
    }

    private static boolean isBefore(SerializedFile file, int major, int minor) {
        return file.release()
                .filter(release -> !release.isAtLeast(major, minor, 0))
                .isPresent();
    }
}
