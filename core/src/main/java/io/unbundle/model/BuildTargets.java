package io.unbundle.model;

import io.unbundle.serialized.SerializedFile;
import java.util.regex.Pattern;

/** What the players of a platform differ in, by the file that was built for them. */
public final class BuildTargets {
    private static final int WEB_GL = 20;
    private static final Pattern NEW_IN_WEBGL = Pattern.compile("BC[45]|(ETC2|EAC|ASTC)_.*");

    private static final Pattern DESKTOP_FORMATS = Pattern.compile("(DXT|BC).*");

    private BuildTargets() {}

    /** Tells whether a file is for a player that runs in a browser. */
    public static boolean isWebGl(SerializedFile file) {
        return file.platform() == WEB_GL;
    }

    /** Tells whether a file is for a phone, a tablet or the Switch. */
    public static boolean isMobile(SerializedFile file) {
        return file.platformName().matches("Android|iOS|Switch2?");
    }

    /**
     * Tells whether the graphics cards of a file's platform lack a format, so that the player decodes such a texture
     * when it loads it. A browser is taken to have the formats that a game was built with, and so is a console. WebGL
     * players before 2022 also widen Alpha8.
     */
    public static boolean decodesOnLoad(SerializedFile file, TextureFormat format) {
        String name = format.name();
        return switch (file.platformName()) {
            case "Android" -> DESKTOP_FORMATS.matcher(name).matches() || name.startsWith("PVRTC");
            case "iOS", "tvOS", "VisionOS" -> DESKTOP_FORMATS.matcher(name).matches();
            case "WebGL" -> name.startsWith("PVRTC") || (format == TextureFormat.ALPHA8 && isBefore(file, 2022, 1));
            default ->
                (file.platformName().startsWith("Standalone")
                                || file.platformName().equals("WSAPlayer"))
                        && format.isCompressed()
                        && !DESKTOP_FORMATS.matcher(name).matches();
        };
    }

    /** Tells whether a player can keep a sound of some size compressed. WebGL can from 2021, and from 128 KiB. */
    static boolean keepsCompressed(SerializedFile file, long soundSize) {
        return !isWebGl(file) || (soundSize >= 128 << 10 && !isBefore(file, 2021, 1));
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
