package io.unbundle.model;

import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.Value;
import java.util.List;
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

    /** Returns the x, y, width and height of the part of an atlas that glyphs may be packed into. */
    public List<Integer> packingArea() {
        int margin = (integer("m_AtlasRenderMode", 0) & BITMAP) == 0 ? 1 : 0;
        return List.of(0, 0, integer("m_AtlasWidth", 0) - margin, integer("m_AtlasHeight", 0) - margin);
    }
}
