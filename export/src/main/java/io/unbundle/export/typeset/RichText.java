package io.unbundle.export.typeset;

import io.unbundle.export.draw.Colour;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a text with tags such as {@code <b>} into letters with styles. What is no known tag stays text, as in Unity. */
final class RichText {
    private static final Pattern TAG =
            Pattern.compile("<(/?)(#|[a-zA-Z-]{1,20}+)[= ]?\"?([^<>\"]{0,128}+)[^<>]{0,128}+>");
    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})");
    private static final Pattern SIZE = Pattern.compile("([+-]?)(\\d{1,5}(?:\\.\\d{1,9})?)(%|em|px)?");
    private static final Set<String> OF_UI_TEXT = Set.of("b", "i", "size", "color", "material", "quad");
    private static final Set<String> FLAGS =
            Set.of("b", "i", "u", "s", "uppercase", "allcaps", "lowercase", "smallcaps");
    private static final Set<String> UNDRAWN = Set.of(("align cspace font font-weight gradient indent line-height "
                    + "line-indent margin margin-left margin-right mark material mspace nobr noparse page pos quad "
                    + "rotate space sprite style sub sup voffset width")
            .split(" ", -1));
    private static final double SMALL_CAPITALS = 0.8;
    private static final Map<String, String> COLOURS = namedColours(
            "aqua 0ff black 000 blue 00f brown a52a2a cyan 0ff darkblue 0000a0 fuchsia f0f green 008000 grey 808080 "
                    + "lightblue add8e6 lime 0f0 magenta f0f maroon 800000 navy 000080 olive 808000 orange ffa500 "
                    + "purple 800080 red f00 silver c0c0c0 teal 008080 white fff yellow ff0");

    /** Those that TextMeshPro gives another shade. */
    private static final Map<String, String> PRO_COLOURS =
            namedColours("green 0f0 orange ff8000 purple a020f0 yellow ffeb04");

    /** How a letter looks. Its size is in the units of the text's rectangle. */
    record Style(
            double size, Colour colour, boolean isBold, boolean isItalic, boolean isUnderlined, boolean isStruck) {}

    record Letter(int codePoint, Style style) {}

    final List<Letter> letters = new ArrayList<>();

    /** The tags that were taken out and had no effect. */
    final Set<String> ignored = new TreeSet<>();

    private final TextFormat format;
    private final double baseSize;
    private final Map<String, Integer> open = new HashMap<>();
    private final Deque<Double> sizes = new ArrayDeque<>();
    private final Deque<Colour> colours = new ArrayDeque<>();

    RichText(TextFormat format, double size) {
        this.format = format;
        baseSize = size;
        sizes.push(size);
        colours.push(format.colour);
        format.styles.forEach(flag -> open.put(flag, 1));
        Matcher tag = TAG.matcher(format.text);
        int done = 0;
        while (format.isRich && tag.find()) {
            add(format.text.substring(done, tag.start()));
            done = apply(
                            tag.group(2).toLowerCase(Locale.ROOT),
                            tag.group(3),
                            !tag.group(1).isEmpty())
                    ? tag.end()
                    : tag.start();
        }
        add(format.text.substring(done));
    }

    private static Map<String, String> namedColours(String pairs) {
        String[] words = pairs.split(" ", -1);
        Map<String, String> named = new HashMap<>();
        for (int i = 0; i < words.length; i += 2) {
            named.put(words[i], words[i + 1]);
        }
        return named;
    }

    private boolean isOn(String flag) {
        return open.getOrDefault(flag, 0) > 0;
    }

    private void add(String text) {
        Style style = styleOf(sizes.element());
        text.codePoints().forEach(code -> {
            boolean isSmall = isOn("smallcaps") && Character.isLowerCase(code);
            int cased = isSmall || isOn("uppercase") || isOn("allcaps")
                    ? Character.toUpperCase(code)
                    : isOn("lowercase") ? Character.toLowerCase(code) : code;
            letters.add(new Letter(cased, isSmall ? styleOf(SMALL_CAPITALS * style.size) : style));
        });
    }

    private Style styleOf(double size) {
        return new Style(format.sizeOnPixels(size), colours.element(), isOn("b"), isOn("i"), isOn("u"), isOn("s"));
    }

    /** Tells whether it is a tag. */
    private boolean apply(String name, String value, boolean closes) {
        if (!format.isPro && !OF_UI_TEXT.contains(name)) {
            return false;
        } else if (FLAGS.contains(name) && value.isEmpty()) {
            open.merge(name, closes ? -1 : 1, (was, change) -> Math.max(0, was + change));
            return true;
        } else if (UNDRAWN.contains(name)) {
            ignored.add(name);
            return true;
        }
        return switch (name) {
            case "color", "#" -> change(colours, closes, colourOf(value));
            case "size" -> change(sizes, closes, sizeOf(value));
            case "alpha" -> {
                Colour last = colours.pop();
                colours.push(colourOf("ffffff" + value.replace("#", ""))
                        .map(own -> last.withAlpha(own.alpha()))
                        .orElse(last));
                yield true;
            }
            case "br" -> {
                add("\n");
                yield true;
            }
            default -> name.equals("link") || name.equals("a");
        };
    }

    private static <T> boolean change(Deque<T> stack, boolean closes, Optional<T> value) {
        if (!closes) {
            value.ifPresent(stack::push);
        } else if (stack.size() > 1) {
            stack.pop();
        }
        return closes || value.isPresent();
    }

    private Optional<Colour> colourOf(String value) {
        String name = value.toLowerCase(Locale.ROOT);
        String shade = COLOURS.getOrDefault(name, name);
        Matcher hex = HEX.matcher(format.isPro ? PRO_COLOURS.getOrDefault(name, shade) : shade);
        if (!hex.matches()) {
            return Optional.empty();
        }
        String digits = hex.group(1).length() > 4 ? hex.group(1) : hex.group(1).replaceAll("\\w", "$0$0");
        Colour colour = Colour.ofBytes(Integer.parseUnsignedInt((digits + "ff").substring(0, 8), 16));
        return Optional.of(format.isPro ? colour.withAlpha(Math.min(colour.alpha(), format.colour.alpha())) : colour);
    }

    private Optional<Double> sizeOf(String value) {
        Matcher size = SIZE.matcher(value);
        if (!size.matches()) {
            return Optional.empty();
        }
        double amount = Double.parseDouble(size.group(1) + size.group(2));
        double share = "%".equals(size.group(3)) ? amount / 100 : amount;
        boolean isShare = size.group(3) != null && !size.group(3).equals("px");
        return Optional.of(Math.max(
                0,
                isShare
                        ? share * baseSize
                        : amount * format.unit + (size.group(1).isEmpty() ? 0 : baseSize)));
    }
}
