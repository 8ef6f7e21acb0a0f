package io.unbundle.viewer;

import io.unbundle.error.UsageException;
import io.unbundle.export.image.Image;
import io.unbundle.export.image.SpriteAnimation;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.image.StoredTexture;
import io.unbundle.export.image.Textures;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.Sprite;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** The pixels of textures and sprites. */
record PictureRoutes(Shown shown, Sprites sprites) {
    private static final int SMALL = 48;
    private static final int LARGE = 256;

    void addTo(RouteTable routes) {
        routes.get("pixels", routes.decoding(this::sendPixels));
        routes.get("thumbnail", routes.decoding(this::sendThumbnail));
        routes.get("flipbook", routes.decoding(this::sendFlipbook));
    }

    /** Sends width, height and raw RGBA. A PNG takes far longer, and a browser drops the colour under its alpha. */
    void sendPixels(Call call) throws IOException {
        Asset asset = shown.asset(call);
        Image image;
        if (Sprites.isSprite(asset)) {
            Sprites.Size size = call.text("whole").isEmpty() ? Sprites.Size.CROPPED : Sprites.Size.ORIGINAL;
            image = sprites.open(asset)
                    .map(sprite -> sprite.image(size))
                    .orElseThrow(() -> new UsageException("the sprite is empty"));
        } else {
            StoredTexture texture = Textures.open(asset);
            int mip = call.index("mip", texture.mipCount());
            image = texture.image(
                    mip, call.index("face", texture.faceCount()), call.index("layer", texture.layerCount(mip)));
        }
        byte[] sides = ByteBuffer.allocate(8)
                .putInt(image.width())
                .putInt(image.height())
                .array();
        call.send("application/octet-stream", sides, image.rgba());
    }

    /** Sends the first curve of a clip that swaps sprites, as an animated PNG. */
    void sendFlipbook(Call call) throws IOException {
        List<SpriteAnimation> curves = sprites.animationsOf(shown.asset(call).as(AnimationClip.TYPE));
        OutputStream out = call.attachment("flipbook.png");
        curves.get(call.index("curve", curves.size())).writePng(out);
        out.flush();
    }

    /** An empty answer leaves the object's plain icon in place. Its preview says why there is no picture. */
    void sendThumbnail(Call call) throws IOException {
        Asset asset = shown.asset(call);
        int side = call.text("large").isEmpty() ? SMALL : LARGE;
        Optional<Image> image = asset.is(Sprite.TYPE)
                ? sprites.thumbnail(asset.as(Sprite.TYPE), side)
                : Textures.thumbnail(asset.as(Texture.TYPE), side);
        call.send("image/png", image.map(Image::toPng).orElse(new byte[0]));
    }
}
