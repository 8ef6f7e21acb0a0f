package io.unbundle.internal;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UsageException;
import java.util.function.Supplier;

/** Runs some work on Unity data, and says what its failure means to the caller. */
public final class Attempt {
    /** Work that may throw a checked exception, as writing a file does. */
    @FunctionalInterface
    public interface Work<E extends Exception> {
        void run() throws E;
    }

    private Attempt() {}

    /** Names a place in a failure that names none yet. */
    public static <T> T at(String place, Supplier<T> work) {
        try {
            return work.get();
        } catch (UnbundleException e) {
            throw e.at(place);
        }
    }

    /** Does the same for work that gives nothing, and may throw an exception of its own. */
    public static <E extends Exception> void run(String place, Work<E> work) throws E {
        try {
            work.run();
        } catch (UnbundleException e) {
            throw e.at(place);
        }
    }

    /** Gives a fallback for data that cannot be read, where that is an answer or is reported elsewhere. */
    public static <T> T orElse(Supplier<T> read, T fallback) {
        try {
            return read.get();
        } catch (UnbundleException unreadable) {
            return fallback;
        }
    }

    /** Reads a file that the user gave, whose damage is no fault of the build. */
    public static <T> T onUsersFile(Supplier<T> read) {
        try {
            return read.get();
        } catch (CorruptDataException e) {
            throw new UsageException(e.reason(), e);
        }
    }
}
