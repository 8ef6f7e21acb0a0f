package io.unbundle.export.project;

import io.unbundle.export.output.OutputFolder;
import io.unbundle.internal.SlashPath;
import io.unbundle.typetree.ManagedType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the output folder holds before a run, as far as it would keep new scripts from compiling. */
final class EarlierProject {
    private static final String ASIDE = "Superseded/";
    private static final int PIECE = 1 << 16;

    private final OutputFolder folder;
    private final Set<String> exported;
    private final List<String> assets;
    private final Map<String, List<String>> ownScriptsByName = new HashMap<>();

    /** A script that the user put there. It has no GUID until an editor has seen it. */
    record OwnScript(String path, Optional<String> guid) {}

    /**
     * Lists a folder's assets.
     *
     * @param exported the files that earlier runs wrote
     */
    EarlierProject(Path root, Collection<String> exported) throws IOException {
        folder = OutputFolder.create(root);
        this.exported = Set.copyOf(exported);
        assets = assetsIn(root);
        for (String path : assets) {
            // What lies under Editor is compiled apart from the game's scripts.
            if (path.endsWith(".cs") && !this.exported.contains(path) && !path.contains("/Editor/")) {
                ownScriptsByName
                        .computeIfAbsent(AssetKinds.stemOf(path), name -> new ArrayList<>())
                        .add(path);
            }
        }
    }

    /** The editor passes over names that start with a dot or end in a tilde. */
    private static List<String> assetsIn(Path root) throws IOException {
        if (!Files.isDirectory(root.resolve("Assets"))) {
            return List.of();
        }
        try (Stream<Path> files =
                Files.find(root.resolve("Assets"), Integer.MAX_VALUE, (path, is) -> is.isRegularFile())) {
            return files.map(file -> SlashPath.of(root.relativize(file)))
                    .filter(path -> !path.contains("/.") && !path.contains("~/"))
                    .sorted()
                    .toList();
        }
    }

    /** Finds the user's own source of a class, such as a decompiled one, beside which a stub would not compile. */
    Optional<OwnScript> scriptOf(ManagedType type) {
        return ownScriptsByName.getOrDefault(type.name(), List.of()).stream()
                .filter(path -> ClassSource.isInNamespaceOf(type, UnityProject.textOf(folder.resolve(path))))
                .findFirst()
                .map(path -> new OwnScript(
                        path, exported.contains(path + ProjectFolder.META) ? Optional.empty() : guidOf(path)));
    }

    /**
     * Moves the predefined assemblies that an earlier export made plug-ins out of {@code Assets}, where they would
     * clash with the assemblies that the editor builds. They are not deleted, since they may have been patched.
     */
    void setAsidePredefinedAssemblies(Set<String> leftOver, OmissionLog omissions) throws IOException {
        List<String> guids = new ArrayList<>();
        for (String path : List.copyOf(leftOver)) {
            String plugin = path.endsWith(ProjectFolder.META) ? SlashPath.withoutSuffix(path) : path;
            if (plugin.endsWith(".dll") && ScriptSources.isPredefined(AssetKinds.stemOf(plugin))) {
                guidOf(plugin).ifPresent(guids::add);
                String aside = freePathFor(SlashPath.nameOf(path));
                Files.move(folder.prepare(path), folder.prepare(aside));
                leftOver.remove(path);
                omissions.add("plug-ins with the name of an assembly that the editor builds; they left Assets", aside);
            }
        }
        for (String path : guids.isEmpty() ? List.<String>of() : assets) {
            if (refersToAny(folder.resolve(path), guids)) {
                omissions.add(
                        "scripts in files that this run left alone, which refer to those plug-ins; assign them again",
                        path);
            }
        }
    }

    private String freePathFor(String name) {
        String path = ASIDE + name;
        for (int number = 2; Files.exists(folder.resolve(path), LinkOption.NOFOLLOW_LINKS); number++) {
            path = ASIDE + number + "/" + name;
        }
        return path;
    }

    private Optional<String> guidOf(String path) {
        Path meta = folder.resolve(path + ProjectFolder.META);
        return Files.isRegularFile(meta) ? UnityProject.guidIn(UnityProject.textOf(meta)) : Optional.empty();
    }

    /** Reads in pieces, since one line of a text asset may hold a whole mesh. */
    private static boolean refersToAny(Path file, List<String> guids) throws IOException {
        if (!Files.exists(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String last = new String(in.readNBytes(PIECE), StandardCharsets.ISO_8859_1);
            String text = last.contains("%YAML") ? last : "";
            while (!text.isEmpty() && guids.stream().noneMatch(text::contains)) {
                String next = new String(in.readNBytes(PIECE), StandardCharsets.ISO_8859_1);
                text = next.isEmpty() ? "" : last + next;
                last = next;
            }
            return !text.isEmpty();
        }
    }
}
