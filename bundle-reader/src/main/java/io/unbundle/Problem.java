package io.unbundle;

import io.unbundle.error.ProblemKind;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UsageException;
import io.unbundle.internal.IoErrors;
import java.util.function.Function;

/**
 * Something in a build that could not be read. Both texts can hold names from the files, unescaped.
 *
 * @param location the file, and the object where there is one
 * @param reason the cause in words
 * @param kind the cause for a program
 * @param remedy the setting that may get past it
 */
public record Problem(String location, String reason, ProblemKind kind, Remedy remedy) implements Comparable<Problem> {
    /** Creates a problem that only its words describe. */
    public Problem(String location, String reason) {
        this(location, reason, ProblemKind.OTHER);
    }

    /** Creates a problem that no setting gets past. */
    public Problem(String location, String reason, ProblemKind kind) {
        this(location, reason, kind, Remedy.NONE);
    }

    /** Describes a failure of the data or the file system, or a refusal. The location serves if it names none. */
    public static Problem of(String location, Exception failure) {
        if (failure instanceof UnbundleException known) {
            String closest = known.location().isEmpty() ? location : known.location();
            return new Problem(closest, known.reason(), known.kind(), known.remedy());
        }
        return failure instanceof UsageException refusal
                ? new Problem(location, refusal.reason(), ProblemKind.OTHER, refusal.remedy())
                : new Problem(location, IoErrors.describe(failure), ProblemKind.FILE_SYSTEM, Remedy.of(failure));
    }

    /** Returns the same problem at another location. */
    public Problem at(String place) {
        return new Problem(place, reason, kind, remedy);
    }

    /** Returns a key that is equal for problems of one cause: those that have the same kind and remedy. */
    public String cause() {
        // These reasons hold no names or numbers, or else nothing but the reason is known.
        return kind == ProblemKind.NOT_UNITY || kind == ProblemKind.OTHER ? reason : kind + " " + remedy;
    }

    /** Returns the reason and the advice for its remedy, which a function names, such as {@link Remedy#apiName}. */
    public String explain(Function<Remedy, String> names) {
        return remedy.explain(reason, names);
    }

    /** Returns the location, if it has one, and what {@link #explain} gives. */
    public String toString(Function<Remedy, String> names) {
        return remedy.explain(withoutRemedy(), names);
    }

    /** Returns the location, if it has one, and the reason. This is how another message quotes the problem. */
    public String withoutRemedy() {
        return location.isEmpty() ? reason : location + ": " + reason;
    }

    @Override
    public int compareTo(Problem other) {
        int order = location.compareTo(other.location);
        return order != 0 ? order : reason.compareTo(other.reason);
    }

    @Override
    public String toString() {
        return toString(Remedy::apiName);
    }
}
