package io.unbundle.fuzz;

import io.unbundle.error.UnbundleException;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;

/**
 * A sound input, and the code that reads it or anything that is put in its place.
 *
 * @param name names it in failures
 * @param bytes the input
 * @param reader reaches everything that can be made of an input
 * @param knowsItsLength whether the format lets a reader notice every truncation
 * @param object the object whose bytes the input is, if it is one
 */
public record Seed(String name, byte[] bytes, Reader reader, boolean knowsItsLength, Optional<Asset> object) {
    /** Reads an input to the end. It throws an UnbundleException if any part was refused. */
    @FunctionalInterface
    public interface Reader {
        void read(byte[] input) throws IOException;
    }

    /** Returns a seed that may still be sound when it is cut short. */
    public static Seed of(String name, byte[] bytes, Reader reader) {
        return new Seed(name, bytes, reader, false, Optional.empty());
    }

    /** Returns a seed that must be refused when it is cut short. */
    public static Seed whole(String name, byte[] bytes, Reader reader) {
        return new Seed(name, bytes, reader, true, Optional.empty());
    }

    /** Returns the refusal of an input, if any. Whatever this throws is a fault. */
    Optional<UnbundleException> read(byte[] input) {
        try {
            reader.read(input);
            return Optional.empty();
        } catch (UnbundleException refusal) {
            return Optional.of(refusal);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
