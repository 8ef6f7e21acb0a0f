package io.unbundle.export.project;

import io.unbundle.Build;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.output.FileNames;
import io.unbundle.export.project.Piece.Form;
import io.unbundle.export.yaml.Link;
import io.unbundle.internal.SlashPath;
import io.unbundle.model.ClassIds;
import io.unbundle.model.MonoScript;
import io.unbundle.serialized.External;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives the files under {@code Assets} their paths and GUIDs, and the objects in them their links. */
final class ProjectPaths {
    private static final String ASSETS = "Assets/";

    /** Addressables can put an asset's GUID in place of its path. */
    private static final Pattern GUID = Pattern.compile("[0-9a-f]{32}");

    /** What makes the editor pass over a name, or take it for a file of its own. */
    private static final Pattern IGNORED =
            Pattern.compile("(?i)(?<=/)\\.|~(?=/)|\\.(?=meta/)|(?<=/cvs)(?=/)|(?<=^Assets/StreamingAssets)(?=/)");

    private final UnityProject project;
    private final FileNames names = new FileNames();
    private final Map<String, Integer> claims = new HashMap<>();
    private final Set<String> guids = new HashSet<>();

    /** Each folder as some path spells it, by its lower case. */
    private final Map<String, String> spellings = new HashMap<>();

    ProjectPaths(UnityProject project) {
        this.project = project;
        List.of("Assets/Resources/", "Assets/Plugins/").forEach(this::learnSpelling);
    }

    /** Tells whether a piece's container path ends in its name, with or without an extension. */
    static boolean isNamedAsItsFile(Piece piece) {
        return stemOf(piece).equalsIgnoreCase(piece.name);
    }

    /** Takes a path for a file that is no piece. */
    ProjectAsset reserve(String wanted, Optional<String> guid) {
        // A file's name is that of its object or class, so a namesake moves to another folder and keeps it.
        int claim = claims.merge(fold(wanted), 1, Integer::sum);
        String free = claim == 1 ? wanted : ASSETS + "Namesakes/" + claim + "/" + wanted.substring(ASSETS.length());
        String path = names.reserve(IGNORED.matcher(free.replace('\\', '/')).replaceAll("_"));
        return new ProjectAsset(path, guid.filter(guids::add).orElseGet(() -> IdAllocator.guid(fold(path))));
    }

    void assign(Build build, List<Piece> pieces) {
        List<Piece> files = new ArrayList<>(pieces.stream()
                .filter(piece -> piece.hasOwnFile() && piece.form != Form.SETTINGS)
                .toList());
        // A file with a path of its own has the first claim to it, and to its GUID.
        files.sort(Comparator.comparing(piece -> piece.container.isEmpty() || piece.isSubAsset));
        Map<String, String> listed = new HashMap<>();
        build.forEachListedPath(path -> listed.putIfAbsent(fold(path), path));
        files.forEach(piece -> piece.container = listed.getOrDefault(piece.container, piece.container));
        files.stream().filter(ProjectPaths::hasPath).forEach(piece -> learnSpelling(folderOf(piece)));
        project.assets().forEach(asset -> learnSpelling(asset.path()));
        files.forEach(piece -> build.attempt(piece.main, () -> assign(piece)));
        files.stream()
                .filter(piece -> !piece.secondaryNames.isEmpty() && !piece.path.isEmpty())
                .forEach(this::assignSecondaries);
    }

    private void assignSecondaries(Piece sprite) {
        sprite.secondaryFiles = new LinkedHashMap<>();
        for (String name : sprite.secondaryNames) {
            String path = SlashPath.withoutSuffix(sprite.path) + FileNames.flatten(name) + ".png";
            sprite.secondaryFiles.put(name, reserve(path, Optional.empty()));
        }
    }

    private Piece assign(Piece piece) {
        Optional<ProjectAsset> source = sourceOf(piece).filter(found -> !guids.contains(found.guid()));
        String stem = source.map(ProjectAsset::path)
                .filter(path -> path.startsWith(ASSETS))
                .map(path -> SlashPath.folderOf(path) + AssetKinds.stemOf(path))
                .orElseGet(() -> wantedStem(piece));
        String extension = "." + extensionOf(piece);
        boolean hasIt = piece.form == Form.IMPORTED && fold(stem).endsWith(fold(extension));
        if (piece.name.isEmpty() && !hasPath(piece)) {
            int number = claims.merge(fold(stem), 1, Integer::sum);
            stem += number == 1 ? "" : " " + number;
        }
        Optional<String> ownGuid =
                Optional.of(piece.container).filter(own -> GUID.matcher(own).matches() && !piece.isSubAsset);
        ProjectAsset file = reserve(
                hasIt ? stem : stem + extension, source.map(ProjectAsset::guid).or(() -> ownGuid));
        piece.path = file.path();
        boolean isNative = piece.form == Form.TEXT
                || (piece.form == Form.PREFAB && !piece.release().nestsPrefabs());
        piece.link =
                new Link(IdAllocator.main(piece.main.classId()), file.guid(), isNative ? Link.NATIVE : Link.IMPORTED);
        linkGuests(piece, source.map(found -> SpriteIds.in(project, found)).orElse(Map.of()));
        return piece;
    }

