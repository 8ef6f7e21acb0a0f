package io.unbundle.script;

import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.Lazy;
import io.unbundle.io.ByteSource;
import io.unbundle.model.MonoScript;
import io.unbundle.resolve.NameIndex;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.scan.DiskWalker;
import io.unbundle.scan.InputFile;
import io.unbundle.scan.Reporter;
import io.unbundle.scan.Scanner;
import io.unbundle.script.dotnet.AssemblySet;
import io.unbundle.script.il2cpp.GlobalMetadata;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.storage.Storage;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.UnityVersion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the classes that define a file's scripts: the assemblies that the user gave, or else the nearest player's. */
public final class PlayerFinder {
    private static final String MANAGED = "Managed/";
    private static final String ANY = "player";

    private final Storage storage;
    private final PlayerNeighbours disk;
    private final boolean allowEditorFields;
    private final CodeLiterals literals;
    private final Map<String, ByteSource> given = new HashMap<>();
    private final List<InputFile> binaries = new ArrayList<>();

    // A player is known by its data folder.
    private final NameIndex<String> folders = new NameIndex<>();
    private final Map<String, Map<String, ByteSource>> assemblies = new HashMap<>();
    private final Map<String, InputFile> metadata = new HashMap<>();

    private final Map<String, Lazy<Player>> opened = new ConcurrentHashMap<>();
    private final Map<List<Object>, Lazy<Player.Layout>> layouts = new ConcurrentHashMap<>();

    public PlayerFinder(Storage storage, Scanner scanner, Reporter problems, boolean allowEditorFields) {
        this.storage = storage;
        this.allowEditorFields = allowEditorFields;
        literals = new CodeLiterals(new ArrayList<>(), new ArrayList<>(), binaries, storage.limits(), problems);
        disk = new PlayerNeighbours(storage, scanner, problems);
    }

    /** Takes a path that the user opened, beside which a player's binary may lie. */
    public void addRoot(Path root) {
        disk.addRoot(root);
    }

    public void addAssembly(InputFile assembly) {
        String folder = NameIndex.folderOf(assembly.source());
        if (folder.equals(MANAGED) || folder.endsWith("/" + MANAGED)) {
            assemblies
                    .computeIfAbsent(addPlayer(parentOf(folder)), key -> new HashMap<>())
                    .put(assembly.name(), assembly.data());
            literals.assemblies().add(assembly);
        }
    }

    /** Takes a {@code global-metadata.dat}, which lies two folders below the data folder unless it was moved. */
    public void addMetadata(InputFile file) {
        String folder = NameIndex.folderOf(file.source());
        metadata.put(addPlayer(folder.endsWith("Metadata/") ? parentOf(parentOf(folder)) : folder), file);
        literals.metadata().add(file);
    }

    public void addBinary(InputFile binary) {
        binaries.add(binary);
    }

    public void forEachLiteral(BiConsumer<String, String> action) {
        literals.forEach(action);
    }

    public void addGiven(Path folder) {
        Map<String, ByteSource> found = disk.assembliesIn(folder);
        if (found.isEmpty()) {
            throw new UnsupportedFormatException("no assemblies are in here").at(DiskWalker.sourceOf(folder));
        }
        found.forEach(given::putIfAbsent);
    }

    /** Returns the assemblies of the Mono players among the files, by file name. Of two players, the first counts. */
    public Map<String, ByteSource> shippedAssemblies() {
        Map<String, ByteSource> all = new TreeMap<>();
        new TreeMap<>(assemblies).forEach((folder, files) -> {
            if (!metadata.containsKey(folder)) {
                files.forEach(all::putIfAbsent);
            }
        });
        return all;
    }

    /** Returns, by name and as they are stored, all files that may define the scripts of some files of the build. */
    public SortedMap<String, List<ByteSource>> codeFor(Stream<InputFile> files) {
        Map<String, ByteSource> onDisk = new HashMap<>(given);
        literals.metadata().forEach(file -> disk.addBinariesFor(file, onDisk));
        Set<String> seen = new HashSet<>();
        files.forEach(file -> {
            if (file.named() && file.path() != null && seen.add(NameIndex.folderOf(file.source()))) {
                disk.addCodeBeside(file, file.path(), onDisk);
            }
        });
        SortedMap<String, List<ByteSource>> code = new TreeMap<>();
        onDisk.forEach((name, bytes) -> code.put(name, List.of(bytes)));
        Stream.of(literals.assemblies(), literals.metadata(), binaries)
                .flatMap(List::stream)
                .forEach(file -> code.put(file.source(), file.place().storedBytes()));
        return code;
    }

