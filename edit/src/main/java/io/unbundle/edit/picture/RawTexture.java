package io.unbundle.edit.picture;

import io.unbundle.edit.draft.Draft;
import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;
import io.unbundle.export.image.TextureCodec;
import io.unbundle.internal.Attempt;
import io.unbundle.io.ByteSource;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Texture;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Gives a texture the blocks of a KTX2 file as they are. */
final class RawTexture {
    private RawTexture() {}

    static void replace(Draft draft, Asset asset, Ktx2File file) {
        Texture old = asset.as(Texture.TYPE);
        if (file.isBottomUp() != (old.faceCount() == 1) && !draft.isForced()) {
            throw new UsageException(
                    "the KTX2 file's rows go " + (file.isBottomUp() ? "up" : "down")
                            + ", so the game would show it upside down; write it the other way up",
                    Remedy.FORCE);
        }
        if (!draft.changes().contains(asset)
                && blocksOf(asset).filter(file::hasSameBlocksAs).isPresent()) {
            return;
        }
        if (asset.classId() == ClassIds.TEXTURE_2D) {
            replaceFlat(draft, old, file);
        } else {
            replaceStack(draft, old, file);
        }
    }

    /** Gives nothing for a texture that is empty or cannot be read, which may be replaced all the same. */
    static Optional<Ktx2File> blocksOf(Asset texture) {
        return Attempt.orElse(() -> Optional.of(Ktx2File.of(texture)), Optional.empty());
    }

    /** Decodes the largest level of a file that a Texture2D has taken. */
    static Picture decode(Ktx2File file, Asset texture) {
        TextureFormat format = file.formatFor(Texture.peek(texture).format());
        texture.limits().bufferSize(4L * file.width() * file.height(), "the picture");
        return new Picture(TextureCodec.of(format)
                .orElseThrow()
                .decode(file.level(0, Optional.of(format)), file.width(), file.height()));
    }

    private static void replaceFlat(Draft draft, Texture old, Ktx2File file) {
        if (!file.stack().equals(List.of(0, 0, 1))) {
            throw new UsageException("the KTX2 file has several faces or layers, and a Texture2D has one");
        }
        Picture.checkSize(file.width(), file.height(), old.asset().limits());
        TextureFormat format = file.formatFor(old.format());
        TextureCodec stored = TextureCodec.of(format).orElseThrow();
        int count = file.levels().size();
        for (int level = 0; level < count; level++) {
            long size = stored.storedSize(MipChain.side(file.width(), level), MipChain.side(file.height(), level));
            if (count > MipChain.fullChain(file.width(), file.height())
                    || file.levels().get(level).length != size) {
                throw new UsageException("level " + level + " of the KTX2 file does not fit its size and format");
            }
        }
        boolean namesColourSpace = stored.vkFormat(true) != stored.vkFormat(false);
        boolean srgb = namesColourSpace ? file.vkFormat() == stored.vkFormat(true) : old.isSrgb();
        List<byte[]> levels = IntStream.range(0, count)
                .mapToObj(level -> file.level(level, Optional.of(format)))
                .toList();
        new TextureFields(format, file.width(), file.height(), srgb, levels).putInto(draft, old);
    }

    /** Only the blocks change, so no field need know how this class describes them. */
    private static void replaceStack(Draft draft, Texture old, Ktx2File file) {
        if (!file.hasShapeOf(Ktx2File.of(old.asset()))) {
            throw new UsageException(
                    "a " + old.asset().type() + " needs a KTX2 file of its own format, size, mips and layers");
        }
        int images = old.isVolume() ? 1 : old.imageCount();
        List<ByteSource> levels = IntStream.range(0, file.levels().size())
                .mapToObj(level -> ByteSource.of(file.level(level, old.format())))
                .toList();
        List<ByteSource> parts = new ArrayList<>();
        for (int image = 0; image < images; image++) {
            for (ByteSource level : levels) {
                parts.add(level.slice(level.size() / images * image, level.size() / images));
            }
        }
        ByteSource data = ByteSource.concat(parts);
        Optional<TextureFormat> format =
                old.format().map(TextureFormat::withoutCrunch).filter(own -> !old.hasGraphicsFormat());
        TextureFields.putData(draft, old, data, TextureFields.plainFields(format, data.size(), images));
    }
}
