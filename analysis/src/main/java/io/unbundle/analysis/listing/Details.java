package io.unbundle.analysis.listing;

import io.unbundle.model.AudioClip;
import io.unbundle.model.Mesh;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The main figures of a texture, a mesh or a sound. */
public sealed interface Details {
    /** The size of a texture's largest level, the name of its format, its levels, and whether scripts can read it. */
    record OfTexture(int width, int height, String format, int mips, boolean readable) implements Details {}

    /** The counts of a mesh. Old releases do not store whether scripts can read it. */
    record OfMesh(
            int vertices,
            long indices,
            int subMeshes,
            @Nullable Boolean readable) implements Details {}

    /** The figures of a sound, which are 0 or null in old releases that leave them to the data. */
    record OfAudio(
            int channels,
            int sampleRate,
            float seconds,
            @Nullable String loadType) implements Details {}

    /**
     * Reads the figures of an object, if it is of such a class and has a layout. Only a mesh is read whole, without its
     * stream.
     *
     * @throws io.unbundle.error.UnbundleException if the object cannot be read
     */
    static Optional<Details> of(Asset asset) {
        if (asset.is(Texture.TYPE) && asset.hasEngineLayout()) {
            Texture texture = Texture.peek(asset);
            return Optional.of(new OfTexture(
                    texture.width(), texture.height(), texture.formatName(), texture.mipCount(), texture.isReadable()));
        }
        if (asset.is(Mesh.TYPE) && asset.hasEngineLayout()) {
            return Optional.of(ofMesh(asset.as(Mesh.TYPE)));
        }
        return asset.is(AudioClip.TYPE) && asset.hasEngineLayout()
                ? Optional.of(ofAudio(asset.as(AudioClip.TYPE)))
                : Optional.empty();
    }

    private static Details ofMesh(Mesh mesh) {
        return new OfMesh(
                mesh.vertexCount(),
                mesh.indexCount(),
                mesh.value().get("m_SubMeshes").size(),
                mesh.value().find("m_IsReadable").map(Value::asBoolean).orElse(null));
    }

    private static Details ofAudio(AudioClip clip) {
        return new OfAudio(
                clip.channels(),
                clip.sampleRate(),
                clip.seconds(),
                clip.loadType().orElse(null));
    }
}