    private String addPlayer(String dataFolder) {
        folders.add(ANY, dataFolder, dataFolder);
        return dataFolder;
    }

    private static String parentOf(String folder) {
        return folder.isEmpty() ? "" : NameIndex.folderOf(folder.substring(0, folder.length() - 1));
    }

    /** Returns the layout of a MonoBehaviour, given its MonoScript. It is worked out once for each type of a file. */
    public Player.Layout layoutOf(Asset behaviour, Asset script, @Nullable UnityVersion release) {
        Supplier<Player.Layout> derive = () -> {
            ManagedType type = script.as(MonoScript.TYPE).managedType();
            return defining(type, behaviour.file()).layoutOf(behaviour, type, release, allowEditorFields);
        };
        return layouts.computeIfAbsent(List.of(behaviour.serializedType(), script), absent -> new Lazy<>(derive))
                .get();
    }

    private Player defining(ManagedType script, SerializedFile file) {
        return GuiSkinClasses.defines(script)
                ? open("engine", () -> new Player(new GuiSkinClasses(), "", storage.limits()))
                : near(file);
    }

    public Player near(SerializedFile file) {
        if (!given.isEmpty()) {
            return open("given", () -> mono(given));
        }
        InputFile node = OpenBundle.of(file).node();
        // The first of the files that lie end to end in an old WebGL build goes by the name of the whole.
        String place = node.sourceOf("");
        List<String> nearest = folders.nearest(ANY, place);
        if (nearest.size() == 1 && (place.startsWith(nearest.get(0)) || mayLieElsewhere(file, node))) {
            return open("in " + nearest.get(0), () -> found(nearest.get(0)));
        }
        Path path = node.path();
        if (node.named() && path != null) {
            return open("beside " + NameIndex.folderOf(node.source()), () -> beside(node, path));
        }
        String ambiguity =
                "its file has no type trees, and several players could have its script; open it with only one";
        throw nearest.size() > 1 ? new UnsupportedFormatException(ambiguity).as(ProblemKind.AMBIGUOUS) : noPlayer(node);
    }

    /** A bundle may lie anywhere, but a player's own files lie in its data folder or in the same app. */
    private static boolean mayLieElsewhere(SerializedFile file, InputFile node) {
        return node.nesting().depth() > 0
                || OpenBundle.of(file).context().contents().isAssetBundle();
    }

    private Player open(String key, Supplier<Player> player) {
        return opened.computeIfAbsent(key, absent -> new Lazy<>(player)).get();
    }

    /** Assemblies come first: beside metadata they are stubs that somebody put there. */
    private Player found(String dataFolder) {
        InputFile file = metadata.get(dataFolder);
        return file == null || assemblies.containsKey(dataFolder)
                ? mono(assemblies.getOrDefault(dataFolder, Map.of()))
                : il2cpp(file);
    }

    private Player beside(InputFile node, Path file) {
        Map<String, ByteSource> files = disk.assembliesBeside(file);
        return files.isEmpty() ? il2cpp(disk.metadataBeside(file).orElseThrow(() -> noPlayer(node))) : mono(files);
    }

    private Player mono(Map<String, ByteSource> files) {
        return new Player(new AssemblySet(files, storage.limits()), "", storage.limits());
    }

    private Player il2cpp(InputFile file) {
        return Il2CppLoader.load(file, binaries, () -> disk.binariesForMetadata(file), storage.limits());
    }

    private UnbundleException noPlayer(InputFile file) {
        if (!binaries.isEmpty() || !disk.binariesForData(file).isEmpty()) {
            return Il2CppLoader.noMetadata();
        }
        return Player.noLayout("its file has no type trees, so its script's class is needed; open it"
                + " together with the whole player, which has Managed/*.dll or " + GlobalMetadata.FILE_NAME);
    }
}
