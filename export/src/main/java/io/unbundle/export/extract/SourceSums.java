package io.unbundle.export.extract;

import io.unbundle.export.output.Checksum;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.Lazy;
import io.unbundle.io.ByteSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Sums up each file or part of one once. Safe to share between threads. */
final class SourceSums {
    private final Map<ByteSource, Lazy<Long>> sums = new ConcurrentHashMap<>();

    long of(ByteSource bytes) {
        return sums.computeIfAbsent(
                        bytes,
                        same -> new Lazy<>(() -> {
                            Checksum sum = new Checksum();
                            ByteArrays.feed(bytes, sum);
                            return sum.value();
                        }))
                .get();
    }

    long withName(List<ByteSource> parts, String name) {
        Checksum sum = new Checksum();
        parts.forEach(part -> sum.add(of(part)));
        sum.add(name);
        return sum.value();
    }

    boolean has(ByteSource bytes) {
        return sums.containsKey(bytes);
    }
}
