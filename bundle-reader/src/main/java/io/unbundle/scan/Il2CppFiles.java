package io.unbundle.scan;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.Set;

/** Tells the two files that describe an IL2CPP player's scripts by their names, so that neither is decoded unasked. */
public final class Il2CppFiles {
    private static final Set<String> NATIVE_NAMES = Set.of(
            "libil2cpp.so",
            "GameAssembly.dll",
            "GameAssembly.so",
            "GameAssembly.dylib",
            "UnityFramework",
            "TuanjieFramework");

    private static final Set<String> WEB_ENDINGS =
            Set.of("", "gz", "br", ".gz", ".br", ".unityweb", ".unityweb.wasm.br");

    private Il2CppFiles() {}

    static Optional<Found.Kind> kindOf(InputFile node, byte[] head) {
        String name = node.name();
        if (name.equals("global-metadata.dat")) {
            return Optional.of(Found.Kind.IL2CPP_METADATA);
        }
        // Before 2019.3 an iOS game is linked into the app's own program, which is a Mach-O file, thin or fat.
        boolean isBinary = NATIVE_NAMES.contains(name)
                || isWebProgram(name)
                || (node.source().endsWith(".app/" + name)
                        && (ByteArrays.matches(head, 1, "\u00FA\u00ED\u00FE")
                                || ByteArrays.matches(head, 0, "\u00CA\u00FE")));
        return isBinary ? Optional.of(Found.Kind.IL2CPP_BINARY) : Optional.empty();
    }

    /** Tells whether a name is that of a WebAssembly module or of a saved memory. */
    public static boolean isWebProgram(String name) {
        return hasStem(name, ".wasm") || hasStem(name, ".wasm.code") || isSavedMemory(name);
    }

    /** Tells whether a name is that of the memory that an asm.js program starts with. */
    public static boolean isSavedMemory(String name) {
        return hasStem(name, ".mem") || hasStem(name, "asm.memory");
    }

    private static boolean hasStem(String name, String stem) {
        int at = name.lastIndexOf(stem);
        return at >= 0 && WEB_ENDINGS.contains(name.substring(at + stem.length()));
    }

    /** Refuses what a checkout or a download left in a file's place. Memory may start with zeros. */
    public static void checkCopy(InputFile file) {
        Appearance appearance = Appearance.of(file.data().head(Scanner.HEAD));
        if (appearance.isFailedCopy() && appearance != Appearance.ZEROS) {
            throw new CorruptDataException(appearance.description);
        }
    }

    /** Opens a WebGL build's program without its compression. */
    public static InputStream unwrapped(InputFile program) throws IOException {
        ByteSource data = program.data();
        byte[] head = data.head(64);
        // Uncompressed builds use the ending .unityweb too, and browsers save a decoded file under its old name.
        boolean plain = ByteArrays.matches(head, 0, "\0asm");
        Optional<Wrapper> wrapper = Wrapper.of(head, program.name().endsWith("br") ? ".br" : "");
        return plain || wrapper.isEmpty() ? data.stream() : wrapper.get().open(data);
    }
}
