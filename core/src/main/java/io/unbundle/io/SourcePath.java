package io.unbundle.io;

import java.util.ArrayList;
import java.util.List;

/**
 * A path as sources and relative paths give it. It has forward slashes, {@code !/} leads into an archive, and a file
 * that was cut into parts goes by its first: {@code game.apk!/assets/bin/Data/level0.split0}.
 *
 * @param text the path
 */
public record SourcePath(String text) {
    private static final String INTO = "!/";
    private static final String PART = ".split";

    /** Wraps a source. */
    public static SourcePath of(String text) {
        return new SourcePath(text);
    }

    /** Returns the path of an entry of the archive at this path. With an empty name, it is what they all start with. */
    public String entry(String name) {
        return text + INTO + name;
    }

    /** Returns the paths of the archives that it lies in, from the outermost. */
    public List<String> archives() {
        List<String> archives = new ArrayList<>();
        for (int end = text.indexOf(INTO); end >= 0; end = text.indexOf(INTO, end + 1)) {
            archives.add(text.substring(0, end));
        }
        return archives;
    }

    /** Returns the path of the outermost archive, or the whole path if it lies in none. */
    public String outermost() {
        int end = text.indexOf(INTO);
        return end < 0 ? text : text.substring(0, end);
    }

    /** Returns the path of the innermost archive, or an empty string if it lies in none. */
    public String archive() {
        return text.substring(0, Math.max(0, text.lastIndexOf(INTO)));
    }

    /** Returns its path inside the innermost archive, or the whole path if it lies in none. */
    public String inArchive() {
        int at = text.lastIndexOf(INTO);
        return at < 0 ? text : text.substring(at + INTO.length());
    }

    /** Returns the path that it would have if each archive were a folder. */
    public String flattened() {
        return text.replace(INTO, "/");
    }

    /** Returns the number of the part of a split file that it names, or -1 if it names none. */
    public int partNumber() {
        int at = text.lastIndexOf(PART);
        String number = at < 0 ? "" : text.substring(at + PART.length());
        return !number.isEmpty() && number.matches("0|[1-9]\\d{0,6}") ? Integer.parseInt(number) : -1;
    }

    /** Returns the path without the ending of a part, which is what Unity knows a split file by. */
    public String whole() {
        return partNumber() < 0 ? text : text.substring(0, text.lastIndexOf(PART));
    }

    /** Returns the path of one part of this file, or of the file that this is a part of. */
    public String part(int number) {
        return whole() + partEnding(number);
    }

    /** Returns what the name of a part ends with, such as {@code .split3}. */
    public static String partEnding(int number) {
        return PART + number;
    }

    /** Returns the path with the ending of a part taken off the file and off each archive around it. */
    public SourcePath unsplit() {
        return of(
                archive().isEmpty()
                        ? whole()
                        : of(archive()).unsplit().entry(of(inArchive()).whole()));
    }

    @Override
    public String toString() {
        return text;
    }
}
