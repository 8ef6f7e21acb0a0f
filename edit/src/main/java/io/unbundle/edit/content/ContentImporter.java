package io.unbundle.edit.content;

import io.unbundle.edit.draft.Draft;
import io.unbundle.edit.font.FontImporter;
import io.unbundle.edit.picture.TexturePainter;
import io.unbundle.error.UsageException;
import io.unbundle.io.ByteSource;
import io.unbundle.model.AudioClip;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Font;
import io.unbundle.model.Sprite;
import io.unbundle.model.TextAsset;
import io.unbundle.model.Texture;
import io.unbundle.model.Video;
import io.unbundle.serialized.Asset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Puts a standard file into an object, in the way of its class: the reverse of extraction.
 *
 * @param drafts gives the draft of an object's bundle, since a sprite's texture may lie in another
 */
public record ContentImporter(Function<Asset, Draft> drafts, TexturePainter painter) {
    private static final Pattern VIDEO =
            Pattern.compile("(?s).{4}(ftyp|moov|mdat|wide)|\u001AE\u00DF\u00A3|OggS|RIFF.{4}AVI ");
    private static final int SIGNATURE_BYTES = 16;

    /** Tells whether an object's file is content, and not its fields. */
    static boolean takesFile(Asset asset) {
        return Stream.of(Texture.TYPE, Sprite.TYPE, AudioClip.TYPE, TextAsset.TYPE, Font.TYPE, Video.TYPE)
                .anyMatch(asset::is);
    }

    public void replace(Asset asset, byte[] file) {
        Draft draft = drafts.apply(asset);
        if (!takesFile(asset)) {
            throw new UsageException(asset + " cannot be made from a file; change its fields");
        }
        Draft.naming(asset, () -> {
            switch (asset.classId()) {
                case ClassIds.TEXT_ASSET -> draft.change(asset, value -> value.with("m_Script", file));
                case ClassIds.AUDIO_CLIP -> ClipImporter.replace(draft, asset, file);
                case ClassIds.FONT -> new FontImporter(draft.build(), drafts).replace(asset, file);
                case ClassIds.VIDEO_CLIP, ClassIds.VIDEO_CLIP_5_6, ClassIds.MOVIE_TEXTURE ->
                    replaceVideo(draft, asset, file);
                default -> painter.replaceImage(drafts, asset, file, null);
            }
        });
    }

    private static void replaceVideo(Draft draft, Asset video, byte[] file) {
        String start = new String(Arrays.copyOf(file, SIGNATURE_BYTES), StandardCharsets.ISO_8859_1);
        if (!VIDEO.matcher(start).lookingAt()) {
            throw new UsageException("the file is not an MP4, QuickTime, WebM, Ogg or AVI video");
        }
        if (video.classId() == ClassIds.MOVIE_TEXTURE) {
            draft.change(video, value -> value.with("m_MovieData", file));
            return;
        }
        draft.change(video, value -> draft.withStream(video, value, ByteSource.of(file)));
        if (draft.changes().contains(video)) {
            draft.note(video + ": Width, Height, m_FrameRate and m_FrameCount stay; set them if the new video differs");
        }
    }
}
