package io.unbundle.export.typeset;

import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Paint;
import io.unbundle.model.FontAsset;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A font asset of TextMeshPro. What its atlases lack comes from its font file, and then from its fallbacks. */
public final class AtlasFace implements Typeface {
    /** What the game shows for a character that no font has. */
    private static final int SQUARE = 0x25A1;

    private final FontAsset font;
    private final Typefaces all;
    private final FontAsset.Metrics metrics;
    private final Map<Integer, FontAsset.Glyph> stored;
    private final Map<List<Integer>, Float> kerning;
    private final List<Optional<Source>> atlases;
    private final Map<Integer, Glyph> found = new HashMap<>();

    AtlasFace(FontAsset font, Typefaces all) {
        this.font = font;
        this.all = all;
        metrics = font.metrics();
        stored = font.glyphs();
        kerning = font.kerning();
        atlases = font.atlases().stream()
                .map(slot -> font.asset()
                        .resolve(slot)
                        .filter(atlas -> atlas.is(Texture.TYPE))
                        .map(this::sourceOf))
                .toList();
    }

    private Source sourceOf(Asset atlas) {
        return font.isBitmap() ? new Bitmap(Paint.Picture.of(atlas, false)) : new Field(atlas, metrics.padding() + 1);
    }

    public FontAsset font() {
        return font;
    }

    /** Returns one of its settings, such as {@code boldSpacing}. */
    public double setting(String name) {
        return font.value().find(name).map(Value::asDouble).orElse(0.0);
    }

    /** Returns the ems over which the alpha of its distance field goes from 0 to 1. */
    public double range() {
        return 2 * (metrics.padding() + 1) / metrics.em();
    }

    @Override
    public Extent extent() {
        double em = metrics.em();
        return new Extent(
                metrics.ascent() / em,
                metrics.descent() / em,
                (metrics.lineHeight() - metrics.ascent() - metrics.descent()) / em);
    }

    @Override
    public Glyph glyph(int codePoint) {
        return found.computeIfAbsent(
                codePoint,
                code -> search(code)
                        .or(() -> all.inProjectFallbacks(code))
                        .or(() -> {
                            all.noteLacking(font.asset());
                            return Character.isSpaceChar(code) ? Optional.empty() : search(SQUARE);
                        })
                        .orElseGet(() -> SystemFace.ARIAL.glyph(code)));
    }

    /** Fallbacks may lead back to each other. */
    Optional<Glyph> search(int codePoint) {
        Deque<AtlasFace> waiting = new ArrayDeque<>(List.of(this));
        Set<AtlasFace> seen = new HashSet<>();
        while (!waiting.isEmpty()) {
            AtlasFace face = waiting.pop();
            if (seen.add(face)) {
                Optional<Glyph> own = face.inAtlas(codePoint).or(() -> face.inFile(codePoint));
                if (own.isPresent()) {
                    return own;
                }
                List<Asset> fallbacks = face.font.fallbacks();
                for (int i = fallbacks.size() - 1; i >= 0; i--) {
                    all.fontAsset(fallbacks.get(i)).ifPresent(waiting::push);
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Glyph> inFile(int codePoint) {
        return font.source()
                .flatMap(font.asset()::resolve)
                .flatMap(all::font)
                .flatMap(source -> source.inFile(codePoint));
    }

    private Optional<Glyph> inAtlas(int codePoint) {
        return Optional.ofNullable(stored.get(codePoint))
                .filter(glyph -> glyph.atlas() >= 0 && glyph.atlas() < atlases.size())
                .flatMap(glyph -> atlases.get(glyph.atlas()).map(source -> glyphOf(glyph, source)));
    }

    private Glyph glyphOf(FontAsset.Glyph glyph, Source source) {
        double margin = font.isBitmap() ? 0 : metrics.padding();
        Box pixels = new Box(0, 0, glyph.width(), glyph.height()).inset(-margin, -margin, -margin, -margin);
        double unit = glyph.scale() / metrics.em();
        return new Glyph(
                glyph.advance() * unit,
                source,
                pixels.moved(glyph.left(), glyph.top() - glyph.height()).scaled(unit, unit),
                pixels.moved(glyph.x(), glyph.y()).scaled(1 / metrics.atlasWidth(), 1 / metrics.atlasHeight()));
    }

    @Override
    public double kerning(int first, int second) {
        FontAsset.Glyph before = stored.get(first);
        FontAsset.Glyph after = stored.get(second);
        return before == null || after == null
                ? 0
                : kerning.getOrDefault(List.of(before.index(), after.index()), 0f) / metrics.em();
    }
}
