package io.unbundle.cli;

import io.unbundle.error.UsageException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Refuses the arguments that would quietly mean something else than was meant. */
final class ArgumentCheck {
    /** Java puts this for the bytes of an argument that the locale's charset does not have. */
    private static final char LOST = '\uFFFD';

    private static final String REMEDY = "use a UTF-8 locale that is installed, such as LC_ALL=C.UTF-8";

    private ArgumentCheck() {}

    /**
     * Makes the path of any option or argument. To Java an empty one, as from an unset variable, is the current folder.
     */
    static Path path(String text) {
        return path(text, FileSystems.getDefault());
    }

    static Path path(String text, FileSystem files) {
        if (text.isEmpty()) {
            throw new UsageException("the path is empty; the current folder is .");
        }
        try {
            Path path = files.getPath(text);
            if (!path.isAbsolute() && System.getProperty("user.dir").indexOf(LOST) >= 0) {
                throw new UsageException("the current folder's name is not in the locale's charset; " + REMEDY);
            }
            return path;
        } catch (InvalidPathException e) {
            throw new UsageException("'" + text + "' is no path on this system: " + e.getReason(), e);
        }
    }

    /** Does the same for picocli, which names the option. A lambda would keep its converters out of the class archive. */
    static final class PathConverter implements ITypeConverter<Path> {
        @Override
        public Path convert(String text) {
            try {
                return path(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    /** Says which argument has lost characters. It is not repeated, since it may be a key. */
    static Optional<String> findLoss(String... args) {
        return IntStream.range(0, args.length)
                .filter(i -> args[i].indexOf(LOST) >= 0)
                .mapToObj(i -> "argument " + (i + 1) + " is not in the locale's charset, "
                        + System.getProperty("sun.jnu.encoding") + "; " + REMEDY)
                .findFirst();
    }
}
