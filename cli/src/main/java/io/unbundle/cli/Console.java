package io.unbundle.cli;

import io.unbundle.internal.SlashPath;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.util.HexFormat;
import java.util.Map;

/** The process as a command sees it: two UTF-8 streams and an environment. Tests give their own. */
final class Console {
    private static final int PIECE = 1 << 13;
    private static final int USUAL_WIDTH = 120;

    private final OutputStream out;
    private final PrintWriter err;
    private final Map<String, String> environment;
    private final Terminal terminal;
    private boolean ended;
    private int verdict = Status.DONE;

    /** Standard output failed. It is no UncheckedIOException, so that nothing takes it for a fault of the input. */
    static final class OutputFailure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        OutputFailure(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }

    Console(OutputStream out, OutputStream err, Map<String, String> environment, Terminal terminal) {
        this(
                new BufferedOutputStream(out, 1 << 16),
                new PrintWriter(new OutputStreamWriter(err, StandardCharsets.UTF_8), true),
                environment,
                terminal);
    }

    private Console(OutputStream out, PrintWriter err, Map<String, String> environment, Terminal terminal) {
        this.out = out;
        this.err = err;
        this.environment = environment;
        this.terminal = terminal;
    }

    /** Returns a console whose results go to a part of the output, for another thread to use. */
    Console writingTo(OutputStream part) {
        return new Console(new BufferedOutputStream(part, PIECE), err, environment, terminal);
    }

    static Console system() {
        if (!SlashPath.isWindows(FileSystems.getDefault())) {
            return plain(new UnixTerminal());
        }
        try {
            return WindowsTerminal.connect(System.getenv());
        } catch (LinkageError noNativeCode) {
            return plain(Terminal.NONE);
        }
    }

    private static Console plain(Terminal terminal) {
        return new Console(
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                System.getenv(),
                terminal);
    }

    OutputStream out() {
        return out;
    }

    PrintWriter helpWriter() {
        return new PrintWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), true);
    }

    PrintWriter errorWriter() {
        return err;
    }

    boolean showsProgress() {
        return terminal.showsErrors();
    }

    /** Returns the width that lists are cut to: that of the terminal, or a usual one. */
    int width() {
        String columns = variable("COLUMNS");
        return columns.matches("[1-9]\\d{0,8}")
                ? Integer.parseInt(columns)
                : terminal.width().orElse(USUAL_WIDTH);
    }

    String variable(String name) {
        return environment.getOrDefault(name, "");
    }

    /** Prints one line of results, with anything in it that a terminal would act on made harmless. */
    void line(String... parts) {
        try {
            for (String part : parts) {
                write(part);
            }
            out.write('\n');
        } catch (IOException e) {
            throw new OutputFailure(e);
        }
    }

    /** A long text goes in pieces, since its escapes can be six times as long. */
    private void write(String text) throws IOException {
        int end;
        for (int start = 0; start < text.length(); start = end) {
            end = start + Math.min(text.length() - start, PIECE);
            end += end < text.length() && Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
            out.write(escape(text.substring(start, end)).getBytes(StandardCharsets.UTF_8));
        }
    }

    /** Prints one line to standard error. */
    void problem(String text) {
        err.println("unbundle: " + escape(text));
    }

    void flush() {
        try {
            if (!ended) {
                out.flush();
            }
        } catch (IOException e) {
            throw new OutputFailure(e);
        }
    }

    /** Notes a gate's status before its output, so that a reader who stops early cannot turn it into a pass. */
    void decide(boolean complete, boolean failed) {
        verdict = !complete ? Status.UNREADABLE : failed ? Status.FINDINGS : Status.DONE;
    }

    int verdict() {
        return verdict;
    }

    /** Ends quietly if the reader has only seen enough, as {@code head} does, and returns the exit status. */
    int end(OutputFailure failure) {
        ended = true;
        if (failure.getCause() instanceof IOException cause && terminal.isClosedPipe(cause)) {
            return verdict;
        }
        problem("cannot write the output: " + failure.getMessage());
        return Status.UNREADABLE;
    }

    /** Spells out control characters, line breaks and the marks that reorder text. */
    static String escape(String text) {
        int safe = 0;
        while (safe < text.length() && !isUnsafe(text.charAt(safe))) {
            safe++;
        }
        if (safe == text.length()) {
            return text;
        }
        StringBuilder escaped = new StringBuilder(text.length()).append(text, 0, safe);
        for (int i = safe; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isUnsafe(c)) {
                escaped.append(escapeOf(c));
            } else {
                escaped.append(c);
            }
        }
        return escaped.toString();
    }

    private static String escapeOf(char c) {
        return switch (c) {
            case '\n' -> "\\n";
            case '\t' -> "\\t";
            default -> "\\u" + HexFormat.of().toHexDigits(c);
        };
    }

    private static boolean isUnsafe(char c) {
        return c < ' ' || (c >= 0x7F && (c <= 0x9F || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069)));
    }
}
