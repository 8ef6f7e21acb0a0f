package io.unbundle.catalog;

import io.unbundle.internal.SlashPath;
import java.nio.charset.StandardCharsets;
import java.util.function.Predicate;

/**
 * The names of the files that tell a game which catalog to load: the {@code settings.json} of Addressables, the {@code
 * PACKAGE.version} of YooAsset, and the {@code .hash} that either asks for beside a catalog.
 */
public final class PointerFiles {
    public static final String HASH = ".hash";
    public static final String SETTINGS = "settings.json";
    public static final String VERSION = ".version";

    private PointerFiles() {}

    /** Tells whether a catalog has a player's name for it, or the hash file that a game asks a server for. */
    public static boolean isAskedFor(String catalog, Predicate<String> exists) {
        return Catalog.isPlayersOwn(SlashPath.nameOf(catalog)) || exists.test(hashOf(catalog));
    }

    public static String hashOf(String catalog) {
        return SlashPath.withoutSuffix(catalog) + HASH;
    }

    /** Tells from a file's name and first bytes whether it is one. */
    public static boolean looksLike(String name, byte[] head) {
        return name.endsWith(VERSION)
                || (name.equals(SETTINGS) && new String(head, StandardCharsets.UTF_8).contains("\"m_buildTarget\""));
    }
}
