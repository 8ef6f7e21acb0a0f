package io.unbundle.model;

import io.unbundle.internal.TableGuards;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A font of TextMeshPro or UI Toolkit: a script with pictures of glyphs in atlas textures, and tables that find them by
 * their indexes in a font file. A static one has all its glyphs from the editor. A dynamic one draws those that it
 * lacks from a {@link Font} while the game runs.
 */
public final class FontAsset extends Model {
    private static final String MODE = "m_AtlasPopulationMode";

    // The third mode draws from a font of the system.
    private static final int STATIC = 0;
    private static final int DYNAMIC = 1;

    /** The flag of {@code m_AtlasRenderMode} for plain pixels, in place of a distance field. */
    private static final int BITMAP = 0x10;

    /**
     * The measures of a font asset, in pixels of its atlas.
     *
     * @param em the size of the text that those pixels stand for
     * @param ascent how far a line reaches above its baseline
     * @param descent how far it reaches below
     * @param lineHeight the distance from one baseline to the next
     * @param padding the margin around each glyph, over which a distance field runs out
     * @param atlasWidth the width of each atlas, as it was drawn
     * @param atlasHeight its height
     */
    public record Metrics(
            float em,
            float ascent,
            float descent,
            float lineHeight,
            float padding,
            float atlasWidth,
            float atlasHeight) {}

    /**
     * A character's picture, in pixels of the atlas.
     *
     * @param index its number in the font file, by which kerning knows it
     * @param atlas its position among the {@link FontAsset#atlases}
     * @param x its left edge in that
     * @param y its lower edge, from the bottom
     * @param width its width
     * @param height its height
     * @param left the distance from the pen to its left edge
     * @param top the height of its upper edge above the baseline
     * @param advance how far it moves the pen
     * @param scale by how much it is enlarged, with those three
     */
    public record Glyph(
            int index,
            int atlas,
            float x,
            float y,
            float width,
            float height,
            float left,
            float top,
            float advance,
            float scale) {}

    private FontAsset(Asset asset, Value fields) {
        super(asset, fields);
    }

    /**
     * Reads an object if it is a font asset, which its fields show, whatever its class is called. It throws for a
     * script with no known layout.
     */
    public static Optional<FontAsset> of(Asset asset) {
        if (!asset.is(MonoBehaviour.TYPE)) {
            return Optional.empty();
        }
        List<String> names =
                asset.tree().root().children().stream().map(TypeNode::name).toList();
        // Before 1.4, TextMeshPro had other tables, and static fonts only.
        boolean isFont = names.containsAll(List.of(MODE, "m_GlyphTable"))
                || names.containsAll(List.of("m_fontInfo", "m_glyphInfoList"));
        return isFont ? Optional.of(new FontAsset(asset, asset.read())) : Optional.empty();
    }

    /** Returns a view of the same object with other fields, such as edited ones. */
    public FontAsset with(Value fields) {
        return new FontAsset(asset(), fields);
    }

    /** Tells whether it never gets more glyphs than it has. */
    public boolean isStatic() {
        return integer(MODE, STATIC) == STATIC;
    }

    /** Returns the reference to the Font that it draws from, if it is dynamic. */
    public Optional<Reference> source() {
        return field("m_SourceFontFile")
                .filter(font -> integer(MODE, STATIC) == DYNAMIC)
                .map(Value::asReference);
    }

    /** Returns the family of the font that it was made from, such as {@code Liberation Sans}. */
    public String familyName() {
        return field("m_FaceInfo")
                .flatMap(face -> face.find("m_FamilyName"))
                .filter(name -> name.size() > 0)
                .or(() -> field("m_fontInfo").flatMap(face -> face.find("Name")))
                .map(Value::asString)
                .orElse("");
    }

    /** Tells whether any glyph has been drawn. */
    public boolean hasGlyphs() {
        return !value().elementsOf("m_GlyphTable").isEmpty()
                || !value().elementsOf("m_glyphInfoList").isEmpty();
    }

    /** Returns the references to its atlas textures. The list may end in null ones, as room to grow. */
    public List<Reference> atlases() {
        return field("m_AtlasTextures").or(() -> field("atlas")).stream()
                .flatMap(atlases -> atlases.isReference() ? List.of(atlases).stream() : atlases.stream())
                .map(Value::asReference)
                .toList();
    }

    /** Tells whether its atlases hold plain pixels, and no distance field. */
    public boolean isBitmap() {
        return (integer("m_AtlasRenderMode", 0) & BITMAP) != 0;
    }

    /** Finds the material that draws it, unless a text has its own. */
    public Optional<Asset> material() {
        return target("m_Material").or(() -> target("material"));
    }

    /** Finds the font assets in which a character that it lacks is sought, in order. */
    public List<Asset> fallbacks() {
        return value().elementsOf(hasOldTables() ? "fallbackFontAssets" : "m_FallbackFontAssetTable").stream()
                .flatMap(slot -> asset().resolve(slot).stream())
                .toList();
    }

