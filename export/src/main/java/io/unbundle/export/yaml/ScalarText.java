package io.unbundle.export.yaml;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.util.HexFormat;

/** Spells numbers and strings as the editor does, in ASCII. */
final class ScalarText {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final String INDICATORS = " -?:,[]{}#&*!|>'\"%@`=<~";
    private static final String ENDS_FLOW = ",[]{}:?";
    private static final int LONGEST_PLAIN_EXPONENT = 12;

    private ScalarText() {}

    static String of(float number) {
        int whole = (int) number;
        return whole == number && whole != 0 && Math.abs(number) < 1 << 24
                ? Integer.toString(whole)
                : number == 0 ? (1 / number < 0 ? "-0" : "0") : tidy(NumberOutput.toString(number, true));
    }

    static String of(double number) {
        return tidy(NumberOutput.toString(number, true));
    }

    /** Takes the shortest digits that read back, in Java's notation. */
    private static String tidy(String digits) {
        int mark = digits.indexOf('E');
        if (mark < 0) {
            return digits.endsWith(".0") ? digits.substring(0, digits.length() - 2) : digits;
        }
        int exponent = Integer.parseInt(digits.substring(mark + 1));
        return Math.abs(exponent) <= LONGEST_PLAIN_EXPONENT
                ? new BigDecimal(digits).stripTrailingZeros().toPlainString()
                : tidy(digits.substring(0, mark)) + (exponent < 0 ? "e" : "e+") + exponent;
    }

    /** Leaves a string bare where YAML allows that. */
    static String of(String text, boolean inBraces) {
        int last = text.length() - 1;
        boolean bare = last < 0
                || (text.charAt(last) != ' '
                        && (INDICATORS.indexOf(text.charAt(0)) < 0 || startsPlainly(text))
                        && !text.equals("null"));
        for (int i = 0; i <= last; i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~') {
                return escaped(text);
            }
            if ((c == ':' && (i == last || text.charAt(i + 1) == ' '))
                    || (c == '#' && i > 0 && text.charAt(i - 1) == ' ')
                    || (inBraces && ENDS_FLOW.indexOf(c) >= 0)) {
                bare = false;
            }
        }
        return bare ? text : "'" + text.replace("'", "''") + "'";
    }

    /** A negative number, or the backing field of a property. */
    private static boolean startsPlainly(String text) {
        return text.length() > 1 && "-<".indexOf(text.charAt(0)) >= 0 && Character.isLetterOrDigit(text.charAt(1));
    }

    private static String escaped(String text) {
        StringBuilder out = new StringBuilder("\"");
        text.codePoints().forEach(c -> {
            switch (c) {
                case '"', '\\' -> out.append('\\').append((char) c);
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                default -> {
                    if (c >= ' ' && c <= '~') {
                        out.append((char) c);
                    } else {
                        int digits = c <= 0xFF ? 2 : c <= 0xFFFF ? 4 : 8;
                        out.append(digits == 2 ? "\\x" : digits == 4 ? "\\u" : "\\U")
                                .append(HEX.toHexDigits(c, digits));
                    }
                }
            }
        });
        return out.append('"').toString();
    }
}
