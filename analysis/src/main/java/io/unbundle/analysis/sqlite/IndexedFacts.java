package io.unbundle.analysis.sqlite;

import io.unbundle.Address;
import io.unbundle.FileKind;
import io.unbundle.Problem;
import io.unbundle.analysis.facts.BuildFacts;
import io.unbundle.analysis.facts.ObjectFacts;
import io.unbundle.internal.Lazy;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The facts of a build as its index has them. Each table is read when it is first asked for. */
final class IndexedFacts implements BuildFacts {
    private final IndexFile index;
    private final Lazy<List<BundleFacts>> bundles = new Lazy<>(this::readBundles);
    private final Lazy<Map<Integer, List<Need>>> needs = new Lazy<>(this::readNeeds);
    private final Lazy<List<FileFacts>> files = new Lazy<>(this::readFiles);
    private final Lazy<ObjectFacts> objects;
    private final Set<Stage> asked = new CopyOnWriteArraySet<>(List.of(Stage.FILES));

    IndexedFacts(IndexFile index) {
        this.index = index;
        objects = new Lazy<>(() -> new IndexedObjects(index, () -> asked.add(Stage.DETAILS))
                .read(bundles().size()));
    }

    /** Tells whether it was written with a filter. Earlier versions show that only by the objects that they lack. */
    boolean isFiltered() {
        String question = index.isComparable()
                ? "NOT EXISTS (SELECT 1 FROM marks)"
                : "max(object) + 1 != count(*) OR count(DISTINCT file) < (SELECT count(*) FROM files) FROM objects";
        return index.number("SELECT " + question) != 0;
    }

    @Override
    public long downloadSize() {
        return index.number("SELECT sum(size) FROM disk_files");
    }

    @Override
    public List<BundleFacts> bundles() {
        return bundles.get();
    }

    private List<BundleFacts> readBundles() {
        return index.list(
                "SELECT source, path, name, size, " + (index.isComparable() ? "download_size" : "size")
                        + " FROM bundles ORDER BY bundle",
                row -> new BundleFacts(
                        row.getString(1), row.getString(2), row.getString(3), row.getLong(4), row.getLong(5)));
    }

    @Override
    public List<Need> needsOf(int bundle) {
        return needs.get().getOrDefault(bundle, List.of());
    }

    private Map<Integer, List<Need>> readNeeds() {
        return index.groups(
                "SELECT bundle, needs, missing, " + (index.isComparable() ? "missing_file" : "NULL")
                        + ", referenced FROM dependencies",
                row -> new Need(
                        row.getString(3) == null ? bundleNumber(row.getInt(2)) : -1,
                        Objects.requireNonNullElse(row.getString(3), ""),
                        Objects.requireNonNullElse(row.getString(4), ""),
                        row.getBoolean(5)));
    }

    private int bundleNumber(int number) {
        return MarkedObjects.within(number, bundles().size());
    }

    @Override
    public List<FileFacts> files() {
        return files.get();
    }

    private List<FileFacts> readFiles() {
        Map<Integer, List<Integer>> held =
                index.groups("SELECT disk_file, bundle FROM disk_bundles", row -> bundleNumber(row.getInt(2)));
        Map<Integer, List<PartFacts>> parts = index.groups(
                "SELECT disk_file, source, path, kind, size, download_size, hash FROM other_files ORDER BY rowid",
                row -> new PartFacts(
                        row.getString(2),
                        row.getString(3),
                        kindOf(row.getString(4)),
                        row.getLong(5),
                        row.getLong(6),
                        constant(row.getLong(7))));
        return index.list(
                "SELECT disk_file, source, path, size, hash FROM disk_files ORDER BY disk_file",
                row -> new FileFacts(
                        row.getString(2),
                        row.getString(3),
                        row.getLong(4),
                        constant(row.getLong(5)),
                        held.getOrDefault(row.getInt(1), List.of()),
                        parts.getOrDefault(row.getInt(1), List.of())));
    }

    private static FileKind kindOf(String name) {
        return Stream.of(FileKind.values())
                .filter(kind -> kind.toString().equals(name))
                .findFirst()
                .orElse(FileKind.OTHER_FILES);
    }

    private static LongSupplier constant(long hash) {
        return () -> hash;
    }

    @Override
    public Map<String, Map<String, Set<Address>>> catalogs() {
        Map<Integer, List<String>> labels =
                index.groups("SELECT entry, label FROM labels ORDER BY rowid", row -> row.getString(2));
        Map<String, Map<String, Set<Address>>> catalogs = new LinkedHashMap<>();
        index.forEach(
                "SELECT source, entry, path, address FROM catalogs LEFT JOIN addresses USING (catalog)"
                        + " ORDER BY catalog, entry",
                row -> {
                    Map<String, Set<Address>> own =
                            catalogs.computeIfAbsent(row.getString(1), key -> new LinkedHashMap<>());
                    if (row.getString(3) != null) {
                        own.computeIfAbsent(row.getString(3), path -> new LinkedHashSet<>())
                                .add(new Address(row.getString(4), labels.getOrDefault(row.getInt(2), List.of())));
                    }
                });
        return catalogs;
    }

    @Override
    public Map<String, Long> roots() {
        asked.add(Stage.OBJECTS);
        Map<String, Long> roots = new HashMap<>();
        index.forEach(
                "SELECT key, download_size FROM sizes WHERE grouping = 'root'",
                row -> roots.put(row.getString(1), row.getLong(2)));
        return roots;
    }

    @Override
    public ObjectFacts objects() {
        asked.add(Stage.OBJECTS);
        return objects.get();
    }

    /** Returns those that the build itself would have met in what was asked of it. */
    @Override
    public List<Problem> problems() {
        String stages = asked.stream().map(stage -> "'" + stage + "'").collect(Collectors.joining(",", "(", ")"));
        return index.list(
                "SELECT location, reason FROM problems" + (index.isComparable() ? " WHERE stage IN " + stages : ""),
                row -> new Problem(index.source() + ": " + row.getString(1), row.getString(2)));
    }
}
