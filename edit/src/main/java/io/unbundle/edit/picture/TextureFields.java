package io.unbundle.edit.picture;

import io.unbundle.edit.draft.Draft;
import io.unbundle.edit.draft.ValueMerger;
import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;
import io.unbundle.io.ByteSource;
import io.unbundle.model.BuildTargets;
import io.unbundle.model.Texture;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** New pixels for a Texture2D, and the fields that describe them. */
record TextureFields(TextureFormat format, int width, int height, boolean srgb, List<byte[]> levels) {
    private static final String DATA = "image data";

    void putInto(Draft draft, Texture old) {
        if (old.formatId() != format.id()
                && !draft.isForced()
                && BuildTargets.garbles(old.asset().file(), format)) {
            throw new UsageException(
                    "a WebGL player before Unity 2021.2 shows garbage for " + format
                            + "; choose DXT1, DXT5, BC7 or RGBA32",
                    Remedy.FORCE);
        }
        ByteSource data = ByteSource.concat(levels.stream().map(ByteSource::of).toList());
        Map<String, Object> fields = plainFields(Optional.of(format), data.size(), 1);
        fields.putAll(Map.of("m_Width", width, "m_Height", height, "m_ImageCount", 1));
        fields.putAll(Map.of("m_MipCount", levels.size(), "m_MipMap", levels.size() > 1));
        if (srgb != old.isSrgb()) {
            fields.put("m_ColorSpace", srgb ? 1 : 0);
        }
        if (width != old.width() || height != old.height()) {
            fields.put("m_MipsStripped", 0);
        }
        if (levels.size() == 1 && old.mipCount() > 1) {
            fields.put("m_StreamingMipmaps", false);
        }
        putData(draft, old, data, fields);
        if (old.formatId() != format.id()) {
            draft.note(old.asset() + ": the format changes from " + old.formatName() + " to " + format
                    + ", which takes " + data.size() + " bytes");
        }
    }

    /** Returns the fields of data that is neither crunched nor tiled for a console. */
    static Map<String, Object> plainFields(Optional<TextureFormat> format, long size, int images) {
        Map<String, Object> fields = new HashMap<>(
                Map.of("m_CompleteImageSize", size / images, "m_PlatformBlob", List.of(), "m_IsPreProcessed", false));
        format.ifPresent(known -> fields.put("m_TextureFormat", known.id()));
        return fields;
    }

    /** Sets those of some fields that the release has, and stores the data where the old was. */
    static void putData(Draft draft, Texture old, ByteSource data, Map<String, Object> fields) {
        Asset asset = old.asset();
        draft.change(asset, value -> {
            Value described = ValueMerger.withFields(value.with(DATA, List.of()), fields);
            return old.isStreamed() && !asset.streamRange().isEmpty()
                    ? draft.withStream(asset, described, data)
                    : described.with(DATA, data.readAll(asset.limits()));
        });
    }
}
