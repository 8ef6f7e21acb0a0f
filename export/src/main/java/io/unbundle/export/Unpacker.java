package io.unbundle.export;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Problem;
import io.unbundle.container.Entry;
import io.unbundle.container.WebData;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.output.FileNames;
import io.unbundle.export.output.OverwriteRule;
import io.unbundle.export.output.RemadeFolder;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.SourcePath;
import java.io.UncheckedIOException;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the entries of containers as files, decompressed and otherwise as they are. */
public final class Unpacker {
    private final Build build;
    private final RemadeFolder folder;
    private final FileNames names = new FileNames();

    /**
     * An entry that was written.
     *
     * @param source the container
     * @param entry the entry
     * @param output its file, relative to the folder
     */
    public record Unpacked(String source, Entry entry, String output) {}

    private Unpacker(Build build, Path folder, CopyOption[] options) {
        this.build = build;
        this.folder = new RemadeFolder(folder, "unpack", options);
    }

    /**
     * Writes the entries of some bundles, each bundle's into a folder at its own relative path. With all bundles, the
     * other files of WebGL data are written too. An entry that fails becomes a problem of the build. So does one whose file
     * exists and is no unchanged output of this call, unless {@link java.nio.file.StandardCopyOption#REPLACE_EXISTING}
     * is given.
     */
    public static void unpack(
            Build build, List<Bundle> bundles, Path folder, Consumer<Unpacked> results, CopyOption... options) {
        Unpacker unpacker = new Unpacker(build, folder, options);
        Map<Bundle, List<Unpacked>> plans = new HashMap<>();
        for (Bundle bundle : bundles) {
            plans.put(bundle, unpacker.plan(bundle));
        }
        build.mapBundles(
                bundle -> unpacker.write(bundle, plans.getOrDefault(bundle, List.of())),
                (bundle, written) -> written.forEach(results));
        if (bundles.size() == build.bundles().size()) {
            Set<String> done = bundles.stream().map(Bundle::source).collect(Collectors.toSet());
            for (WebData web : build.webData()) {
                List<Entry> rest = web.entries().stream()
                        .filter(entry ->
                                !done.contains(SourcePath.of(web.source()).entry(entry.path())))
                        .toList();
                unpacker.write(unpacker.plan(web.source(), web.relativePath(), rest))
                        .forEach(results);
            }
        }
    }

    private List<Unpacked> plan(Bundle bundle) {
        String path = bundle.relativePath();
        String under = bundle.archive().isPresent() ? path : SlashPath.folderOf(path);
        return plan(bundle.source(), under, bundle.entries());
    }

    /** Entries are taken in the order of their data, so that an LZMA block is decoded once. */
    private List<Unpacked> plan(String source, String under, List<Entry> entries) {
        return entries.stream()
                .sorted(Comparator.comparingLong(Entry::offset))
                .map(entry -> new Unpacked(
                        source, entry, names.reserve(SourcePath.of(under).flattened() + "/" + entry.path())))
                .toList();
    }

    private List<Unpacked> write(List<Unpacked> plan) {
        return plan.stream().filter(this::write).toList();
    }

    private List<Unpacked> write(Bundle bundle, List<Unpacked> plan) {
        boolean[] written = new boolean[plan.size()];
        build.forEachIndex(bundle, written.length, index -> written[index] = write(plan.get(index)));
        return IntStream.range(0, written.length)
                .filter(index -> written[index])
                .mapToObj(plan::get)
                .toList();
    }

    private boolean write(Unpacked file) {
        try {
            folder.write(file.output, file.entry.data()::writeTo);
            return true;
        } catch (OverwriteRule.Occupied e) {
            build.report(Problem.of(file.source + ": " + file.entry.path(), e.asFailure()));
        } catch (UnbundleException | UncheckedIOException e) {
            build.report(Problem.of(file.source + ": " + file.entry.path(), e));
        }
        return false;
    }
}
