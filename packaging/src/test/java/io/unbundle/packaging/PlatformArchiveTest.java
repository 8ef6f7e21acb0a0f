package io.unbundle.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.unbundle.testdata.Archives;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlatformArchiveTest {
    /** As the libraries lay them out. */
    private static final String[] JAR = {
        "Main.class",
        "darwin/aarch64/libzstd.dylib",
        "linux/amd64/libzstd.so",
        "win/amd64/libzstd.dll",
        "win/x86/libzstd.dll",
        "lib/windows-x86_64/brotli.dll",
        "lib/osx-aarch64/libbrotli.dylib",
        "org/sqlite/native/Linux/x86_64/libsqlite.so",
        "org/sqlite/native/Linux-Musl/x86_64/libsqlite.so",
        "org/sqlite/native/Mac/aarch64/libsqlite.dylib",
        "org/sqlite/native/Windows/x86_64/sqlite.dll"
    };

    @TempDir
    Path folder;

    private static Map<String, byte[]> namesAsContents(String... names) {
        Map<String, byte[]> files = new TreeMap<>();
        for (String name : names) {
            files.put(name, name.getBytes(StandardCharsets.UTF_8));
        }
        return files;
    }

    private Map<String, byte[]> archiveFor(String system, String architecture) throws IOException {
        Map<String, byte[]> command = namesAsContents("u/bin/unbundle", "u/bin/unbundle.cmd", "u/lib/launch.sh");
        command.put("u/lib/unbundle.jar", Archives.zip(namesAsContents(JAR), true));
        PlatformArchive archive =
                new PlatformArchive(Platform.named(system, architecture).orElseThrow());
        archive.addCommand(Files.write(folder.resolve("u.zip"), Archives.zip(command, true)));
        archive.writeTo(folder.resolve("p.zip"));
        return Archives.unzip(Files.readAllBytes(folder.resolve("p.zip")));
    }

    @Test
    void windowsGetsItsLauncherAndLibrariesUnderTheNamesThatJavaLooksFor() throws IOException {
        Map<String, byte[]> files = archiveFor("Windows", "x86_64");

        assertThat(files)
                .containsOnlyKeys(
                        "p/bin/unbundle.cmd",
                        "p/lib/unbundle.jar",
                        "p/lib/native/zstd.dll",
                        "p/lib/native/brotli.dll",
                        "p/lib/native/sqlite.dll");
        assertThat(files.get("p/lib/native/zstd.dll")).asString().isEqualTo("win/amd64/libzstd.dll");
        assertThat(Archives.unzip(files.get("p/lib/unbundle.jar"))).containsOnlyKeys("Main.class");
    }

    @Test
    void linuxAndMacosGetTheirs() throws IOException {
        Map<String, byte[]> linux = archiveFor("Linux", "amd64");
        assertThat(linux).containsKeys("p/bin/unbundle", "p/lib/launch.sh", "p/lib/native/libzstd.so");
        assertThat(linux).hasSize(5);
        assertThat(linux.get("p/lib/native/libsqlite.so")).asString().contains("/Linux/");

        assertThat(archiveFor("Darwin", "aarch64").keySet())
                .filteredOn(name -> name.endsWith(".dylib"))
                .hasSize(3);
    }

    @Test
    void aJdkThatCannotBeTrimmedIsRefusedWithTheCause() throws IOException {
        String release = "JAVA_VERSION=\"%s.0.1\"\nOS_NAME=\"Linux\"\nOS_ARCH=\"x86_64\"\nLIBC=\"%s\"\n";
        assertThatIOException().isThrownBy(() -> Jdk.at(folder)).withMessageContaining("is no JDK");

        Files.writeString(folder.resolve("release"), release.formatted(11, "gnu"));
        assertThatIOException().isThrownBy(() -> Jdk.at(folder)).withMessageContaining("is Java 11.0.1");

        Files.writeString(
                folder.resolve("release"), release.formatted(Runtime.version().feature(), "musl"));
        assertThatIOException().isThrownBy(() -> Jdk.at(folder)).withMessageContaining("Linux with musl");
    }
}
