package io.unbundle.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads a resource that lists some of Unity's ids. */
public final class IdTable {
    private IdTable() {}

    /** Returns each line's last column by all that stands before it, and closes the stream. */
    public static Map<String, String> read(InputStream resource) {
        try (resource) {
            return new String(resource.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .collect(Collectors.toUnmodifiableMap(
                            line -> line.substring(0, line.lastIndexOf('\t')),
                            line -> line.substring(line.lastIndexOf('\t') + 1)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
