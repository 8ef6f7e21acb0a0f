package io.unbundle.export.typeset;

import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Shape;
import io.unbundle.export.typeset.Paragraph.Line;
import io.unbundle.export.typeset.Paragraph.Placed;
import io.unbundle.export.typeset.RichText.Letter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Fits a text into a rectangle. */
public record TextBlock(TextFormat format) {
    private static final int ELLIPSIS = '…';

    /** The height of capital letters in ems, which varies little between fonts. */
    private static final double CAPITAL_HEIGHT = 0.7;

    private static final String HANGING = "gjpqy()[]";

    /** Returns the tags that it has and that are not drawn. */
    public Set<String> ignoredTags() {
        return new RichText(format, format.mostSize).ignored;
    }

    /** Returns the width at which no line wraps. */
    public double preferredWidth() {
        return set(format.mostSize, Double.POSITIVE_INFINITY).width() + format.margins.left() + format.margins.right();
    }

    /** Returns the height of its lines at a width. */
    public double preferredHeight(double width) {
        double room = width - format.margins.left() - format.margins.right();
        return fitted(room, Double.POSITIVE_INFINITY).height() + format.margins.bottom() + format.margins.top();
    }

    private Paragraph set(double points, double width) {
        double size = points * format.unit;
        return new Paragraph(
                format,
                new RichText(format, size).letters,
                format.sizeOnPixels(size),
                format.wraps ? width : Double.POSITIVE_INFINITY);
    }

    private Paragraph fitted(double width, double height) {
        int fitting = 0;
        int tooLarge =
                1 + (int) Math.max(0, Math.min((format.mostSize - format.leastSize) / format.sizeStep + 1e-6, 1 << 20));
        while (tooLarge - fitting > 1) {
            int steps = (fitting + tooLarge) / 2;
            Paragraph trial = set(format.leastSize + steps * format.sizeStep, width);
            if (trial.height() <= height + Paragraph.SLACK
                    && trial.width() <= width + Paragraph.SLACK
                    && !(trial.breaksWord && format.isPro)) {
                fitting = steps;
            } else {
                tooLarge = steps;
            }
        }
        return set(format.leastSize + fitting * format.sizeStep, width);
    }

    /** Returns its shapes from back to front. */
    public List<Shape> draw(Box rectangle) {
        Box margins = format.margins;
        Box room = rectangle.inset(margins.left(), margins.bottom(), margins.right(), margins.top());
        List<Line> lines = shown(fitted(room.width(), room.height()).lines, room);
        if (lines.isEmpty()) {
            return List.of();
        }
        double top = room.top() - format.onPixels(depthOf(lines, room.height()));
        Lettering lettering = new Lettering(format);
        for (Line line : lines) {
            double spare = room.width() - line.width();
            long blanks = line.letters().stream().filter(Placed::isBlank).count();
            boolean stretches = format.justifies && line.isWrapped() && blanks > 0;
            double left = room.left() + (stretches ? 0 : format.onPixels(format.alignX * spare));
            lettering.add(line.letters(), left, top - line.baseline(), stretches ? spare / blanks : 0);
        }
        return lettering.shapes();
    }

    /** Returns how far the top of the first line lies below that of the room. */
    private double depthOf(List<Line> lines, double height) {
        Line first = lines.get(0);
        Line last = lines.get(lines.size() - 1);
        double from = switch (format.anchor) {
            case LINES -> 0;
            case BASELINE -> first.baseline();
            case CAPITALS, LETTERS -> first.baseline() - CAPITAL_HEIGHT * first.size();
        };
        double to = switch (format.anchor) {
            case LINES -> last.bottom();
            case BASELINE -> first.baseline();
            case CAPITALS -> last.baseline();
            case LETTERS ->
                last.letters().stream()
                                .anyMatch(each -> HANGING.indexOf(each.letter().codePoint()) >= 0)
                        ? last.bottom()
                        : last.baseline();
        };
        return format.alignY * (height - (to - from)) - from;
    }

    private List<Line> shown(List<Line> all, Box room) {
        if (format.overflow == TextFormat.Overflow.SHOWN) {
            return all;
        }
        List<Line> kept = new ArrayList<>(all.stream()
                .takeWhile(line -> line.bottom() <= room.height() + format.pixel / 2 + Paragraph.SLACK)
                .toList());
        // UI Text lets a line that does not wrap run over the sides.
        for (int i = 0; format.isPro && i < kept.size(); i++) {
            boolean isCutOff = i == kept.size() - 1 && kept.size() < all.size();
            if (isCutOff || kept.get(i).width() > room.width() + Paragraph.SLACK) {
                kept.set(i, shortened(kept.get(i), room.width()));
                return kept.subList(0, i + 1);
            }
        }
        return kept;
    }

    private Line shortened(Line line, double width) {
        List<Placed> end = new ArrayList<>();
        if (format.overflow == TextFormat.Overflow.ELLIPSIS && !line.letters().isEmpty()) {
            RichText.Style style =
                    line.letters().get(line.letters().size() - 1).letter().style();
            Typeface.Glyph dots = format.face.glyph(ELLIPSIS);
            end.add(new Placed(new Letter(ELLIPSIS, style), dots, dots.advance() * style.size()));
        }
        double used = end.stream().mapToDouble(Placed::advance).sum();
        List<Placed> letters = new ArrayList<>();
        for (Placed next : line.letters()) {
            if (used + next.advance() > width + Paragraph.SLACK) {
                break;
            }
            letters.add(next);
            used += next.advance();
        }
        letters.addAll(end);
        return new Line(letters, used, line.size(), line.baseline(), line.descent(), false);
    }
}
