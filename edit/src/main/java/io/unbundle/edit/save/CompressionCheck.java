package io.unbundle.edit.save;

import io.unbundle.Bundle;
import io.unbundle.container.Compression;
import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;
import io.unbundle.model.BuildTargets;

/** Knows the compressions that a bundle's player can load. */
public final class CompressionCheck {
    private CompressionCheck() {}

    /** Refuses a compression that the game could not load. The one that a bundle has already is never refused. */
    public static void check(Bundle bundle, Compression compression) {
        if (compression == bundle.compression()) {
            return;
        }
        if (compression == Compression.ZSTD) {
            throw refusal(bundle, "only a game whose bundles have Zstandard already can load it");
        }
        if (compression == Compression.LZMA && !bundle.files().stream().allMatch(BuildTargets::decodesLzma)) {
            throw refusal(bundle, "it is for WebGL, where Unity cannot load LZMA");
        }
        if (compression == Compression.LZMA && bundle.file("globalgamemanagers").isPresent()) {
            throw refusal(bundle, "it is a player's own data, which Unity never builds with LZMA");
        }
    }

    private static UsageException refusal(Bundle bundle, String reason) {
        return new UsageException(bundle.source() + ": " + reason + "; use lz4hc", Remedy.FORCE);
    }
}
