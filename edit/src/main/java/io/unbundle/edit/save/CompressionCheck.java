package io.unbundle.edit.save;

import io.unbundle.Bundle;
import io.unbundle.container.Compression;
import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;
import io.unbundle.model.BuildTargets;
import java.util.Optional;

/** Knows the compressions that a bundle's player can load. */
public final class CompressionCheck {
    private CompressionCheck() {}

    /** Refuses a compression that the game could not load. */
    public static void check(Bundle bundle, Compression compression) {
        obstacleTo(bundle, compression).ifPresent(reason -> {
            throw new UsageException(bundle.source() + ": " + reason + "; use lz4hc", Remedy.FORCE);
        });
    }

    /** Tells why the game could not load a compression. The one that a bundle has already is never in doubt. */
    public static Optional<String> obstacleTo(Bundle bundle, Compression compression) {
        if (compression == bundle.compression()) {
            return Optional.empty();
        }
        if (compression == Compression.ZSTD) {
            return Optional.of("only a game whose bundles have Zstandard already can load it");
        }
        if (compression == Compression.LZMA && !bundle.files().stream().allMatch(BuildTargets::decodesLzma)) {
            return Optional.of("it is for WebGL, where Unity cannot load LZMA");
        }
        if (compression == Compression.LZMA && bundle.file("globalgamemanagers").isPresent()) {
            return Optional.of("it is a player's own data, which Unity never builds with LZMA");
        }
        return Optional.empty();
    }
}
