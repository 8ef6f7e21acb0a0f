package io.unbundle.export.typeset;

import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Paint;
import io.unbundle.internal.TableGuards;
import io.unbundle.model.Font;
import io.unbundle.model.Material;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** A Font: either a file that the game draws from, or a picture of glyphs in one size. */
final class FontFace implements Typeface {
    private final Font font;
    private final Typefaces all;
    private final Optional<Advances> file;
    private final Map<Integer, Glyph> baked = new HashMap<>();
    private final Map<Integer, Glyph> found = new HashMap<>();
    private final Map<List<Integer>, Double> kerning = new HashMap<>();

    /** The pixels of an em. A font that was made by hand has no size, and its pixels are taken as they are. */
    private final double em;

    FontFace(Font font, Typefaces all) {
        this.font = font;
        this.all = all;
        em = Math.max(1, number("m_FontSize"));
        file = Optional.of(font.data())
                .filter(data -> data.size() > 0)
                .map(data -> new Advances(data.readAll(font.asset().limits())));
        List<Value> pairs = font.value().elementsOf("m_KerningValues");
        List<Value> characters = font.value().elementsOf("m_CharacterRects");
        TableGuards.checkCount(
                pairs.size() + (long) characters.size(),
                "its characters",
                font.asset().limits());
        pairs.forEach(pair -> kerning.put(
                List.of(pair.get(0).get(0).asInt(), pair.get(0).get(1).asInt()),
                pair.get(1).asFloat() / em));
        if (!characters.isEmpty()) {
            picture().ifPresent(picture -> characters.forEach(character -> bake(character, picture)));
        }
    }

    private Optional<Bitmap> picture() {
        return font.material()
                .filter(material -> material.is(Material.TYPE))
                .map(material -> material.as(Material.TYPE).textures().get("_MainTex"))
                .or(font::texture)
                .filter(texture -> texture.is(Texture.TYPE))
                .map(texture -> new Bitmap(Paint.Picture.of(texture, false)));
    }

    /** The rectangle of a glyph hangs from the top of the line, and so its height is negative. */
    private void bake(Value character, Bitmap picture) {
        float[] uv = Arrays.copyOf(character.get("uv").asFloats(), 4);
        float[] at = Arrays.copyOf(character.get("vert").asFloats(), 4);
        double top = at[1] + number("m_Ascent");
        baked.put(
                character.get("index").asInt() + (int) number("m_AsciiStartOffset"),
                new Glyph(
                        character
                                        .find("advance")
                                        .orElseGet(() -> character.get("width"))
                                        .asFloat()
                                / em,
                        picture,
                        new Box(at[0] / em, (top + at[3]) / em, (at[0] + at[2]) / em, top / em),
                        new Box(uv[0], uv[1], uv[0] + uv[2], uv[1] + uv[3])));
    }

    private double number(String field) {
        return font.value().find(field).map(Value::asDouble).orElse(0.0);
    }

    /** Returns the only size that it has, if it is a picture. */
    OptionalDouble fixedSize() {
        return baked.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(em);
    }

    @Override
    public Extent extent() {
        double ascent = number("m_Ascent") / em;
        double line = number("m_LineSpacing") / em;
        double descent = number("m_Descent") == 0 ? line - ascent : -number("m_Descent") / em;
        return line > 0 ? new Extent(ascent, descent, line - ascent - descent) : SystemFace.ARIAL.extent();
    }

    /** Returns a glyph of its own file. */
    Optional<Glyph> inFile(int codePoint) {
        Asset asset = font.asset();
        return file.flatMap(advances -> asset.locating(() -> advances.of(codePoint)).stream()
                        .boxed()
                        .findFirst())
                .map(advance -> new Glyph(advance, Optional.of(asset)));
    }

    @Override
    public Glyph glyph(int codePoint) {
        if (!baked.isEmpty()) {
            return baked.getOrDefault(codePoint, new Glyph(0, Optional.empty()));
        }
        return found.computeIfAbsent(
                codePoint,
                code -> inFile(code)
                        .or(() -> font.value().elementsOf("m_FallbackFonts").stream()
                                .flatMap(slot -> all.fontAt(font.asset(), slot).stream())
                                .flatMap(other -> other.inFile(code).stream())
                                .findFirst())
                        .orElseGet(() -> all.ofSystem(font.asset(), code)));
    }

    /** The game does not kern what it draws from a file. */
    @Override
    public double kerning(int first, int second) {
        return baked.isEmpty() ? 0 : kerning.getOrDefault(List.of(first, second), 0.0);
    }
}