    /** Returns its measures. */
    public Metrics metrics() {
        if (hasOldTables()) {
            float[] old =
                    numbers(value().get("m_fontInfo"), "PointSize", "Scale", "Ascender", "Descender", "LineHeight");
            float[] atlas = numbers(value().get("m_fontInfo"), "Padding", "AtlasWidth", "AtlasHeight");
            return new Metrics(old[0] / old[1], old[2], -old[3], old[4], atlas[0], atlas[1], atlas[2]);
        }
        float[] face = numbers(
                value().get("m_FaceInfo"), "m_PointSize", "m_Scale", "m_AscentLine", "m_DescentLine", "m_LineHeight");
        float[] atlas = numbers(value(), "m_AtlasPadding", "m_AtlasWidth", "m_AtlasHeight");
        return new Metrics(face[0] / face[1], face[2], -face[3], face[4], atlas[0], atlas[1], atlas[2]);
    }

    /** Reads the glyphs that its atlases hold, by the code points of their characters. */
    public Map<Integer, Glyph> glyphs() {
        boolean isOld = hasOldTables();
        List<Value> characters = value().elementsOf(isOld ? "m_glyphInfoList" : "m_CharacterTable");
        TableGuards.checkCount(characters.size(), "its characters", asset().limits());
        Map<Integer, Value> pictures = new HashMap<>();
        value().elementsOf("m_GlyphTable")
                .forEach(picture -> pictures.put(picture.get("m_Index").asInt(), picture));
        float atlasHeight = metrics().atlasHeight;
        Map<Integer, Glyph> glyphs = new HashMap<>();
        for (Value character : characters) {
            if (isOld) {
                glyphs.put(character.get("id").asInt(), oldGlyph(character, atlasHeight));
            } else {
                Optional.ofNullable(pictures.get(character.get("m_GlyphIndex").asInt()))
                        .ifPresent(
                                picture -> glyphs.put(character.get("m_Unicode").asInt(), glyph(character, picture)));
            }
        }
        return glyphs;
    }

    private static Glyph glyph(Value character, Value picture) {
        float[] place = numbers(picture.get("m_GlyphRect"), "m_X", "m_Y", "m_Width", "m_Height");
        float[] pen = numbers(
                picture.get("m_Metrics"), "m_HorizontalBearingX", "m_HorizontalBearingY", "m_HorizontalAdvance");
        float scale =
                character.get("m_Scale").asFloat() * picture.get("m_Scale").asFloat();
        int index = picture.get("m_Index").asInt();
        int atlas = picture.get("m_AtlasIndex").asInt();
        return new Glyph(index, atlas, place[0], place[1], place[2], place[3], pen[0], pen[1], pen[2], scale);
    }

    /** These count their rows from the top. */
    private static Glyph oldGlyph(Value glyph, float atlasHeight) {
        float[] place = numbers(glyph, "x", "y", "width", "height");
        float[] pen = numbers(glyph, "xOffset", "yOffset", "xAdvance");
        float bottom = atlasHeight - place[1] - place[3];
        return new Glyph(glyph.get("id").asInt(), 0, place[0], bottom, place[2], place[3], pen[0], pen[1], pen[2], 1);
    }

    /** Reads how much further apart two glyphs stand than their advances say, by the indexes of both. */
    public Map<List<Integer>, Float> kerning() {
        List<Value> pairs = field("m_FontFeatureTable")
                .map(table -> table.elementsOf("m_GlyphPairAdjustmentRecords"))
                .orElse(List.of());
        TableGuards.checkCount(pairs.size(), "its kerning pairs", asset().limits());
        Map<List<Integer>, Float> kerning = new HashMap<>();
        for (Value pair : pairs) {
            Value first = pair.get("m_FirstAdjustmentRecord");
            kerning.put(
                    List.of(
                            first.get("m_GlyphIndex").asInt(),
                            pair.at("m_SecondAdjustmentRecord.m_GlyphIndex").asInt()),
                    first.at("m_GlyphValueRecord.m_XAdvance").asFloat());
        }
        return kerning;
    }

    /** A newer release keeps the fields of the old tables, and fills its own from them only when the game loads it. */
    private boolean hasOldTables() {
        return !value().has("m_GlyphTable")
                || (value().elementsOf("m_GlyphTable").isEmpty()
                        && !value().elementsOf("m_glyphInfoList").isEmpty());
    }

    private static float[] numbers(Value struct, String... names) {
        float[] numbers = new float[names.length];
        for (int i = 0; i < names.length; i++) {
            numbers[i] = struct.get(names[i]).asFloat();
        }
        return numbers;
    }

    /** Returns the x, y, width and height of the part of an atlas that glyphs may be packed into. */
    public List<Integer> packingArea() {
        int margin = isBitmap() ? 0 : 1;
        return List.of(0, 0, integer("m_AtlasWidth", 0) - margin, integer("m_AtlasHeight", 0) - margin);
    }
}
