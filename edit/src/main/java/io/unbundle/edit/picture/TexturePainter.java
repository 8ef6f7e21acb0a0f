package io.unbundle.edit.picture;

import io.unbundle.edit.draft.Draft;
import io.unbundle.error.UsageException;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Texture;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The textures of a build that got new pixels. Those of sprites wait until the texture is read or saved. */
public final class TexturePainter {
    private final SpriteFitter fitter;

    /** A texture that was given blocks has nothing to paint on. */
    private final Map<Asset, Optional<TextureCanvas>> byTexture = new LinkedHashMap<>();

    private final Map<Asset, Ktx2File> stacks = new HashMap<>();

    public TexturePainter(SpriteFitter fitter) {
        this.fitter = fitter;
    }

    /** Gives a texture or sprite a picture. A sprite's texture may lie in another bundle, and so in another draft. */
    public void replaceImage(Function<Asset, Draft> drafts, Asset asset, byte[] file, @Nullable TextureFormat format) {
        Draft draft = drafts.apply(asset);
        boolean isRaw = Ktx2File.looksLike(file);
        if (!asset.is(Texture.TYPE) && asset.classId() != ClassIds.SPRITE) {
            throw new UsageException(asset + " is not a Texture2D or Sprite");
        }
        Draft.naming(asset, () -> {
            Optional.ofNullable(format).ifPresent(TextureCanvas::encoderOf);
            if (isRaw && (format != null || !asset.is(Texture.TYPE))) {
                throw new UsageException("a KTX2 file goes into a whole texture, in the format that it has");
            } else if (isRaw) {
                replaceRaw(draft, asset, Ktx2File.read(file));
            } else if (asset.classId() == ClassIds.SPRITE) {
                new SpritePainter(this, fitter, drafts, asset).paint(PictureFile.of(file, asset.limits()), format);
            } else if (asset.classId() == ClassIds.TEXTURE_2D) {
                replace(draft, asset, PictureFile.of(file, asset.limits()), format);
            } else {
                throw new UsageException("it has several images, so it needs a KTX2 file");
            }
        });
    }

    private void replace(Draft draft, Asset texture, PictureFile file, @Nullable TextureFormat format) {
        Picture picture = TextureCanvas.read(file, texture, draft);
        TextureCanvas repaint = new TextureCanvas(texture, file, picture.size(), format);
        repaint.apply(picture, draft);
        byTexture.put(texture, Optional.of(repaint));
        if (draft.changes().contains(texture)) {
            fitter.follow(texture, picture.size(), () -> picture);
        }
    }

    private void replaceRaw(Draft draft, Asset texture, Ktx2File file) {
        RawTexture.replace(draft, texture, file);
        if (draft.changes().contains(texture) && texture.classId() == ClassIds.TEXTURE_2D) {
            byTexture.put(texture, Optional.empty());
            fitter.follow(
                    texture, new PictureSize(file.width(), file.height()), () -> RawTexture.decode(file, texture));
        }
    }

    /** Gives a picture to one face or layer, named by the part that extraction added to the file's name. */
    public void replaceFace(Draft draft, Asset texture, String part, byte[] file) {
        FacePicture picture = FacePicture.of(texture, part, file);
        if (!picture.isUnchanged()) {
            Ktx2File blocks = stacks.computeIfAbsent(texture, Ktx2File::of);
            picture.paintInto(blocks, draft.build()::forEachIndex);
            replaceRaw(draft, texture, blocks);
            picture.remarks().forEach(remark -> draft.note(texture + ": " + remark));
        }
    }

    /** Returns what a texture has been given so far, if a sprite can be painted into it. */
    TextureCanvas canvasOf(Asset texture) {
        return byTexture
                .computeIfAbsent(
                        texture, absent -> Optional.of(new TextureCanvas(texture, null, PictureSize.of(texture), null)))
                .orElseThrow(() -> new UsageException(
                        "it cannot be painted into " + texture + ", which was given the blocks of a KTX2 file"));
    }

    void patch(
            Draft draft, Asset texture, PictureSize size, TextureCanvas.Patch patch, @Nullable TextureFormat format) {
        TextureCanvas canvas = canvasOf(texture);
        if (!size.equals(canvas.size())) {
            canvas.resize(size);
            fitter.follow(texture, size);
        }
        canvas.add(patch, format);
        draft.defer(
                texture,
                () -> byTexture.getOrDefault(texture, Optional.empty()).ifPresent(repaint -> repaint.applyTo(draft)));
    }
}
