package io.unbundle.analysis.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The text files that are packed with this module. */
public final class PackedText {
    private PackedText() {}

    /** Reads a file that lies beside a class, with the line ends of Unix whatever the checkout had. */
    public static String text(Class<?> beside, String name) {
        return text(path -> beside.getResourceAsStream(path), name);
    }

    /** Reads a file of another module, which only that module's own code can open. */
    public static String text(Function<String, @Nullable InputStream> opener, String name) {
        try (InputStream in = Objects.requireNonNull(opener.apply(name), name + " is not packed")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
