package io.unbundle.serialized;

import java.util.List;

/** The names of Unity's {@code BuildTarget} numbers. */
final class PlatformNames {
    /** By number from 1, with a dash for one that was never public. */
    private static final List<String> NAMES = List.of("""
            - StandaloneOSX StandaloneOSXPPC StandaloneOSXIntel StandaloneWindows WebPlayer WebPlayerStreamed Wii iOS
            PS3 XBOX360 - Android StandaloneGLESEmu - NaCl StandaloneLinux FlashPlayer StandaloneWindows64 WebGL
            WSAPlayer - - StandaloneLinux64 StandaloneLinuxUniversal WP8Player StandaloneOSXIntel64 BlackBerry Tizen
            PSP2 PS4 PSM XboxOne SamsungTV N3DS WiiU tvOS Switch Lumin Stadia LinuxHeadlessSimulation
            GameCoreXboxSeries GameCoreXboxOne PS5 EmbeddedLinux QNX VisionOS Switch2""".split("\\s"));

    private PlatformNames() {}

    static String of(int platform) {
        String name = platform > 0 && platform <= NAMES.size() ? NAMES.get(platform - 1) : "-";
        return name.equals("-") ? "BuildTarget" + platform : name;
    }
}
