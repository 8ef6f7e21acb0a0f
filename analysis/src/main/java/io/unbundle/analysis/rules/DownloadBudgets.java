package io.unbundle.analysis.rules;

import io.unbundle.analysis.facts.BuildFacts;
import io.unbundle.analysis.facts.OpenFacts;
import io.unbundle.analysis.facts.Patch;
import io.unbundle.analysis.size.Sizes;
import io.unbundle.error.UsageException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Limits on the download bytes of parts of a build, on their growth, and on the patch. */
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

    void find(Inspection inspection, @Nullable BuildFacts previous) {
        OpenFacts now = OpenFacts.of(inspection.build, inspection::graph);
        if (inspection.checks(Rule.TOTAL_SIZE)) {
            sizes.forEach((scope, most) -> {
                long size = sum(inspection.requireAny(scope.downloadsIn(now), scope));
                inspection.budget(Rule.TOTAL_SIZE, scope.toString(), "", size, "bytes", most);
            });
        }
        if (previous != null && inspection.checks(Rule.GROWTH, Rule.PATCH_SIZE)) {
            BuildFacts comparable = previous.comparable(now);
            if (inspection.checks(Rule.GROWTH)) {
                growths.forEach((scope, most) -> {
                    inspection.requireAny(scope.downloadsIn(now), scope);
                    long before = sum(scope.downloadsIn(previous));
                    long grown = sum(scope.downloadsIn(comparable)) - before;
                    String unit = String.format(Locale.ROOT, "bytes more than the previous %,d", before);
                    inspection.budget(Rule.GROWTH, scope.toString(), "", grown, unit, most.applyAsLong(before));
                });
            }
            if (inspection.checks(Rule.PATCH_SIZE)) {
                Patch patch = Patch.between(previous, comparable, inspection.build);
                int count = patch.files().size();
                String unit =
                        String.format(Locale.ROOT, "bytes in %,d new or changed file%s", count, count == 1 ? "" : "s");
                inspection.budget(Rule.PATCH_SIZE, Inspection.BUILD, "", patch.size(), unit);
            }
            previous.problems().forEach(inspection.build::report);
        }
    }

    private static long sum(List<Long> bytes) {
        return bytes.stream().mapToLong(Long::longValue).sum();
    }
}
