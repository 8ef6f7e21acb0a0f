package io.unbundle.scan;

import io.unbundle.error.UnbundleException;
import io.unbundle.internal.InterruptCheck;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Supplier;

/** Takes failures that must not hide the rest of a build. */
@FunctionalInterface
public interface Reporter {
    /** For a first look at a file that is read again, and reported, when it is needed. */
    Reporter SILENT = (location, failure) -> {};

    /** Records a failure at a place, unless it names a closer one itself. */
    void report(String location, Exception failure);

    /** Runs some reading, and reports it if the data or the file system fails. An interrupt is no fault of a file. */
    default <T> Optional<T> attempt(Supplier<String> location, Supplier<T> read) {
        InterruptCheck.check();
        try {
            return Optional.ofNullable(read.get());
        } catch (UnbundleException | UncheckedIOException e) {
            InterruptCheck.check();
            report(location.get(), e);
        }
        return Optional.empty();
    }
}
