package io.unbundle.export.project;

import io.unbundle.Problem;
import io.unbundle.error.UsageException;
import io.unbundle.internal.IoErrors;
import io.unbundle.internal.SlashPath;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The paths and GUIDs of a Unity project's assets, from the {@code .meta} files in {@code Assets}, {@code Packages} and
 * {@code Library/PackageCache}. Of the assets themselves it reads only what tells their name and class. Immutable.
 */
public final class UnityProject {
    private static final int LARGEST_TEXT = 1 << 24;
    private static final Pattern GUID = Pattern.compile("(?m)^\\uFEFF?guid:[ \\t]*[\"']?([^\\s\"']*)");
    private static final Pattern HEX = Pattern.compile("\\p{XDigit}{32}");
    private static final Pattern SHADER =
            Pattern.compile("(?is)//[^\\r\\n]*|/\\*.*?(?:\\*/|\\z)|\\bShader\\s*\"([^\"]*)\"");
    private static final Pattern GRAPH_FOLDER = Pattern.compile("\"m_Path\"\\s*:\\s*\"([^\"]*)\"");

    private final Optional<Path> root;
    private final Map<String, ProjectAsset> byPath = new TreeMap<>();
    private final Map<String, ProjectAsset> byGuid = new HashMap<>();
    private final Map<String, List<ProjectAsset>> byName = new HashMap<>();
    private final Map<ProjectAsset, Path> files = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();

    /** Makes a project without assets. */
    UnityProject() {
        root = Optional.empty();
    }

    private UnityProject(Path folder) {
        root = Optional.of(folder.toAbsolutePath().normalize());
    }

    /**
     * Reads the project in a folder, which may also be given by its {@code Assets} folder.
     *
     * @throws UsageException if there is no project
     */
    public static UnityProject read(Path folder) {
        Path root = Files.isDirectory(folder.resolve("Assets")) ? folder : folder.resolve("..");
        boolean isAssets = folder.toAbsolutePath().normalize().endsWith("Assets") && Files.isDirectory(folder);
        if (!root.equals(folder) && !isAssets) {
            throw new UsageException(folder + " is no Unity project: it has no Assets folder");
        }
        UnityProject project = new UnityProject(root);
        project.walk(root.resolve("Assets"), "Assets/");
        project.walk(root.resolve("Packages"), "Packages/");
        project.walk(root.resolve("Library/PackageCache"), "Packages/");
        project.byName.values().forEach(assets -> assets.sort(Comparator.comparing(ProjectAsset::path)));
        return project;
    }

    /** Returns all assets, sorted by path. */
    List<ProjectAsset> assets() {
        return List.copyOf(byPath.values());
    }

    /** Finds the asset at a path, in any case. */
    Optional<ProjectAsset> at(String path) {
        return Optional.ofNullable(byPath.get(fold(path)));
    }

    /** Finds the asset with a GUID. */
    Optional<ProjectAsset> withGuid(String guid) {
        return Optional.ofNullable(byGuid.get(fold(guid)));
    }

    /**
     * Finds the files that an object of a class and name may come from, such as the images named {@code Hero} for a
     * {@code Texture2D}. A shader goes by the name that it declares.
     */
    List<ProjectAsset> find(String type, String name) {
        return byName.getOrDefault(fold(name), List.of()).stream()
                .filter(asset -> AssetKinds.fits(type, asset.path()) && mayHold(asset, type))
                .toList();
    }

