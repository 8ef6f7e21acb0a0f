package io.unbundle.listing;

import static io.unbundle.catalog.PointerFiles.HASH;
import static io.unbundle.catalog.PointerFiles.SETTINGS;
import static io.unbundle.catalog.PointerFiles.VERSION;

import io.unbundle.catalog.JsonValue;
import io.unbundle.catalog.PointerFiles;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.MemoryBudget;
import io.unbundle.internal.Slashes;
import io.unbundle.io.Limits;
import io.unbundle.scan.Node;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Which catalogs the {@link PointerFiles} of a build name. */
final class Pointers {

    private static final int LONGEST_VERSION = 256;

    private final Limits limits;

    /** The names without extension that each pointer gives, by its source. */
    private final Map<String, List<String>> names = new HashMap<>();

    private final Map<String, Node> files = new HashMap<>();
    private final Set<String> hashes = new HashSet<>();

    Pointers(Limits limits) {
        this.limits = limits;
    }

    void add(Node file) {
        if (file.source().endsWith(HASH)) {
            hashes.add(file.source());
        } else {
            files.put(file.source(), file);
        }
    }

    /** Tells whether anything shows that a game knows a catalog by this name. */
    boolean isAskedFor(Node catalog) {
        return PointerFiles.isAskedFor(Slashes.folderOf(catalog.source()) + catalog.name(), hashes::contains)
                || nameAsLatest(catalog);
    }

    boolean hasSettingsBeside(Node catalog) {
        return files.containsKey(Slashes.folderOf(catalog.source()) + SETTINGS);
    }

    /** Tells whether the settings beside a catalog name some catalog, be it the same or a remote one. */
    boolean settingsName(Node beside, Node catalog) {
        return names(Slashes.folderOf(beside.source()) + SETTINGS, catalog);
    }

    /** Tells whether a game asks a server for this catalog, or finds its version in the file beside it. */
    boolean nameAsLatest(Node catalog) {
        String folder = Slashes.folderOf(catalog.source());
        return !CatalogFiles.isPlayerCatalog(catalog)
                && files.keySet().stream()
                        .filter(source -> source.endsWith(SETTINGS)
                                || Slashes.folderOf(source).equals(folder))
                        .anyMatch(source -> names(source, catalog));
    }

    private boolean names(String source, Node catalog) {
        Node file = files.get(source);
        return file != null
                && names.computeIfAbsent(source, key -> read(file)).stream()
                        .anyMatch(name ->
                                name.equals(catalog.name()) || name.equals(Slashes.withoutSuffix(catalog.name())));
    }

    private List<String> read(Node file) {
        try {
            if (file.name().endsWith(VERSION)) {
                String version = new String(file.data().head(LONGEST_VERSION), StandardCharsets.UTF_8)
                        .replace("\uFEFF", "")
                        .strip();
                return List.of(Slashes.withoutSuffix(file.name()) + "_" + version);
            }
            return JsonValue.parse(file.data(), MemoryBudget.ofFile(file.data().size(), limits, "the settings"))
                    .get("m_CatalogLocations")
                    .list()
                    .stream()
                    .map(location -> location.get("m_InternalId").text())
                    .map(id -> Slashes.nameOf(id.replace('\\', '/')))
                    .flatMap(Pointers::catalogOf)
                    .toList();
        } catch (UnbundleException e) {
            // It then names none, and where that leaves a doubt, the doubt is reported.
            return List.of();
        }
    }

    /** A remote catalog is named by its hash file. The hash of the player's own says nothing of its form. */
    private static Stream<String> catalogOf(String name) {
        return name.equals("catalog.hash") ? Stream.empty() : Stream.of(name.replaceFirst("\\.hash$", ""));
    }
}
