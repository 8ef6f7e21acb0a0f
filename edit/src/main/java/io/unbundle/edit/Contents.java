package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.error.UsageException;
import io.unbundle.io.ByteSource;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Texture;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts a standard file into an object, in the way of its class: the reverse of extraction. */
final class Contents {
    private static final Pattern VIDEO =
            Pattern.compile("(?s).{4}(ftyp|moov|mdat|wide)|\u001AE\u00DF\u00A3|OggS|RIFF.{4}AVI ");
    private static final int SIGNATURE_BYTES = 16;

    private final Build build;
    private final Function<Asset, Edit> edits;

    /** @param edits gives the edit of an object's bundle, since a sprite's texture may lie in another */
    Contents(Build build, Function<Asset, Edit> edits) {
        this.build = build;
        this.edits = edits;
    }

    /** Tells whether an object's file is content, and not its fields. */
    static boolean takesFile(Asset asset) {
        return asset.is(Texture.TYPE) || asset.type().matches("Sprite|AudioClip|TextAsset|Font|VideoClip|MovieTexture");
    }

    void replace(Asset asset, byte[] file) {
        Edit edit = edits.apply(asset);
        if (!takesFile(asset)) {
            throw new UsageException(asset + " cannot be made from a file; change its fields");
        }
        Edit.naming(asset, () -> {
            switch (asset.type()) {
                case "TextAsset" -> edit.replaceText(asset, file);
                case "AudioClip" -> Clips.replace(edit, asset, file);
                case "Font" -> new Fonts(build, edits).replace(asset, file);
                case "VideoClip", "MovieTexture" -> replaceVideo(edit, asset, file);
                default -> replaceImage(asset, file, null);
            }
            return asset;
        });
    }

    void replaceImage(Asset asset, byte[] file, @Nullable TextureFormat format) {
        Edit edit = edits.apply(asset);
        boolean isRaw = Ktx2File.looksLike(file);
        if (!asset.is(Texture.TYPE) && asset.classId() != ClassIds.SPRITE) {
            throw new UsageException(asset + " is not a Texture2D or Sprite");
        }
        Edit.naming(asset, () -> {
            Optional.ofNullable(format).ifPresent(Repaint::encoderOf);
            if (isRaw && (format != null || !asset.is(Texture.TYPE))) {
                throw new UsageException("a KTX2 file goes into a whole texture, in the format that it has");
            } else if (isRaw) {
                edit.repaints().replaceRaw(asset, Ktx2File.read(file));
            } else if (asset.classId() == ClassIds.SPRITE) {
                new SpritePainter(edits, asset).paint(PictureFile.of(file, asset.limits()), format);
            } else if (asset.classId() == ClassIds.TEXTURE_2D) {
                edit.repaints().replace(asset, PictureFile.of(file, asset.limits()), format);
            } else {
                throw new UsageException("it has several images, so it needs a KTX2 file");
            }
            return asset;
        });
    }

    private static void replaceVideo(Edit edit, Asset video, byte[] file) {
        String start = new String(Arrays.copyOf(file, SIGNATURE_BYTES), StandardCharsets.ISO_8859_1);
        if (!VIDEO.matcher(start).lookingAt()) {
            throw new UsageException("the file is not an MP4, QuickTime, WebM, Ogg or AVI video");
        }
        if (video.classId() == ClassIds.MOVIE_TEXTURE) {
            edit.set(video, "m_MovieData", file);
            return;
        }
        edit.change(video, value -> edit.withStream(video, value, ByteSource.of(file)));
        if (edit.changes().contains(video)) {
            edit.note(video + ": Width, Height, m_FrameRate and m_FrameCount stay; set them if the new video differs");
        }
    }

    /** Sets those of some fields that a struct has in its release. */
    static Value withFields(Value struct, Map<String, Object> fields) {
        Value result = struct;
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            result = struct.has(field.getKey()) ? result.with(field.getKey(), field.getValue()) : result;
        }
        return result;
    }
}
