package io.unbundle.resolve;

import io.unbundle.scan.InputFile;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Unity's download cache, which keeps each version of a bundle as {@code NAME/HASH/__data}. The second line of the
 * {@code __info} beside it is the time when the player last used that version.
 */
final class DownloadCache {
    private static final Pattern VERSION = Pattern.compile("(?s)(.*/)?\\p{XDigit}{32}/__data");
    private static final Pattern LAST_USE = Pattern.compile("-?\\d+\\s+(\\d{1,18})\\s");
    private static final int INFO_HEAD = 64;

    private final Map<String, InputFile> infoByFolder = new HashMap<>();

    void add(InputFile info) {
        infoByFolder.put(NameIndex.folderOf(info.source()), info);
    }

    /** Returns the index of the one used last, or -1 unless all are versions of one bundle and their times tell. */
    int newestOf(List<String> sources) {
        if (!sources.stream().allMatch(VERSION.asMatchPredicate())
                || sources.stream()
                                .map(source -> VERSION.matcher(source).replaceFirst("$1"))
                                .distinct()
                                .count()
                        > 1) {
            return -1;
        }
        List<Long> times = sources.stream().map(this::lastUse).toList();
        Long newest = Collections.max(times);
        return times.contains(-1L) || Collections.frequency(times, newest) > 1 ? -1 : times.indexOf(newest);
    }

    private long lastUse(String source) {
        InputFile info = infoByFolder.get(NameIndex.folderOf(source));
        Matcher time =
                LAST_USE.matcher(info == null ? "" : new String(info.data().head(INFO_HEAD), StandardCharsets.UTF_8));
        return time.lookingAt() ? Long.parseLong(time.group(1)) : -1;
    }
}
