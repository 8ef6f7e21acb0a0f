package io.unbundle.resolve;

import io.unbundle.container.BundleFile;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.SourcePath;
import io.unbundle.scan.DiskWalker;
import io.unbundle.scan.Found;
import io.unbundle.scan.InputFile;
import io.unbundle.scan.Scanner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The files beside one that was opened alone. Its streams, scripts, type trees and referenced objects are read from
 * them, but they are not listed.
 */
final class SiblingFiles {
    private final Scanner scanner;
    private final Function<InputFile, OpenBundle> openLoose;
    private final Map<Path, Lazy<Optional<Resolver.Location>>> opened = new ConcurrentHashMap<>();

    SiblingFiles(Scanner scanner, Function<InputFile, OpenBundle> openLoose) {
        this.scanner = scanner;
        this.openLoose = openLoose;
    }

    Optional<Resolver.Location> find(String name, OpenBundle from) {
        Path path = from.node().path();
        // Names come from files, so only plain ones are looked up.
        if (path == null || !from.node().named() || !name.matches("[\\w-][\\w .-]*")) {
            return Optional.empty();
        }
        for (String candidate : List.of(name, SourcePath.of(name).part(0), "Resources/" + name)) {
            Path sibling = path.resolveSibling(candidate);
            if (Files.isRegularFile(sibling)) {
                return opened.computeIfAbsent(sibling, key -> new Lazy<>(() -> open(key)))
                        .get();
            }
        }
        return Optional.empty();
    }

    /** Opens the type tree archives beside the bundles on disk, and one folder up, where Addressables puts its own. */
    List<BundleFile> treeArchives(List<OpenBundle> bundles) {
        Stream<Path> files = bundles.stream()
                .flatMap(bundle -> bundle.storedIn().stream())
                .map(file -> file.toAbsolutePath().resolveSibling(""))
                .flatMap(folder ->
                        Stream.of(folder.normalize(), folder.resolve("..").normalize()))
                .distinct()
                .flatMap(folder -> DiskWalker.filesIn(folder, "*.typetreedata").stream());
        return scanner.scanNearby(files.sorted(SlashPath.ORDER)).stream()
                .flatMap(found -> found instanceof Found.Bundle archive ? Stream.of(archive.file()) : Stream.empty())
                .toList();
    }

    private Optional<Resolver.Location> open(Path path) {
        for (Found found : scanner.scanNearby(Stream.of(path))) {
            if (found instanceof Found.Loose loose) {
                InputFile node = loose.node().withNamed(true);
                OpenBundle bundle = loose.kind() == Found.Kind.SERIALIZED_FILE ? openLoose.apply(node) : null;
                return Optional.of(new Resolver.Location(node.source(), node.place(), bundle, node.data()));
            }
        }
        return Optional.empty();
    }
}
