package io.unbundle.internal;

import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.Comparator;

/** Paths with forward slashes, as sources, rows and state files have them on every system. */
public final class SlashPath {
    /** Starts the name of every file that Unbundle keeps beside its outputs, and that is no part of a build. */
    public static final String OWN_PREFIX = ".unbundle-";

    /** Orders a folder's files alike on every system. Windows' own order ignores case. */
    public static final Comparator<Path> ORDER =
            Comparator.comparing(Path::toString).thenComparing(Comparator.naturalOrder());

    private SlashPath() {}

    public static boolean isWindows(FileSystem files) {
        return files.getSeparator().equals("\\");
    }

    /** Returns a path with forward slashes. */
    public static String of(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    /** Returns what follows a path's last slash, or all of it. */
    public static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Returns a path up to and with its last slash, or nothing. */
    public static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** Returns the last dot of a path's name and what follows it, or nothing. */
    public static String suffixOf(String path) {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/') ? path.substring(dot) : "";
    }

    /** Returns a path without its {@link #suffixOf suffix}. */
    public static String withoutSuffix(String path) {
        return path.substring(0, path.length() - suffixOf(path).length());
    }
}