    /** Finds the one of those files that passes a test, unless there are several. */
    Optional<ProjectAsset> findOnly(String type, String name, Predicate<ProjectAsset> fits) {
        List<ProjectAsset> found = find(type, name).stream().filter(fits).toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** Finds the file that an object was built from: by its container path, or else as the only one that fits. */
    public Optional<String> pathOf(Asset asset) {
        return sourceOf(asset).map(ProjectAsset::path);
    }

    Optional<ProjectAsset> sourceOf(Asset asset) {
        return at(asset.container())
                .or(() -> withGuid(asset.container()))
                .or(() -> findOnly(asset.type(), asset.name(), any -> true));
    }

    /** Returns the files and folders that could not be read. Their assets are not among the others. */
    public List<Problem> problems() {
        return problems.stream().sorted().toList();
    }

    /** Tells whether a folder is this project's, or lies among its assets. */
    boolean covers(Path folder) {
        Path place = folder.toAbsolutePath().normalize();
        return root.filter(top -> place.equals(top) || place.startsWith(top.resolve("Assets")))
                .isPresent();
    }

    /** Reads an asset's file, or with a suffix the file beside it. */
    String textOf(ProjectAsset asset, String suffix) {
        Path file = Objects.requireNonNull(files.get(asset));
        return textOf(file.resolveSibling(file.getFileName() + suffix));
    }

    static String textOf(Path file) {
        try {
            return head(file, LARGEST_TEXT);
        } catch (IOException e) {
            throw IoErrors.cannotRead(file, e);
        }
    }

    /** An object of any class can be an {@code .asset} file, so one in text form has to show the class. */
    private boolean mayHold(ProjectAsset asset, String type) {
        try {
            String text = asset.path().endsWith(".asset") ? textOf(asset, "") : "";
            return !text.startsWith("%YAML") || text.contains("\n" + type + ":");
        } catch (UncheckedIOException unreadable) {
            return true;
        }
    }

    private void walk(Path top, String prefix) {
        if (!Files.isDirectory(top)) {
            return;
        }
        try {
            Files.walkFileTree(top, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitorOf(top, prefix));
        } catch (IOException e) {
            problems.add(Problem.of(SlashPath.of(top), e));
        }
    }

    private SimpleFileVisitor<Path> visitorOf(Path top, String prefix) {
        return new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                String name = String.valueOf(folder.getFileName());
                return name.startsWith(".") || name.endsWith("~")
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path meta, BasicFileAttributes attributes) {
                String name = String.valueOf(meta.getFileName());
                try {
                    if (name.endsWith(ProjectFolder.META) && !name.startsWith(".") && attributes.isRegularFile()) {
                        add(top, prefix, meta.resolveSibling(SlashPath.withoutSuffix(name)), meta);
                    }
                    return FileVisitResult.CONTINUE;
                } catch (IOException e) {
                    return visitFileFailed(meta, e);
                }
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                problems.add(Problem.of(SlashPath.of(file), failure));
                return FileVisitResult.CONTINUE;
            }
        };
    }

    private void add(Path top, String prefix, Path file, Path meta) throws IOException {
        if (!Files.isRegularFile(file)) {
            return;
        }
        // The folder of a package in the cache ends in its version.
        String relative = SlashPath.of(top.relativize(file));
        String path = prefix + (top.endsWith("PackageCache") ? relative.replaceFirst("@[^/]*", "") : relative);
        String guid = guidIn(head(meta, 1 << 12))
                .orElseThrow(() -> new IOException("it has no line in UTF-8 with guid: and 32 hex digits"));
        ProjectAsset asset = new ProjectAsset(path, guid);
        String name = nameOf(file, path);
        if (byPath.putIfAbsent(fold(path), asset) == null) {
            files.put(asset, file);
            byGuid.putIfAbsent(asset.guid(), asset);
            byName.computeIfAbsent(fold(name), key -> new ArrayList<>(1)).add(asset);
        }
    }

    static Optional<String> guidIn(String meta) {
        Matcher line = GUID.matcher(meta);
        return line.find() && HEX.matcher(line.group(1)).matches()
                ? Optional.of(fold(line.group(1)))
                : Optional.empty();
    }

    private static String nameOf(Path file, String path) throws IOException {
        String stem = AssetKinds.stemOf(path);
        return switch (AssetKinds.extensionOf(path)) {
            case "shader" -> firstGroup(SHADER, file).orElse(stem);
            case "shadergraph" ->
                firstGroup(GRAPH_FOLDER, file)
                        .map(folder -> folder.isEmpty() ? stem : folder + "/" + stem)
                        .orElse("Shader Graphs/" + stem);
            default -> stem;
        };
    }

    private static Optional<String> firstGroup(Pattern pattern, Path file) throws IOException {
        return pattern.matcher(head(file, LARGEST_TEXT))
                .results()
                .filter(match -> match.group(1) != null)
                .map(match -> match.group(1))
                .findFirst();
    }

    private static String head(Path file, int length) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(length), StandardCharsets.UTF_8);
        }
    }

    private static String fold(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
