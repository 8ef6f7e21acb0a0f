package io.unbundle.analysis.variants;

import io.unbundle.shader.ShaderVariant;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The running totals of a group of variants. It keeps nothing of the shaders but their programs' hashes. */
final class VariantTotals {
    int variants;
    long savedBytes;
    private int shaders;
    private long bytes;
    private long[] programs = new long[2];
    private int programCount;

    /** The stored entry that was seen last, and how many of the variants that share it are in this group. */
    private long entry = -1;

    private int sharers;

    /**
     * Totals the variants of one shader by the groups that each is in.
     *
     * @param groupsOf gives a variant's groups, each once
     */
    static <K> Map<K, VariantTotals> by(List<ShaderVariant> variants, Function<ShaderVariant, Collection<K>> groupsOf) {
        ShaderVariant[] sorted = variants.toArray(ShaderVariant[]::new);
        Arrays.sort(sorted, (some, other) -> Long.compare(entryOf(some), entryOf(other)));
        Map<K, VariantTotals> tallies = new HashMap<>();
        int end = 0;
        for (int start = 0; start < sorted.length; start = end) {
            while (end < sorted.length && entryOf(sorted[end]) == entryOf(sorted[start])) {
                end++;
            }
            for (int i = start; i < end; i++) {
                for (K group : groupsOf.apply(sorted[i])) {
                    tallies.computeIfAbsent(group, key -> new VariantTotals()).add(sorted[i], end - start);
                }
            }
        }
        return tallies;
    }

    private static long entryOf(ShaderVariant variant) {
        return (long) variant.platform().id() << 32 | Integer.toUnsignedLong(variant.entry());
    }

    /** Variants that share an entry arrive together. The entry is freed only if all of them go. */
    private void add(ShaderVariant variant, int allSharers) {
        int size = variant.codeSize();
        if (variants++ == 0 || entryOf(variant) != entry) {
            entry = entryOf(variant);
            sharers = 0;
            bytes += size;
            if (size > 0) {
                addProgram(variant.codeHash());
            }
        }
        if (++sharers == allSharers) {
            savedBytes += size;
        }
    }

    /** Adds the totals of another shader. */
    void add(VariantTotals other) {
        shaders++;
        variants += other.variants;
        bytes += other.bytes;
        savedBytes += other.savedBytes;
        for (int i = 0; i < other.programCount; i++) {
            addProgram(other.programs[i]);
        }
    }

    private void addProgram(long hash) {
        if (programCount == programs.length) {
            programs = Arrays.copyOf(programs, 2 * programCount);
        }
        programs[programCount++] = hash;
    }

    Cost toCost(String name) {
        return new Cost(name, shaders, variants, uniquePrograms(), bytes);
    }

    private int uniquePrograms() {
        Arrays.sort(programs, 0, programCount);
        int unique = 0;
        for (int i = 0; i < programCount; i++) {
            unique += i == 0 || programs[i] != programs[i - 1] ? 1 : 0;
        }
        return unique;
    }
}
