package io.unbundle.export.ui;

import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Colour;
import io.unbundle.export.typeset.AtlasFace;
import io.unbundle.export.typeset.TextFormat;
import io.unbundle.export.typeset.TextFormat.Anchor;
import io.unbundle.export.typeset.TextFormat.Ink;
import io.unbundle.export.typeset.TextFormat.Overflow;
import io.unbundle.export.typeset.Typeface;
import io.unbundle.export.typeset.Typefaces;
import io.unbundle.internal.TableGuards;
import io.unbundle.model.Material;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the settings of UI Text and TextMeshPro. */
final class Texts {
    /** The tags that the bits of a font style stand for. UI Text has the first two. */
    private static final List<String> STYLES = List.of("b", "i", "u", "lowercase", "uppercase", "smallcaps", "s");

    /** TextMeshPro gives spacings in these, of an em. */
    private static final double HUNDREDTHS = 0.01;

    /** What the one field of older releases holds once the two of newer ones have taken over. */
    private static final int NO_ALIGNMENT = 0xFFFF;

    private static final int BOLD_WEIGHT = 700;

    private final Typefaces faces;
    private final Map<Asset, Material> materials = new HashMap<>();

    Texts(Typefaces faces) {
        this.faces = faces;
    }

    /** Returns the share of spare room to the left or above, for one of the nine anchors from the upper left. */
    static double alignment(int anchor, int axis) {
        int position = axis == 0 ? anchor % 3 : anchor / 3;
        return position / 2.0;
    }

    TextFormat ofText(Script text, Scaling scaling) {
        Script font = text.struct("m_FontData");
        Typeface face = faces.of(text.asset(), font.fields().get("m_Font"));
        TextFormat format = new TextFormat(textOf(text, "m_Text"), face, false);
        boolean fits = font.flag("m_BestFit");
        format.leastSize = Typefaces.fixedSizeOf(face).orElse(font.number(fits ? "m_MinSize" : "m_FontSize"));
        format.mostSize = Typefaces.fixedSizeOf(face).orElse(font.number(fits ? "m_MaxSize" : "m_FontSize"));
        format.pixel = Typefaces.fixedSizeOf(face).isPresent() ? 0 : scaling.textPixel();
        format.colour = text.colour("m_Color");
        format.isRich = font.flag("m_RichText");
        format.wraps = !font.flag("m_HorizontalOverflow");
        format.overflow = font.flag("m_VerticalOverflow") ? Overflow.SHOWN : Overflow.CUT;
        format.alignX = alignment(font.integer("m_Alignment"), 0);
        format.alignY = alignment(font.integer("m_Alignment"), 1);
        format.anchor = font.flag("m_AlignByGeometry") ? Anchor.LETTERS : Anchor.LINES;
        format.lineFactor = font.number("m_LineSpacing", 1);
        format.kerns = true;
        addStyles(format, font.integer("m_FontStyle"));
        return format;
    }

    private static String textOf(Script script, String field) {
        Value text = script.fields().get(field);
        TableGuards.checkCount(text.size(), "its letters", script.asset().limits());
        return text.asString();
    }

    private static void addStyles(TextFormat format, int bits) {
        for (int bit = 0; bit < STYLES.size(); bit++) {
            if ((bits >> bit & 1) != 0) {
                format.styles.add(STYLES.get(bit));
            }
        }
    }

    TextFormat ofTextMeshPro(Script text, boolean isInWorld) {
        Optional<AtlasFace> font = faces.fontAssetAt(text.asset(), text.fields().get("m_fontAsset"));
        String stored = textOf(text, "m_text");
        TextFormat format = new TextFormat(
                text.flag("m_parseCtrlCharacters") ? stored.replace("\\n", "\n").replace("\\t", "\t") : stored,
                font.<Typeface>map(face -> face).orElseGet(faces::standIn),
                true);
        boolean fits = text.flag("m_enableAutoSizing");
        format.leastSize = text.number(fits ? "m_fontSizeMin" : "m_fontSize");
        format.mostSize = text.number(fits ? "m_fontSizeMax" : "m_fontSize");
        format.sizeStep = 0.05;
        format.unit = isInWorld && !text.flag("m_isOrthographic") ? 0.1 : 1;
        format.colour = text.colour("m_fontColor");
        if (text.flag("m_enableVertexGradient")) {
            Script corners =
                    text.target("m_fontColorGradientPreset").map(Script::of).orElse(text.struct("m_fontColorGradient"));
            format.gradient = Stream.of("bottomLeft", "topLeft", "topRight", "bottomRight")
                    .map(corners::colour)
                    .toList();
        }
        format.isRich = text.flag("m_isRichText");
        addStyles(format, text.integer("m_fontStyle") | (text.integer("m_fontWeight") == BOLD_WEIGHT ? 1 : 0));
        format.kerns = text.fields().has("m_ActiveFontFeatures")
                ? !text.fields().elementsOf("m_ActiveFontFeatures").isEmpty()
                : text.flag("m_enableKerning");
        format.letterSpacing = HUNDREDTHS * text.number("m_characterSpacing");
        format.wordSpacing = HUNDREDTHS * text.number("m_wordSpacing");
        format.lineSpacing = HUNDREDTHS * text.number("m_lineSpacing");
        format.paragraphSpacing = HUNDREDTHS * text.number("m_paragraphSpacing");
        readRoom(text, format);
        font.ifPresent(face -> readLook(text, face, format));
        return format;
    }

