package io.unbundle.analysis.rules;

import io.unbundle.Build;
import io.unbundle.analysis.size.Sizes;
import io.unbundle.error.UsageException;
import io.unbundle.internal.Lazy;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Limits on the download bytes of parts of a build, and on their growth. */
final class DownloadBudgets {
    private static final Pattern PERCENT = Pattern.compile("(\\d{1,6}(?:\\.\\d{1,2})?) ?%");

    private final Map<Scope, Long> sizes = new LinkedHashMap<>();

    /** Each gives the growth that is allowed from a previous size. */
    private final Map<Scope, LongUnaryOperator> growths = new LinkedHashMap<>();

    void limitSize(Scope scope, long bytes) {
        sizes.put(scope, bytes);
    }

    void limitGrowth(Scope scope, String limit) {
        Matcher percent = PERCENT.matcher(limit.strip());
        if (percent.matches()) {
            BigDecimal part = new BigDecimal(percent.group(1)).movePointLeft(2);
            growths.put(
                    scope, before -> part.multiply(BigDecimal.valueOf(before)).longValue());
        } else if (limit.contains("%")) {
            throw new UsageException("'" + limit + "' is no percentage such as 5% or 2.5%");
        } else {
            long bytes = Sizes.parse(limit);
            growths.put(scope, before -> bytes);
        }
    }

    boolean limitsGrowth() {
        return !growths.isEmpty();
    }

    Stream<Scope> scopes() {
        return Stream.concat(sizes.keySet().stream(), growths.keySet().stream());
    }

    void find(Inspection inspection, @Nullable Build previous) {
        Lazy<List<Sizes.Group>> roots =
                new Lazy<>(() -> Sizes.of(inspection.graph()).by(Sizes.By.ROOT));
        ToLongFunction<Scope> sizeOf =
                scope -> sum(inspection.requireAny(scope.downloadsIn(inspection.build, roots), scope));
        if (inspection.checks(Rule.TOTAL_SIZE)) {
            sizes.forEach((scope, most) ->
                    inspection.budget(Rule.TOTAL_SIZE, scope.toString(), "", sizeOf.applyAsLong(scope), "bytes", most));
        }
        if (inspection.checks(Rule.GROWTH) && previous != null) {
            Lazy<List<Sizes.Group>> oldRoots =
                    new Lazy<>(() -> Sizes.of(previous).by(Sizes.By.ROOT));
            growths.forEach((scope, most) -> {
                long before = sum(scope.downloadsIn(previous, oldRoots));
                long grown = sizeOf.applyAsLong(scope) - before;
                String unit = String.format(Locale.ROOT, "bytes more than the previous %,d", before);
                inspection.budget(Rule.GROWTH, scope.toString(), "", grown, unit, most.applyAsLong(before));
            });
            previous.problems().forEach(inspection.build::report);
        }
    }

    private static long sum(List<Long> bytes) {
        return bytes.stream().mapToLong(Long::longValue).sum();
    }
}
