package io.unbundle.open;

import io.unbundle.io.Limits;
import io.unbundle.scan.ScanOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** What {@link io.unbundle.BuildOptions} held when a build was opened. */
public record OpenSettings(
        int threads,
        @Nullable Executor executor,
        Limits limits,
        long cacheBytes,
        List<Path> typePackages,
        List<Path> assemblyFolders,
        boolean allowEditorFields,
        String variant,
        boolean keepUnreferenced,
        ScanOptions scan,
        DoubleConsumer progress) {

    /** Returns the settings for further files, none of which is left out for being unlisted, or shows as progress. */
    OpenSettings beside() {
        return new OpenSettings(
                threads,
                executor,
                limits,
                cacheBytes,
                typePackages,
                assemblyFolders,
                allowEditorFields,
                variant,
                true,
                scan,
                done -> {});
    }
}
