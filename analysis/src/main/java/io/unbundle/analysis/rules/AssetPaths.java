package io.unbundle.analysis.rules;

import io.unbundle.Build;
import io.unbundle.Glob;
import io.unbundle.Scene;
import io.unbundle.internal.Slashes;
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
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** All that a build can load by a string, to compare with the strings in scripts. Threads may share it. */
final class AssetPaths {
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

    AssetPaths(Build build, List<Glob> patterns) {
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
        Collections.addAll(provided, folded, name, Slashes.withoutSuffix(name));
    }

    /** Returns the paths in a script's fields that nothing provides, each with the first field that holds it. */
    Map<String, String> missingIn(Value script) {
        Map<String, String> missing = new LinkedHashMap<>();
        BiConsumer<String, CharSequence> note = (path, field) -> missing.computeIfAbsent(path, key -> field.toString());
        for (String field : script.fieldNames()) {
            if (!field.equals("m_Name")) {
                visit(script.get(field), new StringBuilder(field), note);
            }
        }
        return missing;
    }

    /** Returns the patterns that no string has matched so far. */
    List<Glob> unmatchedPatterns() {
        return patterns.stream().filter(pattern -> !matched.contains(pattern)).toList();
    }

    private void visit(Value value, StringBuilder field, BiConsumer<String, CharSequence> missing) {
        switch (value.kind()) {
            case STRING -> {
                if (value.size() > 0 && value.size() <= LONGEST_PATH && isMissing(fold(value.asString()))) {
                    missing.accept(value.asString(), field);
                }
            }
            case STRUCT, ARRAY -> visitParts(value, field, missing);
            default -> {}
        }
    }

    private void visitParts(Value value, StringBuilder field, BiConsumer<String, CharSequence> missing) {
        boolean isArray = value.kind() == Value.Kind.ARRAY;
        int length = field.length();
        for (int i = 0; i < value.size(); i++) {
            Value part = value.get(i);
            if (canHoldText(part)) {
                visit(
                        part,
                        field.append(
                                isArray
                                        ? "[" + i + "]"
                                        : "." + value.fieldNames().get(i)),
                        missing);
                field.setLength(length);
            } else if (isArray) {
                return;
            }
        }
    }

    private static boolean canHoldText(Value value) {
        return switch (value.kind()) {
            case STRING, STRUCT, ARRAY -> true;
            default -> false;
        };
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
                || !provided.contains(Slashes.withoutSuffix(path.substring(resources + RESOURCES.length())));
    }

    private static String fold(String path) {
        return Normalizer.normalize(path.replace('\\', '/').toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
    }
}
