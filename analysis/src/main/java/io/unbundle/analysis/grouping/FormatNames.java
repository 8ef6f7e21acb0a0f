package io.unbundle.analysis.grouping;

import io.unbundle.Build;
import io.unbundle.model.AudioClip;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The formats of a build's textures and sounds. Each is read once, since that may decode its bundle again. */
public final class FormatNames {
    private final Build build;
    private final Map<Asset, Optional<String>> known = new ConcurrentHashMap<>();

    private FormatNames(Build build) {
        this.build = build;
    }

    public static FormatNames of(Build build) {
        return build.shared(FormatNames.class, () -> new FormatNames(build));
    }

    /** Returns a texture's pixel format or a sound's compression. A failure joins the build's problems. */
    public Optional<String> find(Asset asset) {
        if (!asset.is(Texture.TYPE) && !asset.is(AudioClip.TYPE)) {
            return Optional.empty();
        }
        // Reading inside computeIfAbsent would hold up the other threads.
        if (!known.containsKey(asset)) {
            known.put(asset, build.attempt(asset, () -> read(asset)).flatMap(name -> name));
        }
        return known.getOrDefault(asset, Optional.empty());
    }

    private static Optional<String> read(Asset asset) {
        return asset.is(Texture.TYPE)
                ? Optional.of(Texture.peek(asset).formatName())
                : asset.as(AudioClip.TYPE).formatName();
    }
}
