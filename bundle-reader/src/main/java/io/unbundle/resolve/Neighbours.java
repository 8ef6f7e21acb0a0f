package io.unbundle.resolve;

import io.unbundle.container.BundleFile;
import io.unbundle.internal.Lazy;
import io.unbundle.io.SourcePath;
import io.unbundle.scan.DiskWalker;
import io.unbundle.scan.Found;
import io.unbundle.scan.Node;
import io.unbundle.scan.Scanner;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * The files beside one that was opened alone. Its streams, scripts, type trees and referenced objects are read from
 * them, but they are not listed.
 */
final class Neighbours {
    private final DiskWalker walker;
    private final Scanner scanner;
    private final Function<Node, OpenBundle> openLoose;
    private final Map<Path, Lazy<Optional<Resolver.Location>>> opened = new ConcurrentHashMap<>();

    Neighbours(DiskWalker walker, Scanner scanner, Function<Node, OpenBundle> openLoose) {
        this.walker = walker;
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
        Set<Path> folders = new HashSet<>();
        for (OpenBundle bundle : bundles) {
            Path path = bundle.node().path();
            if (path != null) {
                Path folder = path.toAbsolutePath().resolveSibling("");
                folders.add(folder.normalize());
                folders.add(folder.resolve("..").normalize());
            }
        }
        Set<Path> paths = new TreeSet<>();
        for (Path folder : folders) {
            try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, "*.typetreedata")) {
                found.forEach(paths::add);
            } catch (IOException | DirectoryIteratorException e) {
                // Nobody asked for this folder, and an object whose tree stays missing says so itself.
            }
        }
        List<BundleFile> archives = new ArrayList<>();
        for (Path path : paths) {
            for (Found found : Files.isRegularFile(path) ? scan(path) : List.<Found>of()) {
                if (found instanceof Found.Bundle archive) {
                    archives.add(archive.file());
                }
            }
        }
        return archives;
    }

    private List<Found> scan(Path path) {
        List<Node> nodes = walker.list(path);
        return scanner.scan(nodes.stream().map(node -> node.withNamed(false)).toList());
    }

    private Optional<Resolver.Location> open(Path path) {
        for (Found found : scan(path)) {
            if (found instanceof Found.Loose loose) {
                Node node = loose.node().withNamed(true);
                OpenBundle bundle = loose.kind() == Found.Kind.SERIALIZED_FILE ? openLoose.apply(node) : null;
                return Optional.of(new Resolver.Location(node.source(), bundle, node.data(), node.nesting()));
            }
        }
        return Optional.empty();
    }
}
