package io.unbundle.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.commons.io.output.WriterOutputStream;
import org.jline.nativ.Kernel32;

/** The standard streams on Windows, whose console would take bytes for text in its own code page. */
final class WindowsTerminal implements Terminal {
    private static final int ERROR_BROKEN_PIPE = 109;
    private static final int ERROR_NO_DATA = 232;
    private static final int ERROR_PIPE_NOT_CONNECTED = 233;
    private static final int LONGEST_MESSAGE = 512;

    private final long out = Kernel32.GetStdHandle(Kernel32.STD_OUTPUT_HANDLE);
    private final long err = Kernel32.GetStdHandle(Kernel32.STD_ERROR_HANDLE);

    private WindowsTerminal() {}

    /** Gives a console its text as UTF-16, and a file or a pipe as UTF-8. */
    static Console connect(Map<String, String> environment) {
        WindowsTerminal terminal = new WindowsTerminal();
        return new Console(
                streamTo(terminal.out, FileDescriptor.out),
                streamTo(terminal.err, FileDescriptor.err),
                environment,
                terminal);
    }

    private static OutputStream streamTo(long handle, FileDescriptor descriptor) {
        try {
            return isConsole(handle)
                    ? WriterOutputStream.builder()
                            .setWriter(new ConsoleWriter(handle))
                            .setCharset(StandardCharsets.UTF_8)
                            .setWriteImmediately(true)
                            .get()
                    : new FileOutputStream(descriptor);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isConsole(long handle) {
        return Kernel32.GetConsoleMode(handle, new int[1]) != 0;
    }

    @Override
    public boolean showsErrors() {
        return isConsole(err);
    }

    /** The last column stays free, since the old console starts a new line once that is written. */
    @Override
    public OptionalInt width() {
        Kernel32.CONSOLE_SCREEN_BUFFER_INFO screen = new Kernel32.CONSOLE_SCREEN_BUFFER_INFO();
        return Kernel32.GetConsoleScreenBufferInfo(out, screen) == 0
                ? OptionalInt.empty()
                : OptionalInt.of(screen.window.right - screen.window.left);
    }

    /** Java gives an error's text in the user's language, without its full stop, and not its number. */
    @Override
    public boolean isClosedPipe(IOException failure) {
        return IntStream.of(ERROR_BROKEN_PIPE, ERROR_NO_DATA, ERROR_PIPE_NOT_CONNECTED)
                .anyMatch(error -> messageOf(error).startsWith(String.valueOf(failure.getMessage())));
    }

    private static String messageOf(int error) {
        byte[] text = new byte[2 * LONGEST_MESSAGE];
        int length =
                Kernel32.FormatMessageW(Kernel32.FORMAT_MESSAGE_FROM_SYSTEM, 0, error, 0, text, LONGEST_MESSAGE, null);
        return new String(text, 0, 2 * length, StandardCharsets.UTF_16LE);
    }

    private static final class ConsoleWriter extends Writer {
        private final long handle;

        ConsoleWriter(long handle) {
            this.handle = handle;
        }

        @Override
        public void write(char[] text, int offset, int length) throws IOException {
            int[] written = new int[1];
            for (int done = 0; done < length; done += written[0]) {
                char[] rest = Arrays.copyOfRange(text, offset + done, offset + length);
                if (Kernel32.WriteConsoleW(handle, rest, rest.length, written, 0) == 0) {
                    throw new IOException("the console takes no text");
                }
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
