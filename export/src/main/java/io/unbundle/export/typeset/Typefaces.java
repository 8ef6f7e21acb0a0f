package io.unbundle.export.typeset;

import io.unbundle.export.draw.Omissions;
import io.unbundle.model.Font;
import io.unbundle.model.FontAsset;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/** The fonts of one picture, each read once. Where one cannot be had, that is noted, and the system's stands in. */
public final class Typefaces {
    private final Omissions omissions;
    private final Supplier<List<Asset>> projectFallbacks;
    private final Map<Asset, Optional<FontFace>> fonts = new HashMap<>();
    private final Map<Asset, Optional<AtlasFace>> fontAssets = new HashMap<>();

    /** Takes the font assets in which TextMeshPro looks last, which are asked for only when a character is lacking. */
    public Typefaces(Omissions omissions, Supplier<List<Asset>> projectFallbacks) {
        this.omissions = omissions;
        this.projectFallbacks = projectFallbacks;
    }

    /** Returns the Font of a UI Text. */
    public Typeface of(Asset text, Value slot) {
        return fontAt(text, slot).<Typeface>map(face -> face).orElseGet(this::standIn);
    }

    /** Returns the size that a typeface has whatever a text asks for. */
    public static OptionalDouble fixedSizeOf(Typeface face) {
        return face instanceof FontFace font ? font.fixedSize() : OptionalDouble.empty();
    }

    /** Returns the font asset of a TextMeshPro text. */
    public Optional<AtlasFace> fontAssetAt(Asset text, Value slot) {
        return omissions.follow(text, slot, "Font asset").flatMap(this::fontAsset);
    }

    /** Returns what is used for a font that the build lacks. */
    public Typeface standIn() {
        omissions.add("a font of this computer stands in for one that the build lacks");
        return SystemFace.ARIAL;
    }

    Optional<FontFace> fontAt(Asset owner, Value slot) {
        return owner.resolve(slot).flatMap(this::font);
    }

    Optional<FontFace> font(Asset asset) {
        return fonts.computeIfAbsent(
                asset,
                font -> font.is(Font.TYPE)
                        ? omissions.attempt(font, () -> new FontFace(font.as(Font.TYPE), this))
                        : Optional.empty());
    }

    Optional<AtlasFace> fontAsset(Asset asset) {
        return fontAssets.computeIfAbsent(
                asset,
                font -> omissions
                        .attempt(font, () -> FontAsset.of(font).map(model -> new AtlasFace(model, this)))
                        .flatMap(face -> face));
    }

    Optional<Typeface.Glyph> inProjectFallbacks(int codePoint) {
        return projectFallbacks.get().stream()
                .flatMap(font -> fontAsset(font).stream())
                .flatMap(face -> face.search(codePoint).stream())
                .findFirst();
    }

    Typeface.Glyph ofSystem(Asset font, int codePoint) {
        omissions.add("a font of this computer draws the characters that " + font.name() + " lacks");
        return SystemFace.ARIAL.glyph(codePoint);
    }

    void noteLacking(Asset font) {
        omissions.add("font " + font.name() + " and its fallbacks lack some characters");
    }
}
