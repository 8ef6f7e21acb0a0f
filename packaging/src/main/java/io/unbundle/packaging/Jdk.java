package io.unbundle.packaging;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.spi.ToolProvider;

/** A JDK for any platform, which the running one trims to a runtime. */
record Jdk(Path home, Platform platform) {
    /** No class refers to these, but {@code --archive-charset} names them. */
    private static final String CHARSETS = "jdk.charsets";

    static Jdk at(Path home) throws IOException {
        if (!Files.isRegularFile(home.resolve("release"))) {
            throw new IOException(home + " is no JDK: it has no file named release");
        }
        Properties release = new Properties();
        try (Reader text = Files.newBufferedReader(home.resolve("release"))) {
            release.load(text);
        }
        String version = valueOf(release, "JAVA_VERSION");
        int running = Runtime.version().feature();
        if (!version.matches(running + "(\\D.*)?")) {
            throw new IOException(home + " is Java " + version + ", which jlink " + running + " cannot trim");
        }
        String system = valueOf(release, "OS_NAME") + (valueOf(release, "LIBC").equals("musl") ? " with musl" : "");
        String architecture = valueOf(release, "OS_ARCH");
        return new Jdk(
                home,
                Platform.named(system, architecture)
                        .orElseThrow(() -> new IOException(
                                home + " is for " + system + " on " + architecture + ", which has no archive")));
    }

    private static String valueOf(Properties release, String name) {
        return release.getProperty(name, "").replace("\"", "");
    }

    /** Returns the modules that a jar needs, with commas between. */
    static String modulesOf(Path jar) throws IOException {
        return run("jdeps", List.of("--print-module-deps", "--ignore-missing-deps", jar.toString())) + "," + CHARSETS;
    }

    /** Writes a runtime with some modules into a new folder. */
    void link(String modules, Path runtime) throws IOException {
        List<String> options = new ArrayList<>(List.of("--add-modules", modules));
        // Debug attributes stay: jlink 17 strips them before or after it makes some classes, as chance has it.
        options.addAll(List.of("--no-header-files", "--no-man-pages", "--output", runtime.toString()));
        if (!Files.isSameFile(home, Path.of(System.getProperty("java.home")))) {
            // Without them, jlink would quietly take the running JDK's.
            if (!Files.isRegularFile(home.resolve("jmods/java.base.jmod"))) {
                throw new IOException(home + " has no folder jmods, which jlink needs");
            }
            options.addAll(List.of("--module-path", home.resolve("jmods").toString()));
        }
        run("jlink", options);
        if (platform.isWindows()) {
            Path java = runtime.resolve("bin/java.exe");
            Files.write(java, Utf8Manifest.addTo(Files.readAllBytes(java)));
        }
    }

    private static String run(String tool, List<String> options) throws IOException {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text, true);
        int status = ToolProvider.findFirst(tool)
                .orElseThrow(() -> new IOException("the Java that runs Maven has no " + tool))
                .run(out, out, options.toArray(String[]::new));
        if (status != 0) {
            throw new IOException(tool + " failed: " + text);
        }
        return text.toString().strip();
    }
}
