package io.unbundle.storage;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A piece of work for a {@link Pipeline}.
 *
 * @param weight what it costs to hold its result, as far as that is known before any of its bytes are read
 * @param lane shared by tasks that would wait for each other, as those on one LZMA block do
 */
public record Task<R>(
        Function<Admission, R> work, long weight, @Nullable Object lane) {
    /** Lets heavy work start once there is room for it. */
    public interface Admission {
        /** Waits until some bytes fit beside those of other tasks, and holds them until the result has been taken. */
        void await(long bytes);
    }
}
