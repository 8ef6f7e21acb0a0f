package io.unbundle.edit.draft;

import io.unbundle.Problem;
import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;

/**
 * What stands in the way of an edit, unless that is forced.
 *
 * @param remedy a safer way past it than forcing, if there is one
 */
public record Obstacle(String reason, Remedy remedy) {
    public Obstacle(String reason) {
        this(reason, Remedy.NONE);
    }

    /** Describes a file that could not be searched for something. */
    public static Obstacle unsearched(String sought, Problem gap) {
        return new Obstacle("not all files could be searched for " + sought + ": " + gap.withoutRemedy(), gap.remedy());
    }

    /** Returns the refusal, which begins with what becomes of the edit, such as "nothing is removed". */
    public UsageException refusal(String outcome) {
        return remedy == Remedy.NONE
                ? new UsageException(outcome + ": " + reason, Remedy.FORCE)
                : new UsageException(outcome + " (unless forced): " + reason, remedy);
    }
}
