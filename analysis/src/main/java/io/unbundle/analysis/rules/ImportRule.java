package io.unbundle.analysis.rules;

import io.unbundle.error.UsageException;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;

/**
 * Which import mistakes some textures, meshes or sounds must not have. Where several rules name a mistake for an
 * object, the last one holds, so exceptions go after the general rule. The methods return this rule.
 */
public final class ImportRule {
    final Scope scope;
    /** Whether each mistake that it names is forbidden. */
    final Map<Rule, Boolean> mistakes = new EnumMap<>(Rule.class);

    long largerThan = -1;

    /** Creates a rule for the objects in a scope, which asks nothing of them yet. */
    public ImportRule(Scope scope) {
        this.scope = scope;
    }

    /**
     * Forbids some of the {@link Rule#importMistakes}.
     *
     * @throws IllegalArgumentException if one is another rule
     */
    public ImportRule forbid(Collection<Rule> some) {
        return set(some, true);
    }

    /** Allows some mistakes, whatever an earlier rule says. It fails as {@link #forbid} does. */
    public ImportRule allow(Collection<Rule> some) {
        return set(some, false);
    }

    /** Leaves out the objects of up to so many pixels on a texture's longer side, vertices, or seconds of sound. */
    public ImportRule largerThan(long extent) {
        largerThan = extent;
        return this;
    }

    private ImportRule set(Collection<Rule> some, boolean forbidden) {
        for (Rule rule : some) {
            if (!Rule.importMistakes().contains(rule)) {
                throw new UsageException(rule + " is no import mistake; those are " + Rule.importMistakes());
            }
            mistakes.put(rule, forbidden);
        }
        return this;
    }
}
