package io.unbundle.export.extract;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.SourcePath;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Names serialized files across runs. Every player has a {@code sharedassets0.assets}, and a bundle has the same name
 * and path ids on every platform, so only the place on disk tells one build from another. Safe to share between threads.
 */
final class FileIdentities {
    private final Build build;
    private final Path folder;
    private final Map<Bundle, Integer> copies = new HashMap<>();
    private final Map<SerializedFile, String> origins = new ConcurrentHashMap<>();
    private final Lazy<Map<String, SerializedFile>> files = new Lazy<>(this::indexFiles);

    FileIdentities(Build build, Path folder) {
        this.build = build;
        this.folder = folder;
        Map<String, Integer> seen = new HashMap<>();
        for (Bundle bundle : build.bundles()) {
            copies.put(bundle, seen.merge(bundle.source(), 1, Integer::sum));
        }
    }

    /** Returns a name that, with its path id, is this object's alone, even in a damaged file that repeats path ids. */
    String of(Asset asset) {
        String origin = of(asset.file());
        return asset.file().positionOf(asset.pathId()) == asset.position() ? origin : origin + "@" + asset.position();
    }

    /** Finds an object of this build. */
    Optional<Asset> find(String origin, long pathId) {
        return Optional.ofNullable(files.get().get(origin)).flatMap(file -> file.find(pathId));
    }

    /** Finds an object, or else its namesakes, since the build may have been moved or copied. */
    List<Asset> findMoved(String origin, long pathId) {
        String name = origin.substring(Math.max(0, origin.lastIndexOf('#')));
        return files.get().containsKey(origin)
                ? find(origin, pathId).stream().toList()
                : files.get().keySet().stream()
                        .filter(other -> other.endsWith(name))
                        .sorted()
                        .flatMap(other -> find(other, pathId).stream())
                        .toList();
    }

    private String of(SerializedFile file) {
        return origins.computeIfAbsent(file, this::name);
    }

    /** One file on disk may hold several bundles, and a bundle may repeat an entry's name. */
    private String name(SerializedFile file) {
        Bundle bundle = build.bundleOf(file);
        int copy = copies.getOrDefault(bundle, 1);
        boolean firstOfName = bundle.file(file.name()).filter(file::equals).isPresent();
        return locate(bundle.source()) + (copy > 1 ? "~" + copy : "") + "#" + file.name()
                + (firstOfName ? "" : "~" + bundle.files().indexOf(file));
    }

    /** The path is relative, so that a build and its output can be moved together. */
    private String locate(String source) {
        int end = SourcePath.of(source).outermost().length();
        try {
            Path from = folder.toRealPath();
            Path file = Path.of(source.substring(0, end)).toRealPath();
            boolean sameDrive = from.getRoot().equals(file.getRoot());
            return SlashPath.of(sameDrive ? from.relativize(file) : file) + source.substring(end);
        } catch (IOException | IllegalArgumentException notOnDisk) {
            return source;
        }
    }

    private Map<String, SerializedFile> indexFiles() {
        Map<String, SerializedFile> index = new HashMap<>();
        for (Bundle bundle : build.bundles()) {
            bundle.files().forEach(file -> index.put(of(file), file));
        }
        return index;
    }
}
