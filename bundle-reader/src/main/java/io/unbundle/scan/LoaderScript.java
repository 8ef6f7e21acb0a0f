package io.unbundle.scan;

import io.unbundle.container.Entry;
import io.unbundle.io.ByteSource;
import io.unbundle.storage.Storage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Before 5.6, the data file of a WebGL build has no directory. The script that loads it has the names and ranges. */
final class LoaderScript {
    private static final List<String> PLACES = List.of("fileloader.js", "UnityLoader.js", "../Release/fileloader.js");
    private static final int LONGEST_SCRIPT = 1 << 22;
    private static final Pattern REQUEST = Pattern.compile(
            "DataRequest\\((\\d{1,12}), ?(\\d{1,12}), ?\\d, ?\\d\\)\\.open\\(.GET., ?./([^'\"]{1,500})");

    private LoaderScript() {}

    /** Returns the files that a script beside some data lists, or nothing unless they make up exactly that data. */
    static List<Entry> entries(InputFile file, Storage storage) {
        Path path = file.path();
        if (path == null || !(file.name().endsWith(".data") || file.name().endsWith(".datagz"))) {
            return List.of();
        }
        return PLACES.stream()
                .map(path::resolveSibling)
                .filter(Files::isRegularFile)
                .map(script -> parse(storage.file(script), file.data()))
                .filter(entries -> !entries.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static List<Entry> parse(ByteSource script, ByteSource data) {
        List<Entry> entries = new ArrayList<>();
        long end = 0;
        Matcher request = REQUEST.matcher(new String(script.head(LONGEST_SCRIPT), StandardCharsets.UTF_8));
        while (request.find()) {
            long start = Long.parseLong(request.group(1));
            long size = Long.parseLong(request.group(2)) - start;
            if (start != end || size < 0 || size > data.size() - start) {
                return List.of();
            }
            entries.add(new Entry(request.group(3), start, 0, data.slice(start, size)));
            end += size;
        }
        return end == data.size() ? entries : List.of();
    }
}
