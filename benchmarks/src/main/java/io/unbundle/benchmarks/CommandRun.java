package io.unbundle.benchmarks;

import io.unbundle.cli.Main;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command as a process of its own, with a capped heap and 256 file descriptors. It needs a Unix shell. */
record CommandRun(double seconds, long lines, int status) {
    static CommandRun of(int heapMegabytes, List<?> arguments) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = start(
                heapMegabytes,
                Stream.concat(arguments.stream(), Stream.of("--json")).toList());
        long lines = countLines(process.getInputStream());
        int status = process.waitFor();
        return new CommandRun((System.nanoTime() - start) / 1e9, lines, status);
    }

    static Process start(int heapMegabytes, List<?> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                "sh",
                "-c",
                "ulimit -n 256 && exec \"$@\"",
                "sh",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heapMegabytes + "m",
                "-XX:+UseParallelGC",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        arguments.forEach(argument -> command.add(argument.toString()));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private static long countLines(InputStream output) throws IOException {
        long lines = 0;
        byte[] buffer = new byte[1 << 16];
        for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
            for (int i = 0; i < count; i++) {
                lines += buffer[i] == '\n' ? 1 : 0;
            }
        }
        return lines;
    }
}
