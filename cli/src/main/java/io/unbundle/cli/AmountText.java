package io.unbundle.cli;

import java.util.List;
import java.util.Locale;

/** Writes sizes and counts for people. */
final class AmountText {
    private static final List<String> UNITS = List.of("kB", "MB", "GB", "TB");
    private static final int STEP = 1000;

    private AmountText() {}

    /** Returns a size such as {@code 632 B} or {@code 16.6 kB}, where a kB is 1000 bytes. */
    static String bytes(long size) {
        if (Math.abs(size) < STEP) {
            return size + " B";
        }
        int unit = 0;
        double tenths = Math.abs(size) * 10.0 / STEP;
        for (; Math.round(tenths) >= 10 * STEP && unit < UNITS.size() - 1; unit++) {
            tenths /= STEP;
        }
        long rounded = Math.round(tenths);
        return (size < 0 ? "-" : "") + rounded / 10 + "." + rounded % 10 + " " + UNITS.get(unit);
    }

    /** Returns a difference of sizes, with its sign. */
    static String change(long bytes) {
        return (bytes > 0 ? "+" : "") + bytes(bytes);
    }

    /** Returns a count such as {@code 1 bundle}, {@code 2 matches} or {@code 1,200 copies}. */
    static String count(long number, String noun) {
        String plural = noun.replaceFirst("(?<=[^aeiou])y$", "ie").replaceFirst("(ch|sh|s)$", "$1e") + "s";
        return String.format(Locale.ROOT, "%,d %s", number, number == 1 ? noun : plural);
    }
}
