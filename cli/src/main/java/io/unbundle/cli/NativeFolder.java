package io.unbundle.cli;

import java.io.File;
import java.io.IOException;

/**
 * Where libraries unpack their native code. That is the temporary folder, which hardened systems mount noexec. The
 * choice is one for the whole process, so it is the command's and not the library's to make.
 */
final class NativeFolder {
    private static final String TEMPORARY = "java.io.tmpdir";

    private NativeFolder() {}

    /** Turns to the user's cache folder if no program can run from the temporary one. */
    static void choose(Console console) {
        if (runsPrograms(new File(System.getProperty(TEMPORARY)))) {
            return;
        }
        String caches = console.variable("XDG_CACHE_HOME");
        String home = console.variable("HOME").isEmpty() ? System.getProperty("user.home") : console.variable("HOME");
        File cache = caches.isEmpty() ? new File(home, ".cache/unbundle") : new File(caches, "unbundle");
        if (cache.isAbsolute() && (cache.mkdirs() || cache.isDirectory()) && runsPrograms(cache)) {
            System.setProperty(TEMPORARY, cache.getPath());
            System.setProperty("ZstdTempFolder", cache.getPath());
        }
    }

    /** Every start pays for this, and a random name would cost far more than the rest. */
    private static boolean runsPrograms(File folder) {
        File probe = new File(folder, ".unbundle-" + System.nanoTime());
        try {
            boolean made = probe.createNewFile();
            boolean runs = made && probe.setExecutable(true) && probe.canExecute();
            return made && probe.delete() && runs;
        } catch (IOException e) {
            return false;
        }
    }
}
