package io.unbundle.usage;

import io.unbundle.Bundle;
import io.unbundle.DiskFile;
import io.unbundle.FileKind;
import io.unbundle.internal.Shares;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.ByteSource;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.resolve.Resolver;
import io.unbundle.scan.Found;
import io.unbundle.scan.InputFile;
import io.unbundle.scan.Reporter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Gives each byte of a build's files on disk to one bundle, or to one file that holds no objects. */
public final class DiskUsage {
    private static final ByteSource NO_BYTES = ByteSource.of(new byte[0]);

    private final Reporter problems;
    private final IdentityHashMap<InputFile, OpenBundle> bundlesByNode = new IdentityHashMap<>();
    /** The loose stream files that are still to be counted, by source. */
    private final Map<String, OwnedStream> streams = new LinkedHashMap<>();

    private final Map<Bundle, Long> downloads = new HashMap<>();
    private final List<DiskFile> files = new ArrayList<>();

    private record OwnedStream(OpenBundle owner, Resolver.Location file) {}

    /** Takes all that the scanner has found, and tells by its source whether a file on disk is no part of the build. */
    public DiskUsage(List<Found> found, List<OpenBundle> bundles, Predicate<String> isLeftOut, Reporter problems) {
        this.problems = problems;
        for (OpenBundle bundle : bundles) {
            bundlesByNode.put(bundle.node(), bundle);
            bundle.looseStreams().forEach(file -> streams.putIfAbsent(file.source(), new OwnedStream(bundle, file)));
        }
        for (ScannedFile file : ScannedFile.treesOf(found)) {
            InputFile node = file.node();
            if (!isLeftOut.test(node.source())) {
                Set<Bundle> held = new LinkedHashSet<>();
                List<DiskFile.Part> parts = new ArrayList<>(0);
                count(file, node.data().size(), held, parts);
                files.add(new DiskFile(node.source(), node.relativePath(), node.data(), List.copyOf(held), parts));
            }
        }
        streams.values().forEach(this::addSibling);
    }

    public List<DiskFile> files() {
        return List.copyOf(files);
    }

    /** A file that only lies beside the build has its own size. */
    public long downloadSizeOf(Bundle bundle) {
        return downloads.getOrDefault(bundle, bundle.size());
    }

    private void count(ScannedFile file, long bytes, Set<Bundle> held, List<DiskFile.Part> parts) {
        InputFile node = file.node();
        if (!file.entries().isEmpty()) {
            long[] shares = file.divide(bytes, problems);
            for (int i = 0; i < file.entries().size(); i++) {
                count(file.entries().get(i), shares[i], held, parts);
            }
            long headers = shares[file.entries().size()];
            if (headers > 0) {
                parts.add(new DiskFile.Part(
                        node.source(), node.relativePath(), FileKind.ARCHIVE_HEADERS, NO_BYTES, headers));
            }
            return;
        }
        List<OpenBundle> owners = ownersOf(file);
        if (owners.isEmpty()) {
            parts.add(new DiskFile.Part(node.source(), node.relativePath(), kindOf(file), node.data(), bytes));
        }
        long[] shares = owners.stream().mapToLong(OpenBundle::size).toArray();
        Shares.divide(bytes, List.of(shares));
        for (int i = 0; i < shares.length; i++) {
            downloads.merge(owners.get(i), shares[i], Long::sum);
        }
        held.addAll(owners);
    }

    private List<OpenBundle> ownersOf(ScannedFile file) {
        OwnedStream stream = streams.remove(file.node().source());
        List<OpenBundle> owners = new ArrayList<>(stream == null ? List.of() : List.of(stream.owner));
        for (Found each : file.contents()) {
            InputFile node = each instanceof Found.Bundle bundle
                    ? bundle.node()
                    : each instanceof Found.Loose loose ? loose.node() : null;
            Optional.ofNullable(bundlesByNode.get(node)).ifPresent(owners::add);
        }
        return owners;
    }

    private FileKind kindOf(ScannedFile file) {
        return file.contents().stream()
                .flatMap(each -> each instanceof Found.Loose loose ? kindOf(loose.kind()) : Stream.empty())
                .findFirst()
                .or(() -> problems.attempt(file.node()::source, () -> FileKinds.of(file.node())))
                .orElse(FileKind.OTHER_FILES);
    }

    private static Stream<FileKind> kindOf(Found.Kind kind) {
        return switch (kind) {
            case CATALOG, MANIFEST, ROOT_MANIFEST, POINTER, CONTENT_INDEX, CACHE_INFO -> Stream.of(FileKind.CATALOGS);
            case IL2CPP_METADATA -> Stream.of(FileKind.CODE);
            case SERIALIZED_FILE, STREAM, ASSEMBLY, IL2CPP_BINARY -> Stream.empty();
        };
    }

    /** The stream of a file that was opened alone is part of that file's download. */
    private void addSibling(OwnedStream stream) {
        String source = stream.file.source();
        ByteSource data = stream.file.data();
        downloads.merge(stream.owner, data.size(), Long::sum);
        files.add(new DiskFile(source, SlashPath.nameOf(source), data, List.of(stream.owner), List.of()));
    }
}
