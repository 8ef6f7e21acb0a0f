package io.unbundle.benchmarks;

import static io.unbundle.benchmarks.Benchmarks.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Prints each command's {@link SerialShare}, through the launcher, since that chooses the collector. It needs Linux. */
record CoreTrials(Path launcher, Path tinyBuild) {
    private static final List<String> COMMANDS = List.of(
            "info --crc",
            "ls",
            "ls --json",
            "tree --json",
            "grep Player",
            "dump --json",
            "deps",
            "shaders --variants",
            "shaders --code -o OUT",
            "size --by root",
            "why --type Texture2D",
            "dupes",
            "check",
            "index -o OUT",
            "report -o OUT",
            "unpack -o OUT",
            "extract -o OUT",
            "project -o OUT",
            "repack --compression lz4 -o OUT");

    void run(List<Path> paths) throws IOException, InterruptedException {
        System.out.println(text(
                "  %-34s%10s%8s%10s%10s",
                "With " + SerialShare.THREADS + " threads", "processor", "serial", "8 cores", "32 cores"));
        // The first start makes the launcher's archive of classes.
        measure("ls", List.of(tinyBuild));
        for (String command : COMMANDS) {
            SerialShare startUp = measure(command, List.of(tinyBuild));
            SerialShare whole = measure(command, paths);
            double share = whole.after(startUp);
            System.out.println(text(
                    "  %-34s%8.1f s%7.0f%%%9.1fx%9.1fx",
                    command,
                    whole.total() - startUp.total(),
                    100 * share,
                    SerialShare.speedUp(share, 8),
                    SerialShare.speedUp(share, 32)));
        }
    }

    private SerialShare measure(String command, List<Path> paths) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("unbundle-cores");
        List<String> words = new ArrayList<>(List.of(launcher.toString()));
        Stream.of(command.split(" ", -1))
                .forEach(word ->
                        words.add(word.equals("OUT") ? folder.resolve("output").toString() : word));
        paths.forEach(path -> words.add(path.toString()));
        try {
            return SerialShare.of(words);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }
}
