package io.unbundle.error;

import org.jspecify.annotations.Nullable;

/**
 * The library refuses what it was asked for: an unknown name, a value that does not fit its field, an edit that would
 * break the game. Its message is meant for whoever asked. A plain {@link IllegalArgumentException} is a bug in the
 * calling code.
 */
public class UsageException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** The cause in words. */
    private final String reason;

    /** The setting that would help. */
    private final Remedy remedy;

    /** Creates the exception from a cause in words. */
    public UsageException(String reason) {
        this(reason, Remedy.NONE, null);
    }

    /** Creates the exception from a cause in words and the setting that would get past it. */
    public UsageException(String reason, Remedy remedy) {
        this(reason, remedy, null);
    }

    /** Creates the exception from a cause in words and the failure that revealed it, whose remedy it keeps. */
    public UsageException(String reason, Throwable cause) {
        this(reason, Remedy.of(cause), cause);
    }

    private UsageException(String reason, Remedy remedy, @Nullable Throwable cause) {
        super(remedy.explain(reason, Remedy::apiName), cause);
        this.reason = reason;
        this.remedy = remedy;
    }

    /** Returns the cause without the remedy. */
    public final String reason() {
        return reason;
    }

    /** Returns the setting that would get past it. */
    public final Remedy remedy() {
        return remedy;
    }

    /** Returns this refusal with a file or an object named before its reason. */
    public final UsageException at(Object place) {
        return new UsageException(place + ": " + reason, this);
    }
}
