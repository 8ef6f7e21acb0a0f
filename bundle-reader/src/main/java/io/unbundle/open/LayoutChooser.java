package io.unbundle.open;

import io.unbundle.error.ProblemKind;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.Lazy;
import io.unbundle.layout.BuiltInLayouts;
import io.unbundle.model.ClassIds;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.model.MonoScript;
import io.unbundle.resolve.LayoutFinder;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.script.Player;
import io.unbundle.script.PlayerFinder;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.serialized.SerializedType;
import io.unbundle.tpk.TypePackage;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeTree;
import io.unbundle.typetree.UnityVersion;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds layouts for files without type trees. An engine class's layout is used only if its hash is the file's, so it
 * does not matter which source has it, and the cheapest is asked first.
 */
final class LayoutChooser implements LayoutFinder {
    /** The header of a script is the same in every release with wide path ids. */
    private static final UnityVersion ANY_RELEASE = UnityVersion.of(5, 0, 0);

    private final PlayerFinder players;
    private final Supplier<List<SerializedFile>> allFiles;
    private final List<TypePackage> packages = new ArrayList<>();
    private final Map<String, Lazy<Optional<TypeTree>>> byKey = new ConcurrentHashMap<>();
    private final Map<SerializedType, Lazy<Optional<TypeTree>>> byType = new ConcurrentHashMap<>();
    private final Lazy<Map<String, SerializedType>> storedElsewhere = new Lazy<>(this::indexStoredTrees);

    LayoutChooser(PlayerFinder players, Supplier<List<SerializedFile>> allFiles) {
        this.players = players;
        this.allFiles = allFiles;
    }

    void add(TypePackage typePackage) {
        packages.add(typePackage);
    }

    @Override
    public TypeTree of(Asset asset) {
        if (!asset.is(MonoBehaviour.TYPE)) {
            return enginePartOf(asset).orElseThrow(() -> unknown(asset));
        }
        return storedTreeLike(asset.serializedType())
                .orElseGet(() -> ofScript(asset).tree());
    }

    @Override
    public boolean isProved(Asset asset) {
        SerializedType type = asset.serializedType();
        return asset.is(MonoBehaviour.TYPE)
                ? storedTreeLike(type).isPresent() || ofScript(asset).proved()
                : !type.hash().equals(Hash128.ZERO);
    }

    @Override
    public Optional<TypeTree> enginePartOf(Asset asset) {
        SerializedType type = asset.serializedType();
        return byType.computeIfAbsent(type, absent -> new Lazy<>(() -> search(type, asset.file())))
                .get();
    }

    @Override
    public TypeTree ofReferenced(ManagedType type, SerializedFile file) {
        return players.near(file).referencedType(type, releaseOf(file));
    }

    private Optional<TypeTree> search(SerializedType type, SerializedFile file) {
        int classId = type.classId();
        UnityVersion release = releaseOf(file);
        if (classId == ClassIds.MONO_BEHAVIOUR && file.format().hasWidePathIds()) {
            return cached(
                    "header",
                    () -> BuiltInLayouts.get()
                            .struct("MonoBehaviour", ANY_RELEASE)
                            .map(TypeTree::of));
        }
        if (type.hash().equals(Hash128.ZERO) || classId == ClassIds.MONO_BEHAVIOUR) {
            // With no hash to prove a layout by, only the release's own will do, and the object's size checks it.
            return release == null
                    ? Optional.empty()
                    : cached(
                            classId + " " + release,
                            () -> packages.stream()
                                    .flatMap(source -> source.treeOf(classId, release).stream())
                                    .findFirst()
                                    .or(() -> BuiltInLayouts.get().struct(ClassIds.name(classId), release))
                                    .map(TypeTree::of));
        }
        return cached(
                classId + " " + type.hash(),
                () -> BuiltInLayouts.get()
                        .find(classId, type.hash(), release)
                        .or(() -> packages.stream()
                                .flatMap(source -> source.find(classId, type.hash()).stream())
                                .findFirst())
                        .map(TypeTree::of)
                        .or(() -> storedTreeLike(type)));
    }

    private Optional<TypeTree> cached(String key, Supplier<Optional<TypeTree>> search) {
        return byKey.computeIfAbsent(key, absent -> new Lazy<>(search)).get();
    }

    private Optional<TypeTree> storedTreeLike(SerializedType type) {
        return type.hash().equals(Hash128.ZERO)
                ? Optional.empty()
                : Optional.ofNullable(storedElsewhere.get().get(keyOf(type))).flatMap(SerializedType::tree);
    }

    /** Names the trees that files may borrow from other files. */
    Stream<String> storedTrees() {
        return storedElsewhere.get().keySet().stream();
    }

    private Map<String, SerializedType> indexStoredTrees() {
        Map<String, SerializedType> index = new HashMap<>();
        for (SerializedFile file : allFiles.get()) {
            for (SerializedType type : file.types()) {
                if (type.hasTree()) {
                    index.putIfAbsent(keyOf(type), type);
                }
            }
        }
        return index;
    }

    /** A script's hash is not always that of its tree, so the script must be the same one too. */
    private static String keyOf(SerializedType type) {
        return type.classId() + " " + type.hash() + " " + type.scriptId();
    }

    private Player.Layout ofScript(Asset asset) {
        TypeTree header = enginePartOf(asset).orElseThrow(() -> unknown(asset));
        Optional<Value> reference = header.peek(asset.bytes(), asset, "m_Script");
        Optional<Asset> script = reference.flatMap(asset::resolve);
        if (script.isEmpty() || !script.get().is(MonoScript.TYPE)) {
            return headerAlone(asset, header).orElseThrow(() -> noMonoScript(asset, reference));
        }
        try {
            return players.layoutOf(asset, script.get(), releaseOf(asset.file()));
        } catch (UnsupportedFormatException noClass) {
            // A script that defines no class of its own name gets a MonoScript all the same, but no hash.
            if (!asset.serializedType().hash().equals(Hash128.ZERO)) {
                throw noClass;
            }
            return headerAlone(asset, header).orElseThrow(() -> noClass);
        }
    }

    private static UnbundleException noMonoScript(Asset asset, Optional<Value> reference) {
        String file = reference
                .flatMap(value -> asset.file().external(value.asReference().fileId()))
                .map(external -> ", with " + external.name())
                .orElse("");
        String reason = "its file has no type trees, and its MonoScript is not among the open files";
        return new UnsupportedFormatException(reason + "; open the whole build" + file).as(ProblemKind.NO_LAYOUT);
    }

    /** A component whose script was missing when it was built has no fields of its own. */
    private static Optional<Player.Layout> headerAlone(Asset asset, TypeTree header) {
        try {
            header.scan(asset.bytes(), asset, (start, end, fileId, pathId) -> {});
            return Optional.of(new Player.Layout(header, false));
        } catch (UnbundleException e) {
            return Optional.empty();
        }
    }

    private static @Nullable UnityVersion releaseOf(SerializedFile file) {
        return file.release()
                .or(() -> UnityVersion.parse(OpenBundle.of(file).unityVersion()))
                .orElse(null);
    }

    private UnbundleException unknown(Asset asset) {
        String help = packages.isEmpty()
                ? ""
                : "; the type package has none that fits; open it with a bundle of the same build that has type trees";
        return new UnsupportedFormatException("its file has no type trees, and no layout is known for " + asset.type()
                        + " of Unity " + OpenBundle.of(asset.file()).unityVersion() + help)
                .as(ProblemKind.NO_LAYOUT)
                .with(packages.isEmpty() ? Remedy.TYPE_PACKAGE : Remedy.NONE);
    }
}
