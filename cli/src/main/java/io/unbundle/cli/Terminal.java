package io.unbundle.cli;

import java.io.IOException;
import java.util.OptionalInt;

/** What the system says of where the standard streams lead. By default, that is to files. */
interface Terminal {
    Terminal NONE = new Terminal() {};

    /** Tells whether a person watches standard error. */
    default boolean showsErrors() {
        return false;
    }

    /** Returns the width of the window that shows standard output, where the launcher cannot tell it. */
    default OptionalInt width() {
        return OptionalInt.empty();
    }

    /** Tells whether standard output failed because its reader has seen enough, as {@code head} does. */
    default boolean isClosedPipe(IOException failure) {
        return false;
    }
}
