package io.unbundle.analysis.size;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Select;
import io.unbundle.analysis.grouping.FormatNames;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.references.Root;
import io.unbundle.error.UsageException;
import io.unbundle.internal.Lazy;
import io.unbundle.serialized.Asset;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells what the bytes of a build are spent on. Every grouping adds up to the same totals. What cannot be read joins
 * the build's problems. Threads may share it.
 *
 * <p>A bundle's download size is divided among its objects by their stored bytes: their size, shrunk as much as the
 * compressed blocks that they lie in. That is exact for a bundle, and an estimate for anything smaller. Files that hold
 * no objects are groups too, so that the download sizes add up to {@link Build#downloadSize}.
 */
public final class Sizes {

    /** Three decimals are refused, since many write a thousand as 1.000. */
    private static final Pattern SIZE = Pattern.compile("(\\d{1,15}(?:\\.\\d{1,2})?) ?(?:([kmg])(i?)b|b)?");

    private final Build build;
    private final Lazy<RootCharges> charges;
    private final ObjectSizes sizes;
    private final Predicate<Asset> filter;

    /** What objects are grouped by. A key in parentheses stands for those that have no such thing. */
    public enum By {
        /** Objects are grouped by their class. */
        TYPE,
        /** Objects are grouped by the source of their bundle, and each other file stands alone. */
        BUNDLE,
        /** Objects are grouped by the folder of their {@link #ROOT}. */
        FOLDER,
        /** Textures are grouped by their pixel format, and sounds by their compression. */
        FORMAT,
        /**
         * Objects are grouped by the path of the asset or scene that they are part of, or else of the nearest that pull
         * them in. Where those are several, the bytes are divided among them, and the object is counted for the first.
         */
        ROOT,
        /** Each object stands alone, under its class, name and id. */
        OBJECT;

        /** Tells whether the groups' memory adds up. That of roots and folders has all that each pulls in. */
        public boolean addsUpMemory() {
            return this != ROOT && this != FOLDER;
        }
    }

    /**
     * Some objects together, or some files that hold none.
     *
     * @param key what they have in common
     * @param objects how many they are
     * @param size their serialized and streamed bytes, before compression
     * @param downloadSize their part of the bytes on disk
     * @param memory their {@link io.unbundle.model.MemoryEstimate}; for a root or folder that of all that it pulls in,
     *     undivided, so that those do not add up
     */
    public record Group(String key, long objects, long size, long downloadSize, long memory) {

        /** Returns the sum of this group and another, under this one's key. */
        public Group plus(Group other) {
            return new Group(
                    key,
                    objects + other.objects,
                    size + other.size,
                    downloadSize + other.downloadSize,
                    memory + other.memory);
        }
    }

    private Sizes(Build build, Supplier<ReferenceGraph> scan) {
        this(build, new Lazy<>(() -> new RootCharges(scan.get())), new ObjectSizes(build), Select.all());
    }

    private Sizes(Build build, Lazy<RootCharges> charges, ObjectSizes sizes, Predicate<Asset> filter) {
        this.build = build;
        this.charges = charges;
        this.sizes = sizes;
        this.filter = filter;
    }

    /** Measures a build. Only grouping by root or folder reads all of it, once, for the references. */
    public static Sizes of(Build build) {
        return new Sizes(build, () -> ReferenceGraph.of(build));
    }

    /** Measures a build that has been scanned already, so that no grouping scans it again. */
    public static Sizes of(ReferenceGraph graph) {
        return new Sizes(graph.build(), () -> graph);
    }

    /** Measures a bundle now, while it is decoded for other work, and keeps that for the next sizes of its build. */
    public static void measureAhead(Build build, Bundle bundle) {
        ObjectSizes.measureAhead(build, bundle);
    }

    /**
     * Reads a number of bytes such as {@code 1500000}, {@code 1.5MB} or {@code 512KiB}.
     *
     * @throws UsageException if it is none
     */
    public static long parse(String text) {
        Matcher size = SIZE.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!size.matches() || (size.group(2) == null && size.group(1).contains("."))) {
            throw new UsageException("'" + text + "' is no size such as 1500000, 1.5MB or 512KiB");
        }
        int power = size.group(2) == null ? 0 : "kmg".indexOf(size.group(2)) + 1;
        BigDecimal unit =
                BigDecimal.valueOf("i".equals(size.group(3)) ? 1024 : 1000).pow(power);
        return new BigDecimal(size.group(1))
                .multiply(unit)
                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                .longValue();
    }

    /** Returns the sizes of only the objects that pass a filter. Only {@link Select#all} keeps the other files. */
    public Sizes filter(Predicate<Asset> kept) {
        return kept.equals(Select.all()) ? this : new Sizes(build, charges, sizes, filter.and(kept));
    }

    /** Groups the objects in one way, and returns the groups with the largest first. */
    public List<Group> by(By grouping) {
        Map<String, Group> groups = switch (grouping) {
            case TYPE -> sum(Asset::type);
            case BUNDLE -> sum(asset -> build.bundleOf(asset).source());
            case OBJECT -> sum(asset -> (asset.type() + " " + asset.name()).strip() + " " + asset.id());
            case FORMAT -> sumFormats();
            case ROOT, FOLDER -> charges.get().sum(filter, sizes, grouping == By.FOLDER);
        };
        if (filter.equals(Select.all())) {
            sizes.withoutObjects(grouping == By.BUNDLE || grouping == By.OBJECT)
                    .forEach(group -> groups.merge(group.key, group, Group::plus));
        }
        return groups.values().stream()
                .sorted(Comparator.comparingLong(Group::size).reversed().thenComparing(Group::key))
                .toList();
    }

    /** Returns the figures of one object, whatever the filter, under an empty key. */
    public Group groupOf(Asset asset) {
        return sizes.groupOf("", asset);
    }

    /** Returns the sum of any grouping, under the key {@code total}. Its memory counts each object once. */
    public Group total() {
        Stream<Group> parts = filter.equals(Select.all())
                ? Stream.concat(sizes.ofEachFile(), sizes.withoutObjects(false).stream())
                : sum(asset -> "").values().stream();
        return parts.reduce(new Group("total", 0, 0, 0, 0), Group::plus);
    }

    /** Returns the memory of each scene and loadable asset with all that it pulls in, in the build's order. */
    public Map<Root, Long> memoryByRoot() {
        return charges.get().memoryByRoot(filter, sizes);
    }

    private Map<String, Group> sum(Function<Asset, String> keyOf) {
        Map<String, Group> groups = new HashMap<>();
        build.skim(filter, keyOf, (asset, key) -> groups.merge(key, sizes.groupOf(key, asset), Group::plus));
        return groups;
    }

    private Map<String, Group> sumFormats() {
        FormatNames formats = FormatNames.of(build);
        return sum(asset -> formats.find(asset).orElseGet(() -> "(" + asset.type() + ")"));
    }
}
