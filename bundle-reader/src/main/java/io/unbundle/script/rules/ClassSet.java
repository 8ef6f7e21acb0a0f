package io.unbundle.script.rules;

import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnsupportedFormatException;
import org.jspecify.annotations.Nullable;

/** The C# classes of one player, however they were compiled. An implementation need not be thread safe. */
public interface ClassSet {
    /** Returns a class, or null if the player lacks it. */
    @Nullable
    Definition find(TypeName type);

    /** Says why {@link #find} gave nothing. */
    String whyMissing(TypeName type);

    /** Returns a class that a layout cannot do without. */
    default Definition get(TypeName type) {
        Definition found = find(type);
        if (found == null) {
            throw new UnsupportedFormatException(whyMissing(type)).as(ProblemKind.NO_LAYOUT);
        }
        return found;
    }
}
