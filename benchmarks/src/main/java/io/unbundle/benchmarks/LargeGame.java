package io.unbundle.benchmarks;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.Bundle;
import io.unbundle.container.BundleHeader;
import io.unbundle.container.Compression;
import io.unbundle.container.Entry;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.container.WebData;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.testdata.Engine;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.brotli.BrotliCompressorInputStream;

/**
 * Generates a deflated APK of any size from real content. The first WebGL game among the paths is its player, with its
 * IL2CPP metadata and program. Copies of the AssetBundles fill it: first inside its one LZ4 {@code data.unity3d}, and
 * from half of the size on as loose bundles. Each copy of them all has CAB names of its own.
 */
final class LargeGame {
    private static final String DATA = "data.unity3d";
    private static final String FOLDER = "assets/bin/Data/";
    private static final Pattern CAB_START = Pattern.compile("(CAB-|cab-)[0-9a-f]{4}");

    private final Build content;
    private final List<Bundle> bundles = new ArrayList<>();
    private final ZipOutputStream zip;
    private int taken;

    private LargeGame(Build content, ZipOutputStream zip) {
        this.content = content;
        this.zip = zip;
        Set<String> names = new HashSet<>();
        for (Bundle bundle : content.bundles()) {
            if (bundle.format().equals("UnityFS")
                    && bundle.assetBundle().isPresent()
                    && names.add(bundle.entries().get(0).path())) {
                bundles.add(bundle);
            }
        }
        if (bundles.isEmpty()) {
            throw new IllegalArgumentException("no AssetBundle is among the paths");
        }
    }

    /** Writes a game from bundles whose stored sizes add up to some bytes. */
    static Path write(Path apk, List<Path> paths, long bytes) throws IOException {
        try (Build content = Build.open(paths, new BuildOptions());
                ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(apk)))) {
            zip.setLevel(Deflater.BEST_SPEED);
            LargeGame game = new LargeGame(content, zip);
            UnityFsWriter data = game.addPlayer();
            game.take(bytes / 2, (bundle, copy) -> fill(data, bundle, copy));
            Path scratch = apk.resolveSibling(DATA);
            game.add(FOLDER + DATA, data, scratch);
            game.take(bytes / 2, (bundle, copy) -> {
                String path = "assets/bundles/" + copy + "/" + bundle.relativePath();
                game.add(path, fill(writer(), bundle, copy), scratch);
            });
        }
        return apk;
    }

    private interface Use {
        void accept(Bundle bundle, int copy) throws IOException;
    }

    private void take(long bytes, Use use) throws IOException {
        for (long left = bytes; left > 0; taken++) {
            Bundle bundle = bundles.get(taken % bundles.size());
            use.accept(bundle, taken / bundles.size());
            left -= bundle.size();
        }
    }

    /** Adds the player's other files, and returns its data file, which is still to be written. */
    private UnityFsWriter addPlayer() throws IOException {
        UnityFsWriter data = writer();
        for (WebData game : content.webData().stream().limit(1).toList()) {
            for (Entry entry : game.entries()) {
                if (!entry.path().equals(DATA)) {
                    add(FOLDER + entry.path(), entry.data().stream());
                }
            }
            content.bundles().stream()
                    .filter(bundle -> bundle.source().equals(game.source() + "!/" + DATA))
                    .flatMap(bundle -> bundle.entries().stream())
                    .forEach(entry -> data.add(entry.path(), entry.flags(), entry.data()));
            Path program = Path.of(game.source().replace(".data.br", ".wasm.br"));
            if (program.toString().endsWith(".wasm.br") && Files.exists(program)) {
                try (InputStream stored = Files.newInputStream(program)) {
                    add("lib/game.wasm", new BrotliCompressorInputStream(stored));
                }
            }
        }
        return data;
    }

    static UnityFsWriter writer() {
        return new UnityFsWriter(BundleHeader.unityFs(8, Engine.DEFAULT.release()))
                .compression(Compression.LZ4)
                .threads((count, action) -> IntStream.range(0, count).parallel().forEach(action));
    }

    private static UnityFsWriter fill(UnityFsWriter writer, Bundle bundle, int copy) {
        for (Entry entry : bundle.entries()) {
            ByteSource data = entry.data();
            if ((entry.flags() & Entry.SERIALIZED_FILE) != 0) {
                String text = new String(data.readAll(Limits.DEFAULT), StandardCharsets.ISO_8859_1);
                data = ByteSource.of(renamed(text, copy).getBytes(StandardCharsets.ISO_8859_1));
            }
            writer.add(renamed(entry.path(), copy), entry.flags(), data);
        }
        return writer;
    }

    /** The names keep their length, so nothing in a serialized file moves. */
    private static String renamed(String text, int copy) {
        return CAB_START
                .matcher(text)
                .replaceAll(found -> found.group(1) + HexFormat.of().toHexDigits((short) copy));
    }

    private void add(String path, UnityFsWriter bundle, Path scratch) throws IOException {
        try (SeekableByteChannel file = Files.newByteChannel(
                scratch,
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            bundle.writeTo(file);
            add(path, ByteSource.of(file).stream());
        }
    }

    private void add(String path, InputStream data) throws IOException {
        zip.putNextEntry(new ZipEntry(path));
        data.transferTo(zip);
    }
}
