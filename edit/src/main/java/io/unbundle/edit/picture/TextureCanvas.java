package io.unbundle.edit.picture;

import io.unbundle.container.UnityFsWriter;
import io.unbundle.edit.draft.Draft;
import io.unbundle.error.UsageException;
import io.unbundle.export.image.TextureCodec;
import io.unbundle.export.image.Textures;
import io.unbundle.internal.ByteArrays;
import io.unbundle.model.Texture;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The pictures that a Texture2D was given: one for all of it, and those of its sprites on top. They are encoded
 * together, so that an atlas is done once, and no pixel twice.
 */
final class TextureCanvas {
    private static final int BLOCK = 4;

    private final Asset asset;
    private final @Nullable PictureFile file;
    private final List<Patch> patches = new ArrayList<>();
    private @Nullable TextureFormat wanted;
    private PictureSize size;

    /** Some pixels, by their numbers in the texture. Red is a colour's lowest byte. */
    record Patch(IntBuffer texels, IntBuffer colours) {}

    TextureCanvas(Asset asset, @Nullable PictureFile file, PictureSize size, @Nullable TextureFormat wanted) {
        this.asset = asset;
        this.file = file;
        this.size = size;
        this.wanted = wanted;
    }

    void add(Patch patch, @Nullable TextureFormat format) {
        patches.add(patch);
        wanted = format == null ? wanted : format;
    }

    PictureSize size() {
        return size;
    }

    /** Tells whether a picture for the whole texture has settled its size. */
    boolean wasGivenAnotherSize() {
        return file != null && !size.equals(PictureSize.of(asset));
    }

    /** Scales what lies under the patches, and drops those, whose pixels are numbered for the old size. */
    void resize(PictureSize newSize) {
        size = newSize;
        patches.clear();
    }

    static TextureCodec encoderOf(TextureFormat format) {
        return TextureCodec.of(format)
                .filter(TextureCodec::canEncode)
                .orElseThrow(() -> new UsageException("there is no encoder for " + format));
    }

    /** Reads the picture of a file for a texture. */
    static Picture read(PictureFile file, Asset asset, Draft draft) {
        Texture old = Texture.peek(asset);
        if (file.isJpeg() && old.formatId() == TextureFormat.ALPHA8.id()) {
            throw new UsageException("it holds only transparency, which a JPEG has none of; give a PNG");
        }
        // The alpha of a packed normal map is made from the picture's red.
        return file.readOver(
                () -> old.hasSwizzledNormals() ? Optional.empty() : Picture.of(asset),
                remark -> draft.note(asset + ": " + remark));
    }

    void applyTo(Draft draft) {
        apply((file == null ? oldLevel(0) : read(file, asset, draft)).scaled(size), draft);
    }

    /** @param picture what lies under the patches, which this paints on */
    void apply(Picture picture, Draft draft) {
        Texture old = asset.as(Texture.TYPE);
        boolean sameSize = size.equals(PictureSize.of(asset));
        Optional<Ktx2File> blocks = sameSize ? RawTexture.blocksOf(asset) : Optional.empty();
        Optional<byte[]> before = blocks.map(
                present -> file == null ? picture.pixels().clone() : oldLevel(0).pixels());
        TextureFormat format = formatFor(old, picture, sameSize);
        patches.forEach(patch -> paint(patch, picture.pixels()));
        boolean isSame =
                before.filter(pixels -> Arrays.equals(pixels, picture.pixels())).isPresent();
        if (isSame
                && (wanted == null || wanted.id() == old.formatId())
                && !draft.changes().contains(asset)) {
            return;
        }
        if (!isSame) {
            fitChannels(picture, old, format, draft);
        }
        UnityFsWriter.Threads threads = draft.build()::forEachIndex;
        int count = MipChain.countLike(old, picture.width(), picture.height());
        List<Picture> chain = MipChain.chain(picture, count, old.isSrgb(), threads);
        TextureCodec encoder = encoderOf(format);
        boolean keepsBlocks = old.format().map(TextureFormat::withoutCrunch).equals(Optional.of(format))
                && blocks.filter(stored -> stored.holds(format)).isPresent();
        List<byte[]> levels = keepsBlocks
                ? retouch(chain, before.orElseThrow(), blocks.orElseThrow(), format, threads)
                : chain.stream()
                        .map(level -> encoder.encode(level.stored(), threads))
                        .toList();
        new TextureFields(format, picture.width(), picture.height(), old.isSrgb(), levels).putInto(draft, old);
    }

    /** Editors put any colour under no alpha, and the old one there keeps edges from darkening. */
    private static void paint(Patch patch, byte[] pixels) {
        for (int i = 0; i < patch.texels.limit(); i++) {
            int at = 4 * patch.texels.get(i);
            if (pixels[at + 3] != 0 || patch.colours.get(i) >>> 24 != 0) {
                ByteArrays.putI32(pixels, at, patch.colours.get(i));
            }
        }
    }

    private Picture oldLevel(int level) {
        return Picture.of(Textures.open(asset).image(level, 0, 0));
    }

    private TextureFormat formatFor(Texture old, Picture picture, boolean sameSize) {
        TextureFormat own = old.format()
                .map(TextureFormat::withoutCrunch)
                .filter(format ->
                        TextureCodec.of(format).filter(TextureCodec::canEncode).isPresent())
                .orElse(TextureFormat.RGBA32);
        TextureFormat format = wanted == null ? own : wanted;
        boolean fits = !encoderOf(format).needsWholeBlocks()
                || (sameSize && format == own)
                || (picture.width() % BLOCK == 0 && picture.height() % BLOCK == 0);
        if (!fits && wanted != null) {
            throw new UsageException(format + " needs sides that are multiples of " + BLOCK + ", not " + picture.width()
                    + " by " + picture.height());
        }
        return fits ? format : TextureFormat.RGBA32;
    }

    /** A packed normal map has X in alpha, so an opaque picture for one is the usual blue kind. */
    private void fitChannels(Picture picture, Texture old, TextureFormat format, Draft draft) {
        TextureCodec stored = encoderOf(format);
        if (old.hasSwizzledNormals() && stored.channelCount() == 4 && picture.isOpaque()) {
            picture.packNormals();
        } else if (!stored.hasAlpha() && !picture.isOpaque()) {
            draft.note(asset + ": the picture has transparency, which " + format
                    + (format == TextureFormat.DXT1 ? " keeps only as holes" : " cannot hold"));
        } else if (format == TextureFormat.ALPHA8 && picture.isOpaque()) {
            draft.note(asset + ": " + format + " holds only transparency, and the picture has none");
        }
    }

    /** Encodes only the blocks that hold a changed pixel, or in a smaller level one that covers such a pixel. */
    private List<byte[]> retouch(
            List<Picture> chain, byte[] before, Ktx2File old, TextureFormat format, UnityFsWriter.Threads threads) {
        BitSet changed = chain.get(0).differencesFrom(before);
        List<byte[]> levels = new ArrayList<>();
        for (int level = 0; level < chain.size(); level++) {
            Picture picture = chain.get(level);
            if (level > 0) {
                changed = MipChain.halve(changed, chain.get(level - 1).size());
                picture = changed.nextClearBit(0) >= picture.width() * picture.height()
                        ? picture
                        : oldLevel(level).overlay(picture, changed);
            }
            levels.add(encoderOf(format)
                    .encodeInto(old.level(level, Optional.of(format)), picture.stored(), changed, threads));
        }
        return levels;
    }
}
