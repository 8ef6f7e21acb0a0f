package io.unbundle.model;

import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.StreamRange;
import io.unbundle.typetree.Value;

/** A VideoClip, or the MovieTexture of older releases. Either holds a file of some standard format. */
public final class Video extends Model {
    /** Selects objects of both classes. */
    public static final AssetType<Video> TYPE =
            AssetType.of(Video::new, ClassIds.VIDEO_CLIP, ClassIds.VIDEO_CLIP_5_6, ClassIds.MOVIE_TEXTURE);

    private Video(Asset asset) {
        super(asset, asset.read());
    }

    /** Tells whether it is a MovieTexture, which holds its file itself. That of a clip lies in a stream. */
    public boolean isMovieTexture() {
        return asset().classId() == ClassIds.MOVIE_TEXTURE;
    }

    /** Returns the path that a clip was imported from. Unity may have transcoded it into another format. */
    public String originalPath() {
        return text("m_OriginalPath");
    }

    /** Returns its file, unread, which is empty if the build includes none. */
    public ByteSource data() {
        return isMovieTexture()
                ? field("m_MovieData").map(Value::asSource).orElseGet(() -> ByteSource.of(new byte[0]))
                : asset().stream(StreamRange.of(value().get("m_ExternalResources")));
    }
}
