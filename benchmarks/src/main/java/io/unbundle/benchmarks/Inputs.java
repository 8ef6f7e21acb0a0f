package io.unbundle.benchmarks;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.Bundle;
import io.unbundle.container.Block;
import io.unbundle.container.BundleFile;
import io.unbundle.container.Compression;
import io.unbundle.io.ByteSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The user's files as a benchmark's own JVM gets them: through a file that lists their paths. */
final class Inputs {
    static final Set<Compression> LZ4 = Set.of(Compression.LZ4, Compression.LZ4HC);
    static final Set<Compression> LZMA = Set.of(Compression.LZMA);

    /** Codecs are compared on blocks in memory, so no more than this is taken. */
    private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 4;

    final List<Path> bundles = new ArrayList<>();
    final List<StoredBlock> blocks = new ArrayList<>();
    long size;

    /** A block's stored bytes, in memory. */
    static final class StoredBlock {
        final byte[] bytes;
        final Path file;
        final long offset;
        final long size;
        final boolean compressed;

        StoredBlock(byte[] bytes, Path file, Block block) {
            this.file = file;
            offset = block.offset();
            this.bytes = bytes;
            size = block.size();
            compressed = block.compression() != Compression.NONE;
        }
    }

    /** Loads the plain UnityFS bundles of some compressions. */
    Inputs(List<Path> paths, Set<Compression> compressions) {
        long held = 0;
        try (Build build = Build.open(paths, new BuildOptions())) {
            for (Bundle bundle : build.bundles()) {
                BundleFile file = bundle.archive()
                        .filter(plain -> plain.header().hasBlockTable() && !plain.encrypted())
                        .orElse(null);
                Path path = bundle.path().orElse(null);
                boolean fits = held + bundle.size() <= MOST_BYTES;
                if (file != null && path != null && fits && compressions.contains(file.compression())) {
                    held += bundle.size();
                    size += file.data().size();
                    bundles.add(path);
                    for (Block block : file.blocks()) {
                        ByteSource stored = file.stored().slice(block.offset(), block.storedSize());
                        blocks.add(new StoredBlock(stored.readAll(build.limits()), path, block));
                    }
                }
            }
        }
    }

    static List<Path> listedIn(String listFile) {
        try {
            return Files.readAllLines(Path.of(listFile)).stream().map(Path::of).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
