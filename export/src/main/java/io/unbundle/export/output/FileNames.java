package io.unbundle.export.output;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Turns names from files into relative paths that are valid on Windows, macOS and Linux, stay inside their folder, and
 * differ from each other even where case is ignored. Asking in the same order gives the same paths. For one thread.
 */
public final class FileNames {
    private static final int LONGEST_NAME = 160;
    private static final int LONGEST_PATH = 700;
    private static final int LONGEST_EXTENSION = 16;
    private static final int DEEPEST = 32;

    /** Two bytes of a path ask for a folder, so their number is tied to that of the files. */
    private static final int FOLDERS_PER_FILE = 4;

    private static final int SPARE_FOLDERS = 10_000;

    private static final Pattern FORBIDDEN =
            Pattern.compile("[<>:\"|?*\\p{Cc}\\p{Cf}\\p{Cs}\\p{Cn}\\p{Zl}\\p{Zp}]|[. ]\\z");

    /** The devices of Windows, and the folder whose files Git would obey. */
    private static final Pattern SPECIAL =
            Pattern.compile("(?is)(con|prn|aux|nul|conin\\$|conout\\$|(com|lpt)[0-9¹²³]) *(\\..*)?|\\.git");

    private final Folder root = new Folder("");
    private long foldersLeft = SPARE_FOLDERS;

    private final class Folder {
        final String path;

        /** By the name asked for, without regard to case. */
        final Map<String, Folder> folders = new HashMap<>();

        /** Each name in use, with the last number that was tried for it. */
        final Map<String, Integer> taken = new HashMap<>();

        /** The files of earlier runs that may be taken over, as they are spelt. */
        final Map<String, String> earlier = new HashMap<>(0);

        Folder(String path) {
            foldersLeft--;
            this.path = path;
        }

        boolean take(String name) {
            return taken.putIfAbsent(fold(name), 1) == null;
        }

        String numbered(String name) {
            String extension = extensionOf(name);
            String stem = name.substring(0, name.length() - extension.length());
            return stem + "~" + taken.merge(fold(name), 1, Integer::sum) + extension;
        }

        Folder child(String name) {
            return folders.computeIfAbsent(fold(name), key -> new Folder(path + name + "/"));
        }
    }

    /** Returns a text as a single name, for use in a path: its slashes make no folders. */
    public static String flatten(String name) {
        return name.replace('/', '_').replace('\\', '_');
    }

    /** Takes a path for a new file, as near to the wanted one as may be. A taken name gets {@code ~2} and so on. */
    public String reserve(String wanted) {
        return reserve(wanted, path -> true, path -> false);
    }

    /**
     * Takes a path for a new file, passing over those that a test refuses. The test sees each path that is free here,
     * with a final slash if it is meant for a folder. A second test is asked, once, whether a file from {@link #keep}
     * that is in the way may be taken over.
     */
    public String reserve(String wanted, Predicate<String> usable, Predicate<String> obsolete) {
        List<String> names = split(wanted);
        foldersLeft += FOLDERS_PER_FILE;
        Folder folder = root;
        for (String name : names.subList(0, names.size() - 1)) {
            if (foldersLeft <= 0 && !folder.folders.containsKey(fold(name))) {
                break;
            }
            folder = enter(folder, name, usable);
        }
        String last = names.get(names.size() - 1);
        String name = last;
        while (!folder.take(name) || !usable.test(folder.path + name)) {
            String earlier = folder.earlier.remove(fold(name));
            if (earlier != null && obsolete.test(earlier)) {
                return earlier;
            }
            name = folder.numbered(last);
        }
        return folder.path + name;
    }

    /** Takes exactly a path that was given out in an earlier run, so that no later one collides with it. */
    public void keep(String path) {
        String[] names = path.split("/", -1);
        foldersLeft += FOLDERS_PER_FILE;
        Folder folder = root;
        for (int i = 0; i < names.length - 1; i++) {
            folder.take(names[i]);
            folder = folder.child(names[i]);
        }
        folder.take(names[names.length - 1]);
        folder.earlier.put(fold(names[names.length - 1]), path);
    }

    private static Folder enter(Folder parent, String wanted, Predicate<String> usable) {
        String name = wanted;
        while (!parent.folders.containsKey(fold(name))
                && !(parent.take(name) && usable.test(parent.path + name + "/"))) {
            name = parent.numbered(wanted);
        }
        Folder folder = parent.child(name);
        parent.folders.putIfAbsent(fold(wanted), folder);
        return folder;
    }

    private static List<String> split(String wanted) {
        List<String> names = new ArrayList<>();
        for (String part : wanted.replace('\\', '/').split("/", -1)) {
            if (!part.isEmpty() && !part.equals(".")) {
                names.add(clean(part));
            }
        }
        if (names.isEmpty()) {
            return List.of("_");
        }
        // Too long or deep a path loses its innermost folders.
        int length = utf8Length(names.get(names.size() - 1));
        int kept = 0;
        while (kept < Math.min(DEEPEST, names.size() - 1)
                && (length += utf8Length(names.get(kept)) + 1) <= LONGEST_PATH) {
            kept++;
        }
        names.subList(kept, names.size() - 1).clear();
        return names;
    }

    private static String clean(String name) {
        if (isPlain(name)) {
            return name;
        }
        String extension = extensionOf(name);
        String stem = name.substring(0, Math.min(LONGEST_NAME, name.length() - extension.length()));
        while (utf8Length(stem + extension) > LONGEST_NAME) {
            stem = stem.substring(0, stem.offsetByCodePoints(stem.length(), -1));
        }
        String valid = FORBIDDEN.matcher(stem + extension).replaceAll("_");
        return SPECIAL.matcher(valid).matches() ? "_" + valid : valid;
    }

    /** Tells most names that need no change, many times as fast as the patterns. */
    private static boolean isPlain(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c < ' ' || c > '~' || "<>:\"|?*".indexOf(c) >= 0) {
                return false;
            }
        }
        return name.length() <= LONGEST_NAME
                && !name.endsWith(".")
                && !name.endsWith(" ")
                && !SPECIAL.matcher(name).matches();
    }

    private static String extensionOf(String name) {
        int dot = name.lastIndexOf('.');
        return dot > 0 && name.length() - dot <= LONGEST_EXTENSION ? name.substring(dot) : "";
    }

    /** macOS also takes the composed and decomposed forms of a letter for one. A capital ẞ needs all three steps. */
    private static String fold(String name) {
        if (utf8Length(name) == name.length()) {
            return name.toLowerCase(Locale.ROOT);
        }
        return Normalizer.normalize(name, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }

    private static int utf8Length(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }
}
