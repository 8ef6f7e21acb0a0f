package io.unbundle.edit.picture;

import io.unbundle.edit.draft.Draft;
import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;
import io.unbundle.export.image.SpriteArea;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.image.StoredSprite;
import io.unbundle.model.Texture;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Paints a picture into a sprite's place. One of another size scales the texture if the sprite is alone in it, and is
 * itself scaled to its place in a texture that was given another size.
 */
final class SpritePainter {
    private static final int OPAQUE = 0xFF << 24;

    private final TexturePainter painter;
    private final SpriteFitter fitter;
    private final Function<Asset, Draft> drafts;
    private final Asset sprite;
    private final Draft draft;
    private final StoredSprite stored;
    private final SpriteArea built;
    private final PictureSize cropped;
    private final PictureSize whole;

    SpritePainter(TexturePainter painter, SpriteFitter fitter, Function<Asset, Draft> drafts, Asset sprite) {
        this.painter = painter;
        this.fitter = fitter;
        this.drafts = drafts;
        this.sprite = sprite;
        draft = drafts.apply(sprite);
        Sprites sprites = fitter.users().sprites();
        stored = sprites.open(sprite).orElseThrow(() -> new UsageException("the sprite has no texture or no area"));
        built = sprites.areaOf(sprite)
                .orElseThrow(
                        () -> new UsageException("the sprite is made of tiles that others share; replace its texture"));
        cropped = sizeOf(built, false);
        whole = sizeOf(built, true);
    }

    private static PictureSize sizeOf(SpriteArea area, boolean withMargin) {
        return withMargin
                ? new PictureSize(area.wholeWidth(), area.wholeHeight())
                : new PictureSize(area.width(), area.height());
    }

    void paint(PictureFile file, @Nullable TextureFormat format) {
        Picture picture = file.read();
        boolean hasMargin = hasMargin(picture);
        Picture old = Picture.of(stored.image(hasMargin ? Sprites.Size.ORIGINAL : Sprites.Size.CROPPED));
        if (file.isJpeg()) {
            PictureFile.keepAlpha(old, picture, remark -> draft.note(sprite + ": " + remark));
        }
        if (format == null
                && picture.size().equals(old.size())
                && new SpritePicture(built, picture, old).isUnchanged()) {
            return;
        }
        PictureSize size = textureSizeFor(picture.size(), old.size());
        SpriteArea area = SpriteSheet.at(built, size);
        Picture fitted = picture.scaled(sizeOf(area, hasMargin));
        SpritePicture painted = new SpritePicture(area, fitted, old);
        Optional<String> inMargin = painted.pixelInMargin();
        Optional<SpriteArea> untrimmed =
                inMargin.flatMap(pixel -> area.alternatives().untrimmed());
        if (untrimmed.isPresent()) {
            painted = new SpritePicture(untrimmed.get(), picture.scaled(sizeOf(untrimmed.get(), false)), old);
        } else if (inMargin.isPresent() && !draft.isForced()) {
            throw new UsageException(
                    "the pixel at " + inMargin.get() + " lies in the margin that Unity"
                            + " trimmed, which has no place in the texture, and would be cut off",
                    Remedy.FORCE);
        }
        widen(painted, size, untrimmed.isPresent());
        patch(painted, size, format);
        if (!fitted.size().equals(picture.size())) {
            draft.note(sprite + ": the picture is scaled from " + picture.size() + " to its place of " + fitted.size());
        }
    }

    /** Tells which of the two images that extraction gives a picture stands for, at any scale. */
    private boolean hasMargin(Picture picture) {
        PictureSize size = picture.size();
        if (size.equals(cropped) || size.equals(whole)) {
            return !size.equals(cropped);
        }
        if (!size.hasProportionsOf(cropped) && !size.hasProportionsOf(whole)) {
            throw new UsageException(mismatch(size) + "; a picture of another size needs those proportions");
        }
        if (size.hasProportionsOf(cropped) != size.hasProportionsOf(whole) || whole.equals(cropped)) {
            return !size.hasProportionsOf(cropped);
        }
        if (size.isWholeScaleOf(cropped) != size.isWholeScaleOf(whole)) {
            return size.isWholeScaleOf(whole);
        }
        // It has the margin if it is empty there.
        Picture old = Picture.of(stored.image(Sprites.Size.ORIGINAL));
        SpriteArea area = SpriteSheet.at(built, PictureSize.of(built.texture()).times(size.over(whole)));
        return new SpritePicture(area, picture.scaled(sizeOf(area, true)), old)
                .pixelInMargin()
                .isEmpty();
    }

    private String mismatch(PictureSize picture) {
        return "the picture is " + picture + ", and the sprite's place is " + cropped
                + (whole.equals(cropped) ? "" : ", or " + whole + " with its margin");
    }

    private PictureSize textureSizeFor(PictureSize picture, PictureSize old) {
        Asset texture = built.texture();
        TextureCanvas canvas = canvasOf(texture);
        built.alphaTexture().ifPresent(alpha -> {
            if (!canvasOf(alpha).size().equals(canvas.size())) {
                throw new UsageException("it cannot be painted into " + alpha + ", which is of another size");
            }
        });
        if (canvas.wasGivenAnotherSize()) {
            if (!canvas.size().hasProportionsOf(PictureSize.of(texture))) {
                throw new UsageException("it has no place in " + texture + ", which was given other proportions");
            }
            return canvas.size();
        }
        PictureSize size = PictureSize.of(texture).times(picture.over(old));
        if (!picture.equals(old)) {
            SpriteSheet sheet = fitter.sheetOf(texture, PictureSize.of(texture));
            if (sheet.areas().size() + sheet.unclaimed().size() > 1 || !sheet.isWhole()) {
                throw new UsageException(mismatch(picture) + "; other sprites share " + RepaintedTexture.named(texture)
                        + ", so give that a picture of " + size + " first");
            }
            Picture.checkSize(size.width(), size.height(), texture.limits());
        }
        return size;
    }

    private TextureCanvas canvasOf(Asset texture) {
        // A texture that is only read is refused here, before anything changes.
        drafts.apply(texture).owning(texture);
        return painter.canvasOf(texture);
    }

    private void widen(SpritePicture painted, PictureSize size, boolean withMargin) {

        SpriteArea area = painted.area();
        painted.widen(() -> fitter.sheetOf(area.texture(), size).foreignTo(sprite, area), draft.isForced())
                .or(() -> withMargin ? Optional.of(area.covered()) : Optional.empty())
                .ifPresent(pixels -> fitter.widen(draft, sprite, area, pixels, withMargin));
    }

    private void patch(SpritePicture painted, PictureSize size, @Nullable TextureFormat format) {
        Asset texture = built.texture();
        int unlessSplit = built.alphaTexture().isPresent() ? OPAQUE : 0;
        painter.patch(drafts.apply(texture), texture, size, painted.patch(pixel -> pixel | unlessSplit), format);
        built.alphaTexture().ifPresent(alpha -> {
            int unlessAlphaOnly = Texture.peek(alpha).formatId() == TextureFormat.ALPHA8.id() ? 0 : OPAQUE;
            TextureCanvas.Patch patch = painted.patch(pixel -> (pixel >>> 24) * 0x01010101 | unlessAlphaOnly);
            painter.patch(drafts.apply(alpha), alpha, size, patch, null);
        });
        drafts.apply(texture).touch(sprite);
    }
}
