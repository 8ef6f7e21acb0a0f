package io.unbundle.edit.picture;

import io.unbundle.container.UnityFsWriter;
import io.unbundle.error.UsageException;
import io.unbundle.export.image.TextureCodec;
import io.unbundle.export.image.Textures;
import io.unbundle.model.Texture;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A new picture for one face of a cubemap or one layer of an array, which must be like the others. */
record FacePicture(Texture texture, int face, int layer, Picture picture, List<String> remarks) {
    private static final Pattern PART = Pattern.compile("(?:layer(\\d+))?\\.?(?:face(\\d))?");

    static FacePicture of(Asset asset, String part, byte[] file) {
        Texture texture = asset.as(Texture.TYPE);
        Matcher numbers = PART.matcher(part);
        if (!numbers.matches() || texture.isVolume()) {
            throw new UsageException("a mip level or a slice cannot be imported alone; use a KTX2 file");
        }
        int face = numberOf(numbers.group(2));
        int layer = numberOf(numbers.group(1));
        List<String> remarks = new ArrayList<>();
        Picture picture = PictureFile.of(file, asset.limits())
                .readOver(() -> Optional.of(Picture.of(Textures.open(asset).image(0, face, layer))), remarks::add);
        return new FacePicture(texture, face, layer, picture, remarks);
    }

    private static int numberOf(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }

    boolean isUnchanged() {
        if (picture.width() != texture.width() || picture.height() != texture.height()) {
            throw new UsageException("each of its pictures must be " + texture.width() + " by " + texture.height());
        }
        return Arrays.equals(
                picture.pixels(),
                Picture.of(Textures.open(texture.asset()).image(0, face, layer)).pixels());
    }

    /** Encodes it, with its mip levels, into its place among the texture's blocks. */
    void paintInto(Ktx2File blocks, UnityFsWriter.Threads threads) {
        TextureCodec encoder = texture.format()
                .map(FacePicture::asInKtx2)
                .flatMap(TextureCodec::of)
                .filter(TextureCodec::canEncode)
                .orElseThrow(() ->
                        new UsageException("there is no encoder for " + texture.formatName() + "; use a KTX2 file"));
        // A face of a cube is stored from the top down.
        Picture stored = texture.faceCount() == 1 ? picture : Picture.of(picture.stored());
        List<Picture> chain = MipChain.chain(stored, blocks.levels().size(), texture.isSrgb(), threads);
        for (int level = 0; level < chain.size(); level++) {

            byte[] encoded = encoder.encode(chain.get(level).stored(), threads);
            int start = (layer * texture.faceCount() + face) * encoded.length;
            System.arraycopy(encoded, 0, blocks.levels().get(level), start, encoded.length);
        }
    }

    private static TextureFormat asInKtx2(TextureFormat format) {
        return switch (format) {
            case ARGB32 -> TextureFormat.RGBA32;
            case ARGB_FLOAT -> TextureFormat.RGBA_FLOAT;
            default -> format.withoutCrunch();
        };
    }
}
