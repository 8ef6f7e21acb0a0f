package io.unbundle.resolve;

import io.unbundle.container.Entry;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.io.ByteSource;
import io.unbundle.place.Place;
import io.unbundle.scan.InputFile;
import io.unbundle.scan.Reporter;
import io.unbundle.serialized.External;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the file that a name means from some bundle's point of view. */
public final class Resolver {
    /** Every player has files of these names, so one from another folder belongs to another game. */
    private static final Pattern PLAYER_FILE =
            Pattern.compile("(?i)(level\\d+|sharedassets\\d+|resources|globalgamemanagers|maindata)(\\..*)?");

    private static final String ANDROID_DATA = "assets/bin/Data/";

    private final NameIndex<Location> files = new NameIndex<>();
    private final DownloadCache cache = new DownloadCache();
    private final Set<String> leftovers = new HashSet<>();
    private final String variant;
    private final Reporter problems;

    /** A file's bytes, and the bundle that holds them unless they are a loose stream. The place is the source's. */
    public record Location(
            String source, Place place, @Nullable OpenBundle bundle, ByteSource data) {}

    public Resolver(String variant, Reporter problems) {
        this.variant = variant;
        this.problems = problems;
    }

    void add(OpenBundle bundle) {
        for (Entry entry : bundle.entries()) {
            files.add(
                    External.baseName(entry.path()),
                    bundle.source(),
                    new Location(bundle.source(), bundle.node().place(), bundle, entry.data()));
        }
    }

    void remove(OpenBundle bundle) {
        bundle.entries().forEach(entry -> files.remove(External.baseName(entry.path()), bundle.source()));
    }

    /** Lets references pass these bundles by, where another has the same file. */
    public void demote(Set<String> sources) {
        leftovers.addAll(sources);
    }

    public void addStream(InputFile stream) {
        files.add(stream.name(), stream.source(), new Location(stream.source(), stream.place(), null, stream.data()));
    }

    public void addCacheInfo(InputFile info) {
        cache.add(info);
    }

    /** Tells how many files of the build have a name. */
    public int count(String name) {
        return files.count(name);
    }

    Optional<Location> find(String name, OpenBundle from, Reporter doubts) {
        List<Location> nearest = candidates(name, from);
        if (nearest.size() > 1 && External.of(name).isBuiltIn()) {
            // Which player a bundle will run in is not the build's to say.
            return Optional.empty();
        }
        return choose(nearest, Location::source, name, from, doubts);
    }

    /** Returns the files that a name could mean, all equally near. */
    public List<Location> candidates(String name, OpenBundle from) {
        List<Location> nearest = files.nearest(name, from.source());
        if (nearest.isEmpty() || !PLAYER_FILE.matcher(name).matches()) {
            return nearest;
        }
        return nearest.stream()
                .filter(file -> isOfSamePlayer(file.source, from))
                .toList();
    }

    private boolean isOfSamePlayer(String source, OpenBundle from) {
        String folder = NameIndex.folderOf(source);
        String own = NameIndex.folderOf(from.source());
        if (folder.equals(own) || folder.equals(own + "Resources/") || own.equals(folder + "Resources/")) {
            return true;
        }
        // An Android player may be divided between the APK and an OBB or asset pack, but has its settings once.
        return folder.endsWith(ANDROID_DATA)
                && own.endsWith(ANDROID_DATA)
                && !(hasSettings(folder) && hasSettings(own));
    }

    private boolean hasSettings(String folder) {
        return Stream.of("globalgamemanagers", "mainData")
                .flatMap(name -> files.nearest(name, folder).stream())
                .anyMatch(file -> NameIndex.folderOf(file.source).equals(folder));
    }

    /** Picks among equally near candidates. Variants and cached versions are alternatives; other ties are problems. */
    public <T> Optional<T> choose(List<T> ties, Function<T, String> sourceOf, String name, OpenBundle from) {
        return choose(ties, sourceOf, name, from, problems);
    }

    private <T> Optional<T> choose(
            List<T> ties, Function<T, String> sourceOf, String name, OpenBundle from, Reporter doubts) {
        if (ties.size() <= 1) {
            return ties.stream().findFirst();
        }
        List<String> sources = ties.stream().map(sourceOf).toList();
        List<T> current = ties.stream()
                .filter(tie -> !leftovers.contains(sourceOf.apply(tie)))
                .toList();
        if (current.size() == 1) {
            return Optional.of(current.get(0));
        }
        if (areVariants(sources)) {
            String suffix = "." + variant.toLowerCase(Locale.ROOT);
            return ties.stream()
                    .filter(tie -> sourceOf.apply(tie).toLowerCase(Locale.ROOT).endsWith(suffix))
                    .findFirst()
                    .or(() -> Optional.of(ties.get(0)));
        }
        int newest = cache.newestOf(sources);
        if (newest >= 0) {
            return Optional.of(ties.get(newest));
        }
        doubts.report(
                from.source(),
                new CorruptDataException("it refers to " + name + ", which is ambiguous: it is in " + sources.get(0)
                                + " and in " + sources.get(1))
                        .as(ProblemKind.AMBIGUOUS));
        return Optional.empty();
    }

    private static boolean areVariants(List<String> sources) {
        String first = sources.get(0);
        int dot = first.lastIndexOf('.');
        return dot > first.lastIndexOf('/')
                && sources.stream()
                        .allMatch(source -> source.lastIndexOf('.') == dot
                                && source.lastIndexOf('/') < dot
                                && source.regionMatches(0, first, 0, dot));
    }
}
