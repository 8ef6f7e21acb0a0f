package io.unbundle.edit.font;

import io.unbundle.edit.draft.ValueMerger;
import io.unbundle.model.FontAsset;
import io.unbundle.model.Texture2D;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A dynamic font asset without what it took from its old font file, as TextMeshPro's "Clear Dynamic Data On Build"
 * leaves it. Its line height stays, for the reason that a Font's does.
 */
record ClearedFont(FontAsset old, FontFile file) {
    private static final String FACE = "m_FaceInfo";

    /** Tells whether the font asset must change. Most in a build are empty already. */
    boolean differs() {
        return !ValueMerger.hasSameBytes(old.value(), fields());
    }

    Value fields() {
        Value value = old.value();
        Map<String, Object> fields = new HashMap<>();
        if (old.hasGlyphs()) {
            List.of("m_GlyphTable", "m_CharacterTable", "m_UsedGlyphRects", "m_glyphInfoList")
                    .forEach(table -> fields.put(table, List.of()));
            fields.put("m_FreeGlyphRects", List.of(old.packingArea()));
            fields.put("m_AtlasTextures", old.atlases().stream().limit(1).toList());
            fields.put("m_AtlasTextureIndex", 0);
        }
        for (String tables : List.of("m_FontFeatureTable", "m_KerningTable")) {
            value.find(tables).ifPresent(struct -> fields.put(tables, emptied(struct)));
        }
        value.find(FACE).ifPresent(face -> fields.put(FACE, fitted(face)));
        return ValueMerger.withFields(value, fields);
    }

    /** Each release adds tables of ligatures, marks and the like, and all hold glyph indexes. */
    private static Value emptied(Value tables) {
        Value result = tables;
        for (String name : tables.fieldNames()) {
            result = tables.get(name).kind() == Value.Kind.ARRAY ? result.with(name, List.of()) : result;
        }
        return result;
    }

    /** Kerning is scaled by the units, unless they are zero: then the game asks the font file. */
    private Value fitted(Value face) {
        int index = face.find("m_FaceIndex")
                .map(Value::asInt)
                .filter(number -> number >= 0 && number < file.unitsPerEm().size())
                .orElse(0);
        boolean hasUnits = face.find("m_UnitsPerEM").map(Value::asInt).orElse(0) != 0;
        int units = hasUnits ? file.unitsPerEm().get(index) : 0;
        return ValueMerger.withFields(face, Map.of("m_FaceIndex", index, "m_UnitsPerEM", units));
    }

    /** Finds each texture that holds old glyphs. */
    Stream<Optional<Asset>> atlases() {
        return old.atlases().stream()
                .filter(atlas -> old.hasGlyphs() && !atlas.isNull())
                .map(atlas -> old.asset().resolve(atlas).filter(texture -> texture.is(Texture2D.TYPE)));
    }

    /** The game gives an atlas without pixels its size when it draws the first glyph. */
    static Value emptiedAtlas(Value texture) {
        Map<String, Object> fields = new HashMap<>(Map.of("m_Width", 0, "m_Height", 0, "m_CompleteImageSize", 0));
        fields.putAll(Map.of("m_MipCount", 1, "m_IsReadable", true, "image data", List.of()));
        fields.put("m_StreamData", Map.of("offset", 0, "size", 0, "path", ""));
        return ValueMerger.withFields(texture, fields);
    }
}
