package io.unbundle.export.typeset;

import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Colour;
import io.unbundle.export.draw.Paint;
import io.unbundle.export.draw.Shape;
import io.unbundle.export.draw.Triangles;
import io.unbundle.export.typeset.Paragraph.Placed;
import io.unbundle.export.typeset.RichText.Style;
import io.unbundle.export.typeset.TextFormat.Ink;
import io.unbundle.export.typeset.Typeface.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns lines into shapes: one for all letters of a style from an atlas, and one for each run from a font file. */
final class Lettering {
    // In ems.
    private static final double RULE = 0.06;
    private static final double UNDERLINE = -0.12;
    private static final double STRIKE = 0.27;

    private final TextFormat format;
    private final Map<Look, Triangles> pictured = new LinkedHashMap<>();
    private final List<Run> runs = new ArrayList<>();
    private final List<Shape> rules = new ArrayList<>();

    private record Look(Source source, Style style) {}

    private record Run(
            Typeface.Outlines source, Style style, String text, double left, double baseline, double width) {}

    Lettering(TextFormat format) {
        this.format = format;
    }

    /** Adds a line, with some more room at each blank. */
    void add(List<Placed> letters, double left, double baseline, double stretch) {
        double pen = left;
        for (int start = 0, end; start < letters.size(); start = end) {
            Look look = lookOf(letters.get(start));
            double from = pen;
            StringBuilder text = new StringBuilder();
            for (end = start; end < letters.size() && lookOf(letters.get(end)).equals(look); end++) {
                Placed next = letters.get(end);
                if (!(look.source instanceof Typeface.Outlines) && !next.isBlank()) {
                    Box place = next.glyph()
                            .place()
                            .scaled(look.style.size(), look.style.size())
                            .moved(pen, baseline);
                    pictured.computeIfAbsent(look, absent -> new Triangles())
                            .addLeaning(
                                    place,
                                    next.glyph().part(),
                                    look.style.isItalic() ? format.slant : 0,
                                    baseline + STRIKE * look.style.size());
                }
                if (next.advance() != 0) {
                    text.appendCodePoint(next.isBlank() ? ' ' : next.letter().codePoint());
                }
                pen += next.advance() + (next.isBlank() ? stretch : 0);
            }
            if (look.source instanceof Typeface.Outlines outlines
                    && !text.toString().isBlank()) {
                runs.add(new Run(outlines, look.style, text.toString(), from, baseline, pen - from));
            }
            addRule(look.style.isUnderlined(), look.style, new Box(from, baseline, pen, baseline), UNDERLINE);
            addRule(look.style.isStruck(), look.style, new Box(from, baseline, pen, baseline), STRIKE);
        }
    }

    private static Look lookOf(Placed placed) {
        return new Look(placed.glyph().source(), placed.letter().style());
    }

    private void addRule(boolean isDue, Style style, Box baseline, double height) {
        if (isDue) {
            double half = RULE * style.size() / 2;
            rules.add(
                    Shape.filling(baseline.moved(0, height * style.size()).inset(0, -half, 0, -half), style.colour()));
        }
    }

    List<Shape> shapes() {
        List<Shape> shapes = new ArrayList<>();
        for (Ink ink : format.inks) {
            pictured.forEach((look, triangles) -> {
                if (look.source instanceof Typeface.Field field) {
                    double edge = 0.5 - ink.growth() - (look.style.isBold() ? format.boldGrowth : 0);
                    Paint paint = new Paint.Distance(field.atlas(), field.spread(), edge, ink.softness());
                    shapes.add(inked(triangles, paint, look.style, ink));
                } else if (look.source instanceof Typeface.Bitmap bitmap && ink.isFace()) {
                    shapes.add(inked(triangles, bitmap.picture(), look.style, ink));
                }
            });
            runs.stream().filter(run -> run.style.size() > 0).forEach(run -> shapes.add(shapeOf(run, ink)));
        }
        shapes.addAll(rules);
        return shapes;
    }

    private Shape shapeOf(Run run, Ink ink) {
        Style style = run.style;
        Paint.Words words = new Paint.Words(
                run.text,
                run.source.font(),
                style.isBold(),
                style.isItalic(),
                run.width / style.size(),
                ink.growth() * format.inkRange);
        Box place = words.bounds().scaled(style.size(), style.size()).moved(run.left, run.baseline);
        return inked(new Triangles().add(place, Box.UNIT), words, style, ink);
    }

    private Shape inked(Triangles triangles, Paint paint, Style style, Ink ink) {
        List<Colour> shades =
                ink.isFace() && !format.gradient.isEmpty() ? Triangles.forQuad(format.gradient) : List.of(Colour.WHITE);
        Colour colour = ink.isFace()
                ? ink.colour().times(style.colour())
                : ink.colour().faded(style.colour().alpha());
        double reach = format.inkRange * style.size();
        return new Shape(triangles, paint, shades)
                .recoloured(colour::times)
                .moved(ink.right() * reach, ink.up() * reach);
    }
}
