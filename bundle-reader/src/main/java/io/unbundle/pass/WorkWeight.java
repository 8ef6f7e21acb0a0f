package io.unbundle.pass;

import io.unbundle.error.UnbundleException;
import io.unbundle.model.AudioClip;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Mesh;
import io.unbundle.model.Sprite;
import io.unbundle.model.Texture;
import io.unbundle.model.Video;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import io.unbundle.typetree.Value;

/** Estimates, without decoding, how much memory the work on an object may take. */
final class WorkWeight {
    private static final int PIXEL = 4;

    /** Unity compresses shader code in segments of this size, however few bytes they are stored in. */
    private static final int SHADER_SEGMENT = 16 << 20;

    /** Vertices as floats, and again in a file. */
    private static final int MESH_PER_BYTE = 4;

    private WorkWeight() {}

    /** Tells whether an object, though it may be small, stands for much data and so for much work. */
    static boolean standsForBulk(Asset asset) {
        return asset.is(Texture.TYPE)
                || asset.is(Sprite.TYPE)
                || asset.is(Mesh.TYPE)
                || asset.is(Shader.TYPE)
                || asset.is(AudioClip.TYPE)
                || asset.is(Video.TYPE);
    }

    static long of(Asset asset) {
        try {
            if (asset.is(Texture.TYPE)) {
                Texture texture = Texture.peek(asset);
                return (long) ((double) PIXEL * texture.width() * texture.height());
            }
            return switch (asset.classId()) {
                case ClassIds.SPRITE ->
                    (long) (PIXEL * number(asset, "m_Rect", "width") * number(asset, "m_Rect", "height"));
                case ClassIds.MESH ->
                    MESH_PER_BYTE * (asset.size() + asset.streamRange().size());
                case ClassIds.SHADER -> SHADER_SEGMENT;
                default -> asset.streamRange().size();
            };
        } catch (UnbundleException e) {
            // The work meets the same fault if it matters, and then reports it.
            return 0;
        }
    }

    private static double number(Asset asset, String... path) {
        return asset.peek(path).map(Value::asDouble).orElse(0.0);
    }
}
