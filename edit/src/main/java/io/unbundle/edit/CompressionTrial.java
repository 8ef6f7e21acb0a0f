package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.Bundle;
import io.unbundle.container.Compression;
import io.unbundle.edit.save.CompressionCheck;
import io.unbundle.export.output.PendingCleanup;
import io.unbundle.internal.IoErrors;
import io.unbundle.io.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What some bundles would be like in one compression.
 *
 * @param compression the compression
 * @param size their bytes as {@link Repacker} would write them
 * @param uncompressedSize the bytes of their data
 * @param decodeBytesPerSecond how many of those one thread of this library decodes in a second, on this machine
 * @param obstacle why a player could not load one of them; empty if it could load all
 */
public record CompressionTrial(
        Compression compression, long size, long uncompressedSize, long decodeBytesPerSecond, String obstacle) {
    /** Passes are repeated for this long, so that the fastest is of compiled code. */
    private static final long MEASURED_NANOS = 1_000_000_000L;

    /**
     * Writes bundles into a temporary folder in parallel, and times their decoding. One that is damaged or is not
     * UnityFS becomes a problem of the build.
     *
     * @throws UncheckedIOException if there is no temporary folder
     */
    public static CompressionTrial of(Build build, List<Bundle> bundles, Compression compression) {
        try {
            Path folder = Files.createTempDirectory("unbundle-bench-");
            Closeable cleanup = () -> delete(folder);
            PendingCleanup.add(cleanup);
            try (cleanup) {
                return run(build, bundles, compression, folder);
            } finally {
                PendingCleanup.remove(cleanup);
            }
        } catch (IOException e) {
            throw IoErrors.cannotWrite(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    private static CompressionTrial run(Build build, List<Bundle> bundles, Compression compression, Path folder) {
        Map<Bundle, Path> targets = new HashMap<>();
        bundles.forEach(bundle -> targets.put(bundle, folder.resolve(String.valueOf(targets.size()))));
        Map<Bundle, Long> sizes = new LinkedHashMap<>();
        build.mapBundles(
                bundle -> Optional.ofNullable(targets.get(bundle)).map(file -> write(build, bundle, compression, file)),
                (bundle, size) -> size.ifPresent(bytes -> sizes.put(bundle, bytes)));
        long data = sizes.keySet().stream()
                .mapToLong(bundle -> bundle.data().size())
                .sum();
        long nanos = fastestPass(sizes.keySet().stream().map(targets::get).toList(), build.limits());
        return new CompressionTrial(
                compression,
                sizes.values().stream().mapToLong(Long::longValue).sum(),
                data,
                Math.round(1e9 * data / Math.max(1, nanos)),
                sizes.keySet().stream()
                        .flatMap(bundle -> CompressionCheck.obstacleTo(bundle, compression).stream())
                        .findFirst()
                        .orElse(""));
    }

    private static long write(Build build, Bundle bundle, Compression compression, Path file) {
        try (FileChannel channel = FileChannel.open(
                file, StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            Repacker.writerOf(build, bundle, compression).writeTo(channel);
            return channel.size();
        } catch (IOException e) {
            throw IoErrors.cannotWrite(file, e);
        }
    }

    /** Each pass opens the files anew, or it would find their blocks in the cache. */
    private static long fastestPass(List<Path> files, Limits limits) {
        long fastest = Long.MAX_VALUE;
        for (long end = System.nanoTime() + MEASURED_NANOS; !files.isEmpty() && System.nanoTime() - end < 0; ) {
            try (Build copies = Build.open(files, new BuildOptions().threads(1).limits(limits))) {
                long start = System.nanoTime();
                for (Bundle copy : copies.bundles()) {
                    copy.data().writeTo(OutputStream.nullOutputStream());
                }
                fastest = Math.min(fastest, System.nanoTime() - start);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return fastest;
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.deleteIfExists(file);
                }
            }
            Files.deleteIfExists(folder);
        }
    }
}
