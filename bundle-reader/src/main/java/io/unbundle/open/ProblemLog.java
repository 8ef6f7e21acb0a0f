package io.unbundle.open;

import io.unbundle.Problem;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.Remedy;
import io.unbundle.internal.InterruptCheck;
import io.unbundle.internal.TableQuota;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The problems of a build, sorted. A small file can hold millions of bad objects, so only the first in that order are
 * kept, which are the same whatever the threads did.
 */
final class ProblemLog {
    private static final int SHARE_OF_TABLES = 8;

    private final TreeSet<Problem> kept = new TreeSet<>();
    private long room;
    private @Nullable Problem firstLeftOut;

    ProblemLog(Limits limits) {
        room = limits.get(Limit.TABLE_BYTES) / SHARE_OF_TABLES;
    }

    synchronized void add(Problem problem) {
        // What fails on an interrupted thread is no fault of a file.
        InterruptCheck.check();
        if ((firstLeftOut == null || problem.compareTo(firstLeftOut) < 0) && kept.add(problem)) {
            room -= memoryOf(problem);
        }
        while (room < 0) {
            firstLeftOut = kept.last();
            kept.remove(firstLeftOut);
            room += memoryOf(firstLeftOut);
        }
    }

    synchronized List<Problem> list() {
        List<Problem> all = new ArrayList<>(kept);
        if (firstLeftOut != null) {
            all.add(new Problem(
                    firstLeftOut.location(),
                    firstLeftOut.reason() + "; any problems after this one are left out, as they pass a limit",
                    ProblemKind.OVER_LIMIT,
                    Remedy.TABLE_BYTES));
        }
        return List.copyOf(all);
    }

    private static long memoryOf(Problem problem) {
        return TableQuota.ofRow(problem.location()) + TableQuota.ofRow(problem.reason());
    }
}