    private static void readRoom(Script text, TextFormat format) {
        double[] margins = text.vector("m_margin", 4);
        format.margins = new Box(margins[0], margins[3], margins[2], margins[1]);
        // Two of the four modes wrap, and differ in what they do with blanks.
        format.wraps = (int) text.number("m_TextWrappingMode", text.number("m_enableWordWrapping")) == 1
                || text.integer("m_TextWrappingMode") == 2;
        format.overflow = switch (text.integer("m_overflowMode")) {
            case 1 -> Overflow.ELLIPSIS;
            case 3, 5, 6 -> Overflow.CUT;
            default -> Overflow.SHOWN;
        };
        int bits = text.integer("m_textAlignment") == NO_ALIGNMENT
                        || !text.fields().has("m_textAlignment")
                ? text.integer("m_HorizontalAlignment") | text.integer("m_VerticalAlignment")
                : text.integer("m_textAlignment");
        // The low byte: left, centre, right, justified, flush, and the centre of the letters.
        format.alignX = (bits & 0x22) != 0 ? 0.5 : (bits & 4) != 0 ? 1 : 0;
        format.justifies = (bits & 0x18) != 0;
        // The high byte: top, middle, bottom, baseline, and two middles of the letters.
        format.alignY = (bits & 0x3A00) != 0 ? 0.5 : (bits & 0x400) != 0 ? 1 : 0;
        format.anchor = switch (bits >> 8) {
            case 0x8 -> Anchor.BASELINE;
            case 0x10 -> Anchor.LETTERS;
            case 0x20 -> Anchor.CAPITALS;
            default -> Anchor.LINES;
        };
    }

    private void readLook(Script text, AtlasFace face, TextFormat format) {
        format.letterSpacing += HUNDREDTHS * face.setting("normalSpacingOffset");
        format.boldSpacing = HUNDREDTHS * face.setting("boldSpacing");
        format.slant = HUNDREDTHS * face.setting("italicStyle");
        format.inkRange = face.range();
        text.target("m_sharedMaterial")
                .or(face.font()::material)
                .filter(asset -> asset.is(Material.TYPE))
                .map(asset -> materials.computeIfAbsent(asset, same -> same.as(Material.TYPE)))
                .ifPresent(material -> readInks(material, format));
    }

    /** The shaders of TextMeshPro scale widths by three ratios, so that all effects fit in a glyph's padding. */
    private static void readInks(Material material, TextFormat format) {
        Map<String, Float> numbers = material.floats();
        Map<String, float[]> colours = material.colors();
        double ratio = numbers.getOrDefault("_ScaleRatioA", 1f) / 2;
        double normal = numbers.getOrDefault("_WeightNormal", 0f) / 4;
        double growth = (normal + numbers.getOrDefault("_FaceDilate", 0f)) * ratio;
        double outline = numbers.getOrDefault("_OutlineWidth", 0f) * ratio;
        double softness = numbers.getOrDefault("_OutlineSoftness", 0f) * 2 * ratio;
        format.boldGrowth = (numbers.getOrDefault("_WeightBold", 0f) / 4 - normal) * ratio;
        List<Ink> inks = new ArrayList<>();
        if (material.keywords().contains("UNDERLAY_ON")) {
            double own = numbers.getOrDefault("_ScaleRatioC", 1f) / 2;
            inks.add(new Ink(
                    colourOf(colours, "_UnderlayColor"),
                    false,
                    growth + numbers.getOrDefault("_UnderlayDilate", 0f) * own,
                    numbers.getOrDefault("_UnderlaySoftness", 0f) * 2 * own,
                    numbers.getOrDefault("_UnderlayOffsetX", 0f) * own,
                    numbers.getOrDefault("_UnderlayOffsetY", 0f) * own));
        }
        // The shaders for phones draw an outline only with their keyword.
        boolean isOutlined = outline > 0
                && (material.keywords().contains("OUTLINE_ON")
                        || material.shader()
                                .filter(shader -> shader.name().contains("Mobile"))
                                .isEmpty());
        if (isOutlined) {
            inks.add(new Ink(colourOf(colours, "_OutlineColor"), false, growth + outline, softness, 0, 0));
        }
        inks.add(new Ink(colourOf(colours, "_FaceColor"), true, growth - (isOutlined ? outline : 0), softness, 0, 0));
        format.inks = inks;
    }

    private static Colour colourOf(Map<String, float[]> colours, String name) {
        return Optional.ofNullable(colours.get(name)).map(Colour::of).orElse(Colour.WHITE);
    }
}
