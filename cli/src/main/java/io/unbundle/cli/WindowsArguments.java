package io.unbundle.cli;

import java.util.ArrayList;
import java.util.List;

/**
 * Splits a Windows command line as C programs do. The launcher hands it over in the environment, since java.exe would
 * replace globs with file names, and lose the characters that its code page lacks.
 */
final class WindowsArguments {
    static final String VARIABLE = "UNBUNDLE_ARGUMENTS";

    private final String line;
    private final boolean allowsFolders;
    private final List<String> words = new ArrayList<>();
    private final StringBuilder word = new StringBuilder();
    private int wordStart = -1;
    private boolean quoted;

    private WindowsArguments(String line, boolean allowsFolders) {
        this.line = line;
        this.allowsFolders = allowsFolders;
        int at = 0;
        while (at < line.length()) {
            at = take(at);
        }
        endWord();
    }

    /**
     * Windows PowerShell passes a completed folder as {@code "My Game\"}. To C that last quote is a character, but here
     * it ends the word, unless that would leave another quote open.
     */
    static String[] split(String line) {
        WindowsArguments withFolders = new WindowsArguments(line, true);
        return (withFolders.quoted ? new WindowsArguments(line, false) : withFolders).words.toArray(String[]::new);
    }

    /** Takes the character at a position, or a run of backslashes, and returns the next position. */
    private int take(int at) {
        char c = line.charAt(at);
        if (!quoted && isGap(at)) {
            endWord();
            return at + 1;
        }
        wordStart = wordStart < 0 ? at : wordStart;
        if (c == '\\') {
            return takeBackslashes(at);
        }
        if (c != '"') {
            word.append(c);
        } else if (quoted && line.startsWith("\"\"", at)) {
            word.append('"');
            return at + 2;
        } else {
            quoted = !quoted;
        }
        return at + 1;
    }

    /** Before a quote, two stand for one, and one that is left over makes the quote a character. */
    private int takeBackslashes(int start) {
        int end = start;
        while (line.startsWith("\\", end)) {
            end++;
        }
        int count = end - start;
        boolean escapes = line.startsWith("\"", end) && !(count == 1 && endsFolder(end));
        word.append("\\".repeat(escapes ? count / 2 : count));
        if (escapes && count % 2 == 1) {
            word.append('"');
            return end + 1;
        }
        return end;
    }

    private boolean endsFolder(int quote) {
        return allowsFolders
                && isGap(quote + 1)
                && line.substring(wordStart, quote).matches("(-[^\"]*=)?\"[^\"]*");
    }

    private boolean isGap(int at) {
        return at == line.length() || line.charAt(at) == ' ' || line.charAt(at) == '\t';
    }

    private void endWord() {
        if (wordStart >= 0) {
            words.add(word.toString());
        }
        word.setLength(0);
        wordStart = -1;
    }
}
