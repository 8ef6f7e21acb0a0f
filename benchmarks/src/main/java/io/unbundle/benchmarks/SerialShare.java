package io.unbundle.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How much of a command's work no further core would speed up. It runs with many threads while Linux is asked which of
 * them could run. Work counts as serial while only one could, and so does all that the calling thread does. The
 * compilers' threads do not count.
 *
 * @param serial processor seconds of such work
 * @param total processor seconds of all the program's threads and the collector's
 */
record SerialShare(double serial, double total) {
    static final int THREADS = 32;
    private static final int MILLIS_BETWEEN_LOOKS = 5;
    private static final Pattern OF_THE_PROGRAM = Pattern.compile("java|unbundle.*|pool-.*|GC Thread.*|VM Thread");

    /** Runs a command line that starts with the launcher. */
    static SerialShare of(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(Stream.concat(command.stream(), Stream.of("--threads", "" + THREADS))
                        .toList())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        Map<Path, Long> before = new HashMap<>();
        long serial = 0;
        long total = 0;
        while (!process.waitFor(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS)) {
            long byCaller = 0;
            long byAll = 0;
            int running = 0;
            for (Look thread : look(process)) {
                long nanos = thread.nanos - before.getOrDefault(thread.folder, 0L);
                before.put(thread.folder, thread.nanos);
                byAll += nanos;
                byCaller += thread.name.equals("java") ? nanos : 0;
                running += thread.couldRun ? 1 : 0;
            }
            serial += running > 1 ? byCaller : byAll;
            total += byAll;
        }
        return new SerialShare(serial / 1e9, total / 1e9);
    }

    private record Look(Path folder, String name, boolean couldRun, long nanos) {}

    private static List<Look> look(Process process) {
        List<Look> threads = new ArrayList<>();
        File[] folders = new File("/proc/" + process.pid() + "/task").listFiles();
        for (File folder : folders == null ? new File[0] : folders) {
            try {
                String status = Files.readString(folder.toPath().resolve("stat"));
                int nameEnd = status.lastIndexOf(')');
                String name = status.substring(status.indexOf('(') + 1, nameEnd);
                if (OF_THE_PROGRAM.matcher(name).matches()) {
                    String times = Files.readString(folder.toPath().resolve("schedstat"));
                    long nanos = Long.parseLong(times, 0, times.indexOf(' '), 10);
                    threads.add(new Look(folder.toPath(), name, status.charAt(nameEnd + 2) == 'R', nanos));
                }
            } catch (IOException ended) {
                // Its last few milliseconds are lost.
            }
        }
        return threads;
    }

    /** Leaves out the start-up, given as a run on a tiny build. */
    double after(SerialShare startUp) {
        return Math.max(0, serial - startUp.serial) / (total - startUp.total);
    }

    /** Returns the speed-up over one core that a serial share allows, by Amdahl's law. */
    static double speedUp(double share, int cores) {
        return 1 / (share + (1 - share) / cores);
    }
}
