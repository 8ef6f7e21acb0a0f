package io.unbundle.analysis.rules;

import io.unbundle.Bundle;
import io.unbundle.Glob;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.SourcePath;
import io.unbundle.serialized.Asset;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names bundles, objects and fields in ways that survive a rebuild and a move to another machine. */
final class FindingKeys {
    /** A shorter run of digits may be an item's number, and two items must not share a key. Baselines store keys. */
    private static final Pattern HASH = Pattern.compile("[_.-]?(\\p{XDigit}{16,})");

    private static final Pattern INDEX = Pattern.compile("\\[\\d+]");

    private FindingKeys() {}

    /** Returns a bundle's path below its folder or archive. One that is named by its content goes by its built name. */
    static String of(Bundle bundle) {
        return of(bundle.relativePath(), bundle::name);
    }

    private static String of(String path, Supplier<String> name) {
        // A hash that the bundle was built under is of its name or GUID, and stays.
        String stable = HASH.matcher(SourcePath.of(path).inArchive())
                .replaceAll(hash -> name.get().contains(hash.group(1)) ? Matcher.quoteReplacement(hash.group()) : "");
        return hasStem(stable) ? stable : SlashPath.folderOf(stable) + name.get();
    }

    /** Tells whether a glob matches a bundle's path, with or without its hash, or the name that it was built under. */
    static boolean matches(Glob glob, Bundle bundle) {
        return matches(glob, bundle.relativePath(), bundle::name);
    }

    static boolean matches(Glob glob, String path, Supplier<String> name) {
        return glob.test(path) || glob.test(name.get()) || glob.test(of(path, name));
    }

    /** Returns the name of a bundle that is not there, without its hash unless that is all of it. */
    static String ofMissing(String name) {
        String stable = HASH.matcher(name).replaceAll("");
        return hasStem(stable) && !stable.equalsIgnoreCase("CAB") ? stable : name;
    }

    /** Returns an object's bundle, class and path or name. */
    static String of(Bundle bundle, Asset asset, String name) {
        String container = asset.container();
        return of(bundle) + ": " + (asset.type() + " " + name).strip()
                + (container.isEmpty() ? "" : " (" + container + ")");
    }

    /** Returns a field's path without positions, which shift when an element is added. */
    static String ofField(String path) {
        return INDEX.matcher(path).replaceAll("[]");
    }

    private static boolean hasStem(String path) {
        String name = SlashPath.nameOf(path);
        return !name.isEmpty() && !name.startsWith(".");
    }
}
