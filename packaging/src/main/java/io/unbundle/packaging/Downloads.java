package io.unbundle.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/** Writes an archive for the running JDK's platform, and one for that of each other JDK. */
public final class Downloads {
    private static final long MOST_BYTES = 60_000_000;

    private Downloads() {}

    /** Takes the command's jar, its archive, the folder to write into, and the other JDKs with commas between. */
    public static void main(String[] args) throws IOException {
        List<Jdk> jdks = new ArrayList<>(List.of(Jdk.at(Path.of(System.getProperty("java.home")))));
        for (String home : args[3].split(",", -1)) {
            if (!home.isEmpty()) {
                Jdk jdk = Jdk.at(Path.of(home));
                jdks.removeIf(other -> other.platform().equals(jdk.platform()));
                jdks.add(jdk);
            }
        }
        String modules = Jdk.modulesOf(Path.of(args[0]));
        for (Jdk jdk : jdks) {
            Path archive = write(modules, Path.of(args[1]), jdk, Path.of(args[2]));
            if (Files.size(archive) > MOST_BYTES) {
                throw new IOException(archive + " has " + Files.size(archive) + " bytes, more than " + MOST_BYTES);
            }
            System.out.println("Wrote " + archive);
        }
    }

    private static Path write(String modules, Path command, Jdk jdk, Path folder) throws IOException {
        PlatformArchive archive = new PlatformArchive(jdk.platform());
        archive.addCommand(command);
        Path scratch = Files.createTempDirectory(folder, "jlink-");
        try {
            jdk.link(modules, scratch.resolve("runtime"));
            archive.addRuntime(scratch.resolve("runtime"));
        } finally {
            PathUtils.delete(scratch, StandardDeleteOption.OVERRIDE_READ_ONLY);
        }
        Path file = folder.resolve(
                String.valueOf(command.getFileName()).replaceFirst("\\.zip$", "-" + jdk.platform() + ".zip"));
        archive.writeTo(file);
        return file;
    }
}
