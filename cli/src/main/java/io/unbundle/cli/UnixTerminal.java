package io.unbundle.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The standard streams on Linux and macOS. */
final class UnixTerminal implements Terminal {
    private static final int FILE_TYPE = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int SOCKET = 0xC000;

    /** Java cannot tell, so the launcher does. */
    @Override
    public boolean showsErrors() {
        return Boolean.getBoolean("unbundle.terminal");
    }

    /** The message follows the locale, but a pipe fails for no other reason. */
    @Override
    public boolean isClosedPipe(IOException failure) {
        try {
            int type = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE;
            return type == PIPE || type == SOCKET;
        } catch (IOException | UnsupportedOperationException e) {
            return false;
        }
    }
}
