package io.unbundle.usage;

import io.unbundle.FileKind;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.SlashPath;
import io.unbundle.scan.InputFile;
import java.util.List;
import java.util.Locale;

/** Tells the kind of a file that the reader has no use for. */
final class FileKinds {
    private static final List<String> WRAPPERS = List.of(".gz", ".br", ".unityweb");
    /** ELF, and Mach-O of 64 bits, of 32 and of several processors. */
    private static final List<String> PROGRAMS =
            List.of("\u007FELF", "\u00CF\u00FA\u00ED\u00FE", "\u00CE\u00FA\u00ED\u00FE", "\u00CA\u00FE\u00BA\u00BE");

    private FileKinds() {}

    static FileKind of(InputFile file) {
        String name = file.name().toLowerCase(Locale.ROOT);
        String plain = WRAPPERS.contains(SlashPath.suffixOf(name)) ? SlashPath.withoutSuffix(name) : name;
        return switch (SlashPath.suffixOf(plain)) {
            case ".dll" ->
                SlashPath.folderOf(file.source()).endsWith("Managed/") ? FileKind.CODE : FileKind.NATIVE_LIBRARIES;
            case ".dex", ".jar", ".js", ".jsgz", ".lua" -> FileKind.CODE;
            case ".so", ".dylib", ".exe", ".x86", ".x86_64" -> FileKind.NATIVE_LIBRARIES;
            case ".wasm" -> FileKind.WASM;
            case ".mp4", ".m4v", ".mov", ".webm", ".ogv", ".avi", ".wmv", ".mpg", ".mkv", ".usm", ".bk2" ->
                FileKind.VIDEOS;
            case ".ogg", ".wav", ".mp3", ".m4a", ".flac", ".bank", ".bnk", ".wem", ".pck", ".acb", ".awb" ->
                FileKind.SOUNDS;
            case ".png", ".jpg", ".jpeg", ".webp", ".gif", ".ico", ".icns", ".ktx", ".ktx2" -> FileKind.PICTURES;
            // Before Unity 2020, WebGL code is named as in game.wasm.code.unityweb.
            case ".code" -> plain.endsWith(".wasm.code") ? FileKind.WASM : FileKind.CODE;
            case ".framework" -> FileKind.CODE;
            case "" -> isProgram(file) ? FileKind.NATIVE_LIBRARIES : FileKind.OTHER_FILES;
            default -> FileKind.OTHER_FILES;
        };
    }

    private static boolean isProgram(InputFile file) {
        byte[] head = file.data().head(Integer.BYTES);
        return PROGRAMS.stream().anyMatch(magic -> ByteArrays.matches(head, 0, magic));
    }
}
