package io.unbundle.analysis.page;

import io.unbundle.Problem;
import io.unbundle.error.Remedy;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** How a page words failures: by what names it calls remedies, and what it then does to the whole text. */
public record Wording(Function<Remedy, String> names, UnaryOperator<String> change) {
    public static final Wording PLAIN = new Wording(Remedy::apiName, UnaryOperator.identity());

    public String of(String reason, Remedy remedy) {
        return change.apply(remedy.explain(reason, names));
    }

    /** Returns the advice to use a setting, without a reason before it. */
    String adviceOf(Remedy remedy) {
        return change.apply(remedy.advice(names));
    }

    public String of(Problem problem) {
        return of(problem.reason(), problem.remedy());
    }
}
