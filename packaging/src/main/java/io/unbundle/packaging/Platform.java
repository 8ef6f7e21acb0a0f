package io.unbundle.packaging;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An operating system on a processor. JDKs and libraries each have their own names for them. */
record Platform(Os os, Processor processor) {
    enum Os {
        WINDOWS("windows|win"),
        LINUX("linux"),
        MACOS("darwin|mac os x|mac|osx");

        private final String names;

        Os(String names) {
            this.names = "(?i:" + names + ")";
        }
    }

    enum Processor {
        X64("x86_64|amd64"),
        ARM64("aarch64|arm64");

        private final String names;

        Processor(String names) {
            this.names = "(?:" + names + ")";
        }
    }

    static Optional<Platform> named(String system, String architecture) {
        return Arrays.stream(Os.values())
                .filter(os -> system.matches(os.names))
                .flatMap(os -> Arrays.stream(Processor.values())
                        .filter(processor -> architecture.matches(processor.names))
                        .map(processor -> new Platform(os, processor)))
                .findFirst();
    }

    static boolean isNativeCode(String entry) {
        return entry.matches(".*\\.(so|dll|dylib|jnilib)");
    }

    /** Returns the name under which Java looks for a jar's native library, if that is for this platform. */
    Optional<String> libraryName(String entry) {
        Matcher path = Pattern.compile("(?:.*/)?" + os.names + "[/-]" + processor.names + "/([^/]+)")
                .matcher(entry);
        return path.matches()
                ? Optional.of(isWindows() ? path.group(1).replaceFirst("^lib", "") : path.group(1))
                : Optional.empty();
    }

    /** Tells whether a file of the archive for all systems is of use here. */
    boolean needs(String file) {
        return isWindows() ? !file.matches("bin/unbundle|lib/launch\\.sh|completion/.*") : !file.endsWith(".cmd");
    }

    boolean isWindows() {
        return os == Os.WINDOWS;
    }

    @Override
    public String toString() {
        return (os + "-" + processor).toLowerCase(Locale.ROOT);
    }
}