    private static void linkGuests(Piece piece, Map<String, Long> knownIds) {
        IdAllocator ids = new IdAllocator(piece.release());
        ids.take(piece.link.fileId());
        for (Piece guest : piece.guests) {
            int classId = guest.main.classId();
            Long known = knownIds.get(guest.name);
            long id;
            if (piece.form == Form.IMPORTED
                    || (known == null && piece.form == Form.PICTURE && piece.isSingleSprite())) {
                id = IdAllocator.main(classId);
            } else if (known != null && ids.take(known)) {
                id = known;
            } else if (piece.form == Form.PICTURE && !piece.release().hasInternalIds()) {
                id = ids.nextOfClass(classId, guest.name);
            } else {
                id = ids.next(classId + " " + guest.name);
            }
            guest.link = new Link(id, piece.link.guid(), piece.link.type());
        }
    }

    private Optional<ProjectAsset> sourceOf(Piece piece) {
        if (piece.isSubAsset) {
            return Optional.empty();
        }
        String type = piece.form == Form.SCENE ? "SceneAsset" : piece.main.type();
        Optional<ProjectAsset> byPath = project.at(piece.container).or(() -> project.withGuid(piece.container));
        String resource = "/resources/" + fold(piece.container) + ".";
        Predicate<ProjectAsset> fits =
                asset -> !piece.isResource || fold(asset.path()).contains(resource);
        return byPath.or(() -> project.findOnly(type, piece.name, fits));
    }

    private String wantedStem(Piece piece) {
        String name = FileNames.flatten(piece.name.isEmpty() ? unnamed(piece) : piece.name);
        if (!hasPath(piece)) {
            return ASSETS + (piece.form == Form.PREFAB ? "Prefab" : piece.main.type()) + "/" + name;
        }
        String folder = respell(folderOf(piece));
        if (piece.isSubAsset) {
            return folder + stemOf(piece) + "/" + name;
        }
        // An address, unlike a path, says nothing of the file's name.
        boolean isAddress =
                !piece.isResource && !piece.name.isEmpty() && !AssetKinds.fits(piece.main.type(), piece.container);
        return folder + (isAddress || isNamedAsItsFile(piece) ? name : stemOf(piece));
    }

    private static String unnamed(Piece piece) {
        try {
            return MonoScript.of(piece.main)
                    .map(MonoScript::name)
                    .filter(name -> !name.isEmpty())
                    .orElse(piece.main.type());
        } catch (UnbundleException reportedWhenWritten) {
            return piece.main.type();
        }
    }

    private static String extensionOf(Piece piece) {
        return switch (piece.form) {
            case SCENE -> "unity";
            case PREFAB -> "prefab";
            case PICTURE -> "png";
            case SHADER -> "shader";
            // By another extension, such as cs, the editor would take the data for something else.
            case IMPORTED ->
                piece.main.classId() == ClassIds.AUDIO_CLIP
                                || piece.extension.equals("bytes")
                                || AssetKinds.fits(piece.main.type(), "." + piece.extension)
                        ? piece.extension
                        : piece.extension + ".bytes";
            default ->
                piece.main.classId() == ClassIds.GAME_OBJECT
                        ? "asset"
                        : AssetKinds.textExtension(piece.main.type(), piece.container);
        };
    }

    private static boolean hasPath(Piece piece) {
        return !piece.container.isEmpty() && !GUID.matcher(piece.container).matches();
    }

    private static String folderOf(Piece piece) {
        String path = piece.container.replace('\\', '/');
        String folder = SlashPath.folderOf(path);
        if (piece.isResource) {
            return ASSETS + "Resources/" + folder;
        }
        return ASSETS + (fold(folder).startsWith(fold(ASSETS)) ? folder.substring(ASSETS.length()) : folder);
    }

    private static String stemOf(Piece piece) {
        String name = External.baseName(piece.container);
        return piece.isResource || name.equalsIgnoreCase(piece.name) ? name : AssetKinds.stemOf(name);
    }

    private void learnSpelling(String path) {
        for (String folder : SlashPath.folderOf(path).split("/", -1)) {
            if (!folder.equals(fold(folder))) {
                spellings.putIfAbsent(fold(folder), folder);
            }
        }
    }

    /** The built-in pipeline stores paths in lower case. */
    private String respell(String folder) {
        return folder.substring(ASSETS.length()).equals(fold(folder.substring(ASSETS.length())))
                ? Stream.of(folder.split("/", -1))
                        .map(name -> spellings.getOrDefault(name, name))
                        .collect(Collectors.joining("/"))
                : folder;
    }

    private static String fold(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
