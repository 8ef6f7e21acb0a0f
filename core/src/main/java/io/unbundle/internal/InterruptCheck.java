package io.unbundle.internal;

import java.util.concurrent.CancellationException;

/** Ends the work of an interrupted thread, with an exception that nothing takes for a fault of a file. */
public final class InterruptCheck {
    private InterruptCheck() {}

    /** Throws if this thread has been interrupted, and leaves its flag set. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw interrupted();
        }
    }

    /** Returns the failure for a wait that was interrupted, and sets the flag again. */
    public static CancellationException interrupted() {
        Thread.currentThread().interrupt();
        return new CancellationException("the thread was interrupted");
    }
}
