package io.unbundle.export.typeset;

import io.unbundle.export.typeset.RichText.Letter;
import io.unbundle.export.typeset.Typeface.Glyph;
import java.util.ArrayList;
import java.util.List;

/** Letters in lines of at most some width. */
final class Paragraph {
    /** A line is never shorter than its letters by a rounding error. */
    static final double SLACK = 1e-3;

    private static final String NEVER_FIRST = "、。，．：；？！）」』】》〉…ー";
    private static final int ZERO_WIDTH_SPACE = 0x200B;
    private static final int SPACES_A_TAB = 4;

    /** A letter with the room that it takes. */
    record Placed(Letter letter, Glyph glyph, double advance) {
        boolean isBlank() {
            return Paragraph.isBlank(letter.codePoint());
        }
    }

    /**
     * One line, without the blanks at its end.
     *
     * @param size that of its largest letter
     * @param baseline its depth below the top of the first line
     * @param isWrapped whether it ends for lack of room
     */
    record Line(List<Placed> letters, double width, double size, double baseline, double descent, boolean isWrapped) {
        double bottom() {
            return baseline + descent;
        }
    }

    final List<Line> lines = new ArrayList<>();

    /** Whether a word was too long for a line of its own. */
    boolean breaksWord;

    private final TextFormat format;
    private final double size;

    Paragraph(TextFormat format, List<Letter> letters, double size, double width) {
        this.format = format;
        this.size = size;
        List<Placed> all = place(letters);
        int start = 0;
        int lastBreak = 0;
        double used = 0;
        for (int i = 0; i < all.size(); i++) {
            Placed next = all.get(i);
            if (i > start && mayBreak(all.get(i - 1).letter.codePoint(), next.letter.codePoint())) {
                lastBreak = i;
            }
            if (next.letter.codePoint() == '\n') {
                addLine(all.subList(start, i), false);
                start = i + 1;
                used = 0;
            } else if (i > start && !next.isBlank() && used + inkedWidth(next) > width + SLACK) {
                breaksWord |= lastBreak <= start;
                int end = lastBreak > start ? lastBreak : i;
                addLine(all.subList(start, end), true);
                start = end;
                used = all.subList(start, i + 1).stream()
                        .mapToDouble(Placed::advance)
                        .sum();
            } else {
                used += next.advance;
            }
        }
        // TextMeshPro starts no line after a last line feed.
        if (start < all.size() || !format.isPro) {
            addLine(all.subList(start, all.size()), false);
        }
    }

    private List<Placed> place(List<Letter> letters) {
        List<Placed> placed = new ArrayList<>();
        for (int i = 0; i < letters.size(); i++) {
            Letter letter = letters.get(i);
            int code = letter.codePoint();
            Glyph glyph = format.face.glyph(isBlank(code) ? ' ' : code);
            double ems = (code == '\t' ? SPACES_A_TAB : isWide(code) && isBlank(code) ? 3.6 : 1) * glyph.advance()
                    + (isBlank(code) ? format.wordSpacing : 0)
                    + format.letterSpacing
                    + (letter.style().isBold() ? format.boldSpacing : 0)
                    + (format.kerns && i + 1 < letters.size()
                            ? format.face.kerning(code, letters.get(i + 1).codePoint())
                            : 0);
            boolean takesRoom =
                    code == '\t' || !(Character.isISOControl(code) || Character.getType(code) == Character.FORMAT);
            placed.add(new Placed(
                    letter,
                    glyph,
                    takesRoom ? format.onPixels(ems * letter.style().size()) : 0));
        }
        return placed;
    }

    /** The spacing after the last letter of a line does not count. */
    private double inkedWidth(Placed last) {
        return format.isPro ? last.glyph.advance() * last.letter.style().size() : last.advance;
    }

    private void addLine(List<Placed> letters, boolean isWrapped) {
        double largest = letters.stream()
                .mapToDouble(each -> each.letter.style().size())
                .max()
                .orElse(size);
        int end = letters.size();
        while (end > 0 && letters.get(end - 1).isBlank()) {
            end--;
        }
        List<Placed> inked = letters.subList(0, end);
        double width = inked.stream().mapToDouble(Placed::advance).sum()
                + (end > 0 ? inkedWidth(inked.get(end - 1)) - inked.get(end - 1).advance : 0);
        Typeface.Extent extent = format.face.extent();
        double baseline = format.onPixels(extent.ascent() * largest);
        if (!lines.isEmpty()) {
            Line above = lines.get(lines.size() - 1);
            double extra = format.lineSpacing + (above.isWrapped ? 0 : format.paragraphSpacing);
            double step = extent.descent() * above.size + extent.ascent() * largest + (extent.gap() + extra) * size;
            baseline = above.baseline + format.onPixels(step * format.lineFactor);
        }
        lines.add(new Line(inked, width, largest, baseline, format.onPixels(extent.descent() * largest), isWrapped));
    }

    double width() {
        return lines.stream().mapToDouble(Line::width).max().orElse(0);
    }

    double height() {
        return lines.isEmpty() ? 0 : lines.get(lines.size() - 1).bottom();
    }

    private boolean mayBreak(int before, int after) {
        return !isBlank(after)
                && NEVER_FIRST.indexOf(after) < 0
                && (Character.isWhitespace(before)
                        || before == ZERO_WIDTH_SPACE
                        || (before == '-' && format.isPro)
                        || isWide(before)
                        || isWide(after));
    }

    private static boolean isBlank(int codePoint) {
        return Character.isSpaceChar(codePoint)
                || Character.isISOControl(codePoint)
                || Character.getType(codePoint) == Character.FORMAT;
    }

    /** Tells whether a character is of Chinese, Japanese or Korean, which fill a square each. */
    static boolean isWide(int codePoint) {
        return Character.isIdeographic(codePoint)
                || (codePoint >= 0x3000 && codePoint <= 0x30FF)
                || (codePoint >= 0xAC00 && codePoint <= 0xD7AF)
                || (codePoint >= 0xFF00 && codePoint <= 0xFF60);
    }
}
