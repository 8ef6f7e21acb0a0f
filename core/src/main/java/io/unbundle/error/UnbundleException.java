package io.unbundle.error;

import org.jspecify.annotations.Nullable;

/**
 * Why some input could not be read. The message is one line: the place, where known, the cause, and any remedy.
 *
 * <p>Failures of the file system are not of this family. They are {@link java.io.UncheckedIOException}s.
 */
public abstract sealed class UnbundleException extends RuntimeException
        permits NotUnityException, CorruptDataException, UnsupportedFormatException, LimitExceededException {
    private static final long serialVersionUID = 1L;

    /** The file and object, or empty until a caller that knows them has said so. */
    private String location = "";

    /** The cause in words. */
    private final String reason;

    /** What went wrong. */
    private ProblemKind kind;

    /** The setting that may help. */
    private Remedy remedy;

    UnbundleException(ProblemKind kind, String reason, @Nullable Throwable cause) {
        super(cause);
        this.kind = cause instanceof UnbundleException known && known.getClass() == getClass() ? known.kind : kind;
        this.reason = reason;
        remedy = Remedy.of(cause);
    }

    /** Returns the file and object that failed, or an empty string for bytes that came from no file. */
    public final String location() {
        return location;
    }

    /** Returns the cause without the location and the remedy. */
    public final String reason() {
        return reason;
    }

    /** Returns what went wrong. */
    public final ProblemKind kind() {
        return kind;
    }

    /** Returns the setting that may get past it. */
    public final Remedy remedy() {
        return remedy;
    }

    /** Returns this failure with a closer kind than that of its class. */
    public final UnbundleException as(ProblemKind closer) {
        return copy(location, closer, remedy);
    }

    /** Returns this failure with a remedy. */
    public final UnbundleException with(Remedy help) {
        return copy(location, kind, help);
    }

    /** Returns this failure with its place named. The first place given is the closest, and stays. */
    public final UnbundleException at(String place) {
        return location.isEmpty() ? copy(place, kind, remedy) : this;
    }

    /** One damaged tree or block can fail many objects, so a failure never changes. */
    private UnbundleException copy(String place, ProblemKind newKind, Remedy newRemedy) {
        UnbundleException copy = copy();
        copy.location = place;
        copy.kind = newKind;
        copy.remedy = newRemedy;
        return copy;
    }

    abstract UnbundleException copy();

    @Override
    public final String getMessage() {
        return remedy.explain(location.isEmpty() ? reason : location + ": " + reason, Remedy::apiName);
    }
}
