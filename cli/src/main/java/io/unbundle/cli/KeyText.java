package io.unbundle.cli;

import io.unbundle.error.UsageException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads a key as users write it. No message holds any of it. */
final class KeyText {
    private static final String HEX = "hex:";

    private KeyText() {}

    /** Takes the key's own text, or {@code hex:} and its bytes. What an editor adds around a line is dropped. */
    static byte[] parse(String text, String origin) {
        String line = text.replaceAll("\\A\\x{FEFF}|[\\r\\n]\\s*\\z", "");
        if (line.chars().anyMatch(c -> c == 0 || c == '\n' || c == 0xFFFD)) {
            throw new UsageException(
                    origin + " must be one line of UTF-8 text; write a binary key as hex: and its digits");
        }
        if (line.isBlank()) {
            throw new UsageException(origin + " holds no key");
        }
        if (!line.strip().regionMatches(true, 0, HEX, 0, HEX.length())) {
            if (!line.equals(line.strip())) {
                throw new UsageException(
                        origin + " starts or ends with a space; remove it, or write the key as hex: and its digits");
            }
            return line.getBytes(StandardCharsets.UTF_8);
        }
        String digits = line.strip().substring(HEX.length()).replaceAll("\\s", "");
        if (digits.isEmpty() || digits.length() % 2 != 0 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
            throw new UsageException(origin + " must have pairs of hexadecimal digits after hex:");
        }
        return HexFormat.of().parseHex(digits);
    }

    /** Returns a usage error's message. Of an unknown option it has the name alone, as what follows may be a key. */
    static String withoutValues(ParameterException failure) {
        List<String> unknown = failure instanceof UnmatchedArgumentException e ? e.getUnmatched() : List.of();
        return unknown.stream()
                .filter(word -> word.startsWith("-"))
                .findFirst()
                .map(option -> "Unknown option: '" + option.replaceFirst("(?s)(--[\\w-]*|-.?).*", "$1") + "'")
                .orElse(String.valueOf(failure.getMessage()));
    }
}
