package io.unbundle.analysis.rules;

import io.unbundle.Build;
import io.unbundle.Glob;
import io.unbundle.Scene;
import io.unbundle.analysis.internal.TextFields;
import io.unbundle.internal.SlashPath;
import io.unbundle.serialized.External;
import io.unbundle.typetree.Value;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** All that a build can load by a string, to compare with the strings in scripts. Threads may share it. */
final class LoadablePaths {
    private static final Pattern PROJECT_FILE = Pattern.compile("(?:assets|packages)/[^\\n{}*]*\\.[a-z][a-z0-9]*");

    /** These are never packed: they are copied as files, or are for the editor alone. */
    private static final Pattern NOT_PACKED =
            Pattern.compile("^assets/streamingassets/|/editor/|^packages/[^/]*$|\\.(?:cs|dll|asmdef|meta)$");

    private static final Pattern SUB_OBJECT = Pattern.compile("\\[[^\\[\\]]*]$");
    private static final String RESOURCES = "/resources/";
    private static final int LONGEST_PATH = 1024;

    private final List<Glob> patterns;
    private final Set<Glob> matched = ConcurrentHashMap.newKeySet();
    private final Set<String> provided = new HashSet<>();

    LoadablePaths(Build build, List<Glob> patterns) {
        this.patterns = patterns;
        build.skim(
                asset -> !asset.containers().isEmpty(),
                asset -> {
                    List<String> names = new ArrayList<>(asset.containers());
                    build.addressOf(asset).ifPresent(address -> names.add(address.address()));
                    return names;
                },
                (asset, names) -> names.forEach(this::provide));
        for (Scene scene : build.scenes()) {
            provide(scene.path());
            build.addressOf(scene).ifPresent(address -> provide(address.address()));
        }
    }

    /** Unity also loads an asset or a scene by its file's name, with or without the extension. */
    private void provide(String path) {
        String folded = fold(path);
        String name = External.baseName(folded);
        Collections.addAll(provided, folded, name, SlashPath.withoutSuffix(name));
    }

    /** Returns the paths in a script's fields that nothing provides, each with the first field that holds it. */
    Map<String, String> missingIn(Value script) {
        Map<String, String> missing = new LinkedHashMap<>();
        TextFields.forEach(script, (field, text) -> {
            if (!"m_Name".contentEquals(field) && text.size() <= LONGEST_PATH && isMissing(fold(text.asString()))) {
                missing.computeIfAbsent(text.asString(), path -> field.toString());
            }
        });
        return missing;
    }

    /** Returns the patterns that no string has matched so far. */
    List<Glob> unmatchedPatterns() {
        return patterns.stream().filter(pattern -> !matched.contains(pattern)).toList();
    }

    private boolean isMissing(String text) {
        String path = text.endsWith("]") ? SUB_OBJECT.matcher(text).replaceFirst("") : text;
        List<Glob> matching =
                patterns.stream().filter(pattern -> pattern.test(path)).toList();
        matched.addAll(matching);
        boolean isPath = (PROJECT_FILE.matcher(path).matches()
                        && !NOT_PACKED.matcher(path).find())
                || !matching.isEmpty();
        if (!isPath || provided.contains(text) || provided.contains(path)) {
            return false;
        }
        // A player lists an asset by its path below any Resources folder, without the extension.
        int resources = path.lastIndexOf(RESOURCES);
        return resources < 0
                || !provided.contains(SlashPath.withoutSuffix(path.substring(resources + RESOURCES.length())));
    }

    private static String fold(String path) {
        return Normalizer.normalize(path.replace('\\', '/').toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
    }
}
