package io.unbundle.scan;

import io.unbundle.internal.ByteArrays;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/** What the start of a file shows, once it has turned out to be nothing that can be read. */
enum Appearance {
    EMPTY("the file is empty"),
    ZEROS("the file starts with nothing but zeros, as an unfinished copy leaves"),
    LFS_POINTER("this is a Git LFS pointer, not the file itself; run git lfs pull"),
    ERROR_PAGE("this is an HTML or XML page, as a failed download leaves"),
    ALTERED_BUNDLE("this is a bundle whose signature was changed; the library can read it with BuildOptions.transform"),
    CLOSED_ARCHIVE("this is a 7z, RAR, xz, bzip2 or Zstandard archive; unpack it first"),
    PROJECT_ASSET("this is a YAML asset from a Unity project; only built files can be read"),
    OTHER_FORMAT("not Unity data"),
    JSON("not Unity data, but JSON"),
    XML("not Unity data, but XML"),
    TEXT("not Unity data, but text"),
    UNKNOWN("not Unity data");

    private static final List<String> CLOSED_ARCHIVES =
            List.of("7z\u00BC\u00AF", "Rar!\u001A\u0007", "\u00FD7zXZ\0", "BZh91AY", "(\u00B5/\u00FD");

    private static final List<String> OTHER_FORMATS = List.of(
            // Programs: Mach-O, fat Mach-O, ELF, PE, WebAssembly, and React Native's two kinds of bundle.
            "\u00CF\u00FA\u00ED\u00FE",
            "\u00CE\u00FA\u00ED\u00FE",
            "\u00CA\u00FE\u00BA",
            "\u007FELF",
            "MZ\u0090",
            "MZx",
            "\0asm",
            "\u00C6\u001F\u00BC\u0003",
            "\u00E5\u00D1\u000B\u00FB",
            // What macOS leaves in archives: AppleDouble files and folder settings.
            "\0\u0005\u0016\u0007",
            "\0\0\0\u0001Bud1",
            // Media and databases.
            "\u0089PNG",
            "\u00FF\u00D8\u00FF",
            "GIF8",
            "OggS",
            "RIFF",
            "ID3",
            "FSB5",
            "BKHD",
            "AKPK",
            "CRID",
            "@UTF",
            "%PDF",
            "bplist",
            "SQLite format",
            // Others' bundles and backups.
            "# v2 git bundle",
            "# v3 git bundle",
            "ANDROID BACKUP",
            "CACHE MANIFEST",
            "-----BEGIN");

    private static final Pattern PAGE =
            Pattern.compile("(?i)\\s*(<\\?xml[^>]*>\\s*)?<(!doctype html|html|head|body|title|h1|error)\\b");
    private static final Pattern SCRIPT = Pattern.compile(
            "\\A\\s*(//|/\\*|#!)|\\b(var|let|const|import|export) |\\bfunction\\b|\\brequire\\(|=>|use strict");

    final String description;

    Appearance(String description) {
        this.description = description;
    }

    static Appearance of(byte[] head) {
        if (GapCheck.isZeros(head)) {
            return head.length == 0 ? EMPTY : ZEROS;
        }
        int start = ByteArrays.matches(head, 0, "\u00EF\u00BB\u00BF") ? 3 : 0;
        String text = new String(head, start, head.length - start, StandardCharsets.ISO_8859_1);
        if (OTHER_FORMATS.stream().anyMatch(text::startsWith) || text.startsWith("ftyp", 4)) {
            return OTHER_FORMAT;
        }
        if (CLOSED_ARCHIVES.stream().anyMatch(text::startsWith)) {
            return CLOSED_ARCHIVE;
        }
        int playerVersion = text.indexOf(".x.x\0");
        if (playerVersion >= 0 && playerVersion < 32) {
            return ALTERED_BUNDLE;
        }
        return text.chars().allMatch(c -> c >= ' ' || Character.isWhitespace(c)) ? ofText(text) : UNKNOWN;
    }

    private static Appearance ofText(String text) {
        if (text.startsWith("version https://git-lfs")) {
            return LFS_POINTER;
        }
        if (text.startsWith("%YAML")) {
            return PROJECT_ASSET;
        }
        if (PAGE.matcher(text).lookingAt()) {
            return ERROR_PAGE;
        }
        if (text.stripLeading().startsWith("<")) {
            return XML;
        }
        if (text.matches("(?s)\\s*(\\[|\\{\\s*(}|\"[^\"]*\"\\s*:)).*")) {
            return JSON;
        }
        return SCRIPT.matcher(text).find() ? OTHER_FORMAT : TEXT;
    }

    /** Tells whether this is what a download or a checkout leaves in the place of any file. */
    boolean isFailedCopy() {
        return this == EMPTY || this == ZEROS || this == LFS_POINTER || this == ERROR_PAGE;
    }
}
