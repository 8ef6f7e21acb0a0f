package io.unbundle;

import io.unbundle.error.UsageException;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.open.OpenSettings;
import io.unbundle.scan.ScanOptions;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * These options say how a {@link Build} is opened. Each setter returns the same options, and {@code open} takes what
 * they hold when it is called.
 */
public final class BuildOptions {
    /** A container can have many processors and a small heap, and each thread holds buffers that no limit counts. */
    private static final long HEAP_PER_THREAD = 30 << 20;

    private int threads = (int) Math.min(
            Runtime.getRuntime().availableProcessors(),
            Math.max(1, Runtime.getRuntime().maxMemory() / HEAP_PER_THREAD));

    private @Nullable Executor executor;
    private Limits limits = Limits.DEFAULT;
    private long cacheBytes = Math.min(Runtime.getRuntime().maxMemory() / 4, 256L << 20);
    private final List<Path> typePackages = new ArrayList<>();
    private final List<Path> assemblyFolders = new ArrayList<>();
    private boolean allowEditorFields;
    private String variant = "";
    private boolean keepUnreferenced;
    private byte @Nullable [] key;
    private long xorBytes;
    private Charset archiveCharset = StandardCharsets.UTF_8;
    private BiFunction<String, ByteSource, ByteSource> transform = (source, stored) -> stored;
    private DoubleConsumer progress = done -> {};

    /** Creates options that have every default. */
    public BuildOptions() {}

    /**
     * Sets how many threads work at once. With 1, no thread is started. The default is one for each processor, but no
     * more than one for each 30 MB of heap.
     *
     * @throws IllegalArgumentException if the count is less than 1
     */
    public BuildOptions threads(int count) {
        if (count < 1) {
            throw new UsageException("the number of threads must be 1 or more");
        }
        threads = count;
        return this;
    }

    /** Runs parallel work on an executor of yours, which is never shut down, in place of the build's own threads. */
    public BuildOptions executor(Executor value) {
        executor = value;
        return this;
    }

    /** Sets the limits on how much memory, nesting and expansion the input may ask for. */
    public BuildOptions limits(Limits value) {
        limits = value;
        return this;
    }

    /** Sets how many decoded bytes are kept in memory. The default is a quarter of the heap, up to 256 MB. */
    public BuildOptions cacheBytes(long bytes) {
        cacheBytes = bytes;
        return this;
    }

    /** Adds a TPK type package, which gives layouts to files without type trees. */
    public BuildOptions typePackage(Path file) {
        typePackages.add(file);
        return this;
    }

    /** Adds a folder of assemblies for the layouts of scripts, such as the stubs made from an IL2CPP player. */
    public BuildOptions assemblies(Path folder) {
        assemblyFolders.add(folder);
        return this;
    }

    /**
     * Reads a script from before Unity 2022 even if its fields do not have its file's hash, as fields under
     * {@code #if UNITY_EDITOR} make them. Only the object's length then checks the layout, so classes from another
     * version of the game can give wrong values.
     */
    public BuildOptions allowEditorFields(boolean allowed) {
        allowEditorFields = allowed;
        return this;
    }

    /** Picks the AssetBundle variant, such as {@code hd}, that references lead to. The default is the first by name. */
    public BuildOptions variant(String name) {
        variant = name;
        return this;
    }

    /**
     * Makes every bundle and catalog part of the build, also those that an earlier build left in a folder. A container
     * path can then lead to several versions of an asset.
     */
    public BuildOptions keepUnreferenced(boolean kept) {
        keepUnreferenced = kept;
        return this;
    }

    /**
     * Sets the key of encrypted bundles, for Unity China's scheme or for a repeating XOR.
     *
     * @throws IllegalArgumentException if the key is empty
     */
    public BuildOptions key(byte[] bytes) {
        if (bytes.length == 0) {
            throw new UsageException("the key is empty");
        }
        key = bytes.clone();
        return this;
    }

    /**
     * Says that an XOR key covers only so many bytes at the start of each file. By default it covers them all.
     *
     * @throws UsageException if the count is less than 1
     */
    public BuildOptions xorBytes(long count) {
        if (count < 1) {
            throw new UsageException("the key must cover 1 byte or more");
        }
        xorBytes = count;
        return this;
    }

    /**
     * Sets the charset of the names in zip and tar archives that declare none; UTF-8 by default. In a name that does
     * not fit it, each byte beyond ASCII becomes {@code %} and two hexadecimal digits.
     */
    public BuildOptions archiveCharset(Charset charset) {
        archiveCharset = charset;
        return this;
    }

    /**
     * Undoes a studio's own encryption. The function gets each file's source and bytes, also inside archives and from
     * any thread, and returns the plain bytes, or its argument for a file that it leaves alone.
     */
    public BuildOptions transform(BiFunction<String, ByteSource, ByteSource> function) {
        transform = function;
        return this;
    }

    /**
     * Sets a listener that is told, on the calling thread, which share of a pass over the build is done, from 0 to 1.
     */
    public BuildOptions progress(DoubleConsumer listener) {
        progress = listener;
        return this;
    }

    OpenSettings settings() {
        return new OpenSettings(
                threads,
                executor,
                limits,
                cacheBytes,
                List.copyOf(typePackages),
                List.copyOf(assemblyFolders),
                allowEditorFields,
                variant,
                keepUnreferenced,
                new ScanOptions(key, xorBytes, archiveCharset, transform),
                progress);
    }
}
