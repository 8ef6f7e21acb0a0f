package io.unbundle.packaging;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** The archive for one platform: the one for people who have Java, with a runtime and only its own native code. */
final class PlatformArchive {
    private static final String JAR = "lib/unbundle.jar";

    private final Platform platform;
    private final Map<String, byte[]> files = new TreeMap<>();
    private long time;

    PlatformArchive(Platform platform) {
        this.platform = platform;
    }

    /** Takes the files of the small archive, without the folder that holds them all. */
    void addCommand(Path archive) throws IOException {
        try (ZipFile zip = ZipFile.builder().setPath(archive).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                String name = entry.getName().substring(entry.getName().indexOf('/') + 1);
                if (!entry.isDirectory() && platform.needs(name)) {
                    files.put(name, name.equals(JAR) ? takeNativeCode(read(zip, entry)) : read(zip, entry));
                    time = entry.getTime();
                }
            }
        }
    }

    /** Returns a jar without native code. This platform's becomes files, so that no run has to unpack it. */
    private byte[] takeNativeCode(byte[] jar) throws IOException {
        ByteArrayOutputStream rest = new ByteArrayOutputStream();
        try (ZipFile zip = ZipFile.builder().setByteArray(jar).get();
                ZipArchiveOutputStream out = new ZipArchiveOutputStream(rest)) {
            zip.copyRawEntries(out, entry -> !Platform.isNativeCode(entry.getName()));
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                Optional<String> library = platform.libraryName(entry.getName());
                if (library.isPresent() && Platform.isNativeCode(entry.getName())) {
                    files.put("lib/native/" + library.get(), read(zip, entry));
                }
            }
        }
        return rest.toByteArray();
    }

    private static byte[] read(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            return in.readAllBytes();
        }
    }

    /** Links, as among the licences, become copies. */
    void addRuntime(Path runtime) throws IOException {
        try (Stream<Path> paths = Files.walk(runtime)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                files.put(
                        "runtime/" + runtime.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        }
    }

    /** Writes the files into a folder of the archive's name. Nothing of the machine or the day goes into it. */
    void writeTo(Path archive) throws IOException {
        String folder = String.valueOf(archive.getFileName()).replaceFirst("\\.zip$", "/");
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(archive)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipArchiveEntry entry = new ZipArchiveEntry(folder + file.getKey());
                entry.setTime(time);
                boolean isProgram = file.getKey().matches("(runtime/)?bin/.*|runtime/lib/(jexec|jspawnhelper)");
                entry.setUnixMode(UnixStat.FILE_FLAG | (isProgram ? 0755 : 0644));
                out.putArchiveEntry(entry);
                out.write(file.getValue());
                out.closeArchiveEntry();
            }
        }
    }
}
