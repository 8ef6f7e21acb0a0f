package io.unbundle.listing;

import static io.unbundle.catalog.PointerFiles.HASH;
import static io.unbundle.catalog.PointerFiles.SETTINGS;
import static io.unbundle.catalog.PointerFiles.VERSION;

import io.unbundle.catalog.JsonValue;
import io.unbundle.catalog.PointerFiles;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.MemoryBudget;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.Limits;
import io.unbundle.scan.InputFile;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Which catalogs the {@link PointerFiles} of a build name. */
final class CatalogPointers {

    private static final int LONGEST_VERSION = 256;

    private final Limits limits;

    /** The names without extension that each pointer gives, by its source. */
    private final Map<String, List<String>> names = new HashMap<>();

    private final Map<String, InputFile> files = new HashMap<>();
    private final Set<String> hashes = new HashSet<>();

    CatalogPointers(Limits limits) {
        this.limits = limits;
    }

    void add(InputFile file) {
        if (file.source().endsWith(HASH)) {
            hashes.add(file.source());
        } else {
            files.put(file.source(), file);
        }
    }

    /** Tells whether anything shows that a game knows a catalog by this name. */
    boolean isAskedFor(InputFile catalog) {
        return PointerFiles.isAskedFor(SlashPath.folderOf(catalog.source()) + catalog.name(), hashes::contains)
                || nameAsLatest(catalog);
    }

    boolean hasSettingsBeside(InputFile catalog) {
        return files.containsKey(SlashPath.folderOf(catalog.source()) + SETTINGS);
    }

    /** Tells whether the settings beside a catalog name some catalog, be it the same or a remote one. */
    boolean settingsName(InputFile beside, InputFile catalog) {
        return names(SlashPath.folderOf(beside.source()) + SETTINGS, catalog);
    }

    /** Tells whether a game asks a server for this catalog, or finds its version in the file beside it. */
    boolean nameAsLatest(InputFile catalog) {
        String folder = SlashPath.folderOf(catalog.source());
        return !CatalogFiles.isPlayerCatalog(catalog)
                && files.keySet().stream()
                        .filter(source -> source.endsWith(SETTINGS)
                                || SlashPath.folderOf(source).equals(folder))
                        .anyMatch(source -> names(source, catalog));
    }

    private boolean names(String source, InputFile catalog) {
        InputFile file = files.get(source);
        return file != null
                && names.computeIfAbsent(source, key -> read(file)).stream()
                        .anyMatch(name ->
                                name.equals(catalog.name()) || name.equals(SlashPath.withoutSuffix(catalog.name())));
    }

    private List<String> read(InputFile file) {
        try {
            if (file.name().endsWith(VERSION)) {
                String version = new String(file.data().head(LONGEST_VERSION), StandardCharsets.UTF_8)
                        .replace("\uFEFF", "")
                        .strip();
                return List.of(SlashPath.withoutSuffix(file.name()) + "_" + version);
            }
            return JsonValue.parse(file.data(), MemoryBudget.ofFile(file.data().size(), limits, "the settings"))
                    .get("m_CatalogLocations")
                    .list()
                    .stream()
                    .map(location -> location.get("m_InternalId").text())
                    .map(id -> SlashPath.nameOf(id.replace('\\', '/')))
                    .flatMap(CatalogPointers::catalogOf)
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
