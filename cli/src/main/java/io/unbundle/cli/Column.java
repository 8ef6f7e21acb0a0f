package io.unbundle.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One column of a table. Its field's name tells whether it holds sizes or the paths of a build's files. Once it has its
 * width, threads may share it.
 */
final class Column {
    private static final Pattern SIZES = Pattern.compile("size([A-Z].*)?|.*(Size|Bytes|Saved)|wasted|saved|memory");
    private static final Pattern SOURCES =
            Pattern.compile("sources?|.*Sources?|dependsOn|onlyDeclared|transitive|cycle|usedBy");
    private static final Pattern HASH = Pattern.compile("([0-9a-f]{8})[0-9a-f]{24}");
    private static final int ALWAYS_PADDED = 60;
    private static final int MOST_PADDED = 160;
    private static final String SEPARATOR = ", ";

    final String field;
    final boolean holdsSizes;

    /** Whether its lists stay whole, however wide they are. */
    boolean whole;

    private final boolean holdsSources;
    private final ShortPaths paths;
    private final Map<String, String> shortSources = new ConcurrentHashMap<>();
    private boolean numeric;
    private boolean filled;
    private boolean lists;
    private int width;
    private int room = Integer.MAX_VALUE;

    Column(String field, ShortPaths paths) {
        this.field = field;
        this.paths = paths;
        holdsSizes = SIZES.matcher(field).matches();
        holdsSources = SOURCES.matcher(field).matches();
    }

    List<String> heading() {
        return List.of(title().toUpperCase(Locale.ROOT));
    }

    String title() {
        String words = field.replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
        return words.isEmpty() ? "" : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    boolean isNumeric() {
        return numeric;
    }

    /** Learns from a value what the column holds. */
    void notice(@Nullable Object value) {
        Collection<?> elements = value instanceof Collection<?> list ? list : Collections.singleton(value);
        lists |= elements.size() > 1;
        numeric |= value instanceof Number;
        filled = filled || elements.stream().anyMatch(element -> element != null && !element.equals(""));
    }

    /** Returns the texts of a value: one, or those of a list's elements. */
    List<String> cellOf(@Nullable Object value) {
        if (value instanceof Collection<?> elements && !elements.isEmpty()) {
            List<String> texts = new ArrayList<>(elements.size());
            elements.forEach(element -> texts.add(textOf(element)));
            return texts;
        }
        return List.of(textOf(value instanceof Collection ? null : value));
    }

    boolean isEmpty() {
        return !filled;
    }

    private String textOf(@Nullable Object value) {
        if (holdsSizes && value instanceof Number size) {
            return field.endsWith("Change") ? AmountText.change(size.longValue()) : AmountText.bytes(size.longValue());
        }
        String text = value == null ? "" : value.toString();
        return text.isEmpty()
                ? "-"
                : Console.escape(holdsSources ? shortSources.computeIfAbsent(text, this::shortened) : text);
    }

    /** Addressables puts hashes into names. With a star for most of each, the path still serves as a glob. */
    private String shortened(String source) {
        return HASH.matcher(paths.of(source)).replaceAll("$1*");
    }

    /** Tells whether its width can yield to that of the terminal. */
    boolean yields() {
        return lists && !whole;
    }

    /** Sets the width that its lists are cut to. */
    void allow(int characters) {
        room = characters;
    }

    /** Takes the width of its widest cell, and returns it. A few very long ones do not widen all the rest. */
    int fit(List<List<String>> cells) {
        int[] lengths =
                cells.stream().mapToInt(cell -> widthOf(joined(cell))).sorted().toArray();
        int usual = Math.min(lengths[lengths.length * 9 / 10], MOST_PADDED);
        int most = Math.max(usual, yields() ? Math.max(room, ALWAYS_PADDED) : ALWAYS_PADDED);
        width = Arrays.stream(lengths).filter(length -> length <= most).max().orElse(most);
        return width;
    }

    String padded(List<String> cell) {
        String text = joined(cell);
        String padding = " ".repeat(Math.max(0, width - widthOf(text)));
        return numeric ? padding + text : text + padding;
    }

    /** Joins as many elements as fit, and at least one. */
    private String joined(List<String> cell) {
        if (cell.size() == 1) {
            return cell.get(0);
        }
        if (whole) {
            return String.join(SEPARATOR, cell);
        }
        int shown = 1;
        long length = widthOf(cell.get(0));
        for (int i = 1; i < cell.size() && length <= room; i++) {
            length += SEPARATOR.length() + widthOf(cell.get(i));
            if (length + more(cell.size() - i - 1).length() <= room) {
                shown = i + 1;
            }
        }
        return String.join(SEPARATOR, cell.subList(0, shown)) + more(cell.size() - shown);
    }

    /** Terminals give Chinese, Japanese and Korean letters two cells each. */
    private static int widthOf(String text) {
        int cells = text.length();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean wide = (c >= 0x2E80 && c <= 0xA4CF) || (c >= 0xAC00 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60);
            cells += wide ? 1 : 0;
        }
        return cells;
    }

    private static String more(int count) {
        return count == 0 ? "" : " +" + count + " more";
    }
}
