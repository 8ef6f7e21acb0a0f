package io.unbundle.model;

import io.unbundle.error.UnbundleException;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object of a scene or prefab, which holds components. Its hierarchy is that of its {@link Transform}. */
public final class GameObject extends Model {
    /** Selects objects of this class. */
    public static final AssetType<GameObject> TYPE =
            AssetType.of(asset -> new GameObject(asset, null), ClassIds.GAME_OBJECT);

    private volatile @Nullable Transform transform;

    GameObject(Asset asset, @Nullable Transform transform) {
        super(asset);
        this.transform = transform;
        if (transform != null && !find(Transform.TYPE).equals(Optional.of(transform.asset()))) {
            throw Transform.reachedTwice(asset);
        }
    }

    /** Reads the game object that a component belongs to, from its first few bytes. Other objects have none. */
    public static Optional<GameObject> of(Asset component) {
        return assetOf(component).map(owner -> owner.as(TYPE));
    }

    /** Finds the same game object without reading it. */
    public static Optional<Asset> assetOf(Asset component) {
        if (ClassIds.startsWithName(component.classId()) || !component.hasEngineLayout()) {
            return Optional.empty();
        }
        return component.peek("m_GameObject").flatMap(component::resolve).filter(owner -> owner.is(TYPE));
    }

    /** Returns the {@link #path} of a game object, or of a component's. It is empty for other objects. */
    public static String pathOf(Asset asset) {
        Optional<GameObject> owner =
                asset.is(TYPE) && asset.hasEngineLayout() ? Optional.of(asset.as(TYPE)) : of(asset);
        return owner.map(GameObject::path).orElse("");
    }

    /**
     * Reads the game objects of a file that have no parent, in stored order: the top of a scene, or the prefabs of a
     * bundle. One that is damaged is left out, and added to the build's problems.
     */
    public static List<GameObject> rootsOf(SerializedFile file) {
        List<GameObject> roots = new ArrayList<>();
        for (Asset asset : file.assets()) {
            try {
                if (asset.is(Transform.TYPE)) {
                    Transform transform = asset.as(Transform.TYPE);
                    if (transform.isRoot()) {
                        roots.add(owning(transform));
                    }
                }
            } catch (UnbundleException e) {
                file.context().report(e);
            }
        }
        return List.copyOf(roots);
    }

    /** Returns its layer's number. */
    public int layer() {
        return value().get("m_Layer").asInt();
    }

    /** Tells whether it is active itself, whatever its parents are. */
    public boolean isActive() {
        return value().get("m_IsActive").asBoolean();
    }

    /** Returns its components in order, the transform first. It reads none of them. */
    public List<Asset> components() {
        List<Asset> components = new ArrayList<>();
        for (Value entry : value().get("m_Component")) {
            // Before 5.5 an entry is a pair that starts with the class id.
            asset().resolve(entry.get(entry.size() - 1)).ifPresent(components::add);
        }
        return components;
    }

    /** Reads its first component of a type. */
    public <T> Optional<T> component(AssetType<T> type) {
        return find(type).map(asset -> asset.as(type));
    }

    /** Reads all its components of a type. */
    public <T> List<T> components(AssetType<T> type) {
        return components().stream()
                .filter(asset -> asset.is(type))
                .distinct()
                .map(asset -> asset.as(type))
                .toList();
    }

    /** Returns its transform, which only a damaged game object lacks. */
    public Transform transform() {
        Transform known = transform;
        if (known == null) {
            known = new Transform(find(Transform.TYPE).orElseThrow(() -> Transform.lacks(asset(), "transform")), this);
            transform = known;
        }
        return known;
    }

    /** Returns its parent. A root has none. */
    public Optional<GameObject> parent() {
        return transform().parent().map(GameObject::owning);
    }

    /** Reads its children in order. */
    public List<GameObject> children() {
        return transform().children().stream().map(GameObject::owning).toList();
    }

    /**
     * Reads this game object and then all below it, depth first, as the editor lists them. Objects are read as the
     * stream reaches their parents, and any depth is safe.
     */
    public Stream<GameObject> descendants() {
        Deque<GameObject> waiting = new ArrayDeque<>();
        return Stream.<@Nullable GameObject>iterate(this, Objects::nonNull, last -> {
                    List<GameObject> children = Objects.requireNonNull(last).children();
                    for (int i = children.size() - 1; i >= 0; i--) {
                        waiting.push(children.get(i));
                    }
                    return waiting.poll();
                })
                .map(Objects::requireNonNull);
    }

    /**
     * Visits the same objects in the same order, and goes on past damage. Where the visitor fails or children cannot
     * be read, that is added to the build's problems, and all below is left out.
     *
     * @param visitor gets an object and what it returned for the parent, and returns nothing to leave out all below
     * @param start what the visitor gets with this object
     */
    public <T> void walk(T start, BiFunction<GameObject, T, Optional<T>> visitor) {
        Deque<Map.Entry<GameObject, T>> waiting = new ArrayDeque<>(List.of(Map.entry(this, start)));
        while (!waiting.isEmpty()) {
            Map.Entry<GameObject, T> next = waiting.pop();
            GameObject member = next.getKey();
            try {
                visitor.apply(member, next.getValue()).ifPresent(handed -> {
                    List<GameObject> children = member.children();
                    for (int i = children.size() - 1; i >= 0; i--) {
                        waiting.push(Map.entry(children.get(i), handed));
                    }
                });
            } catch (UnbundleException e) {
                asset().file().context().report(e.at(member.asset().location()));
            }
        }
    }

    /**
     * Reads this game object and all below it by the CRC-32 of their paths from here, as the clips that it plays name
     * them. Of two with the same path, the first counts.
     */
    public Map<Long, GameObject> descendantsByPathCrc32() {
        Map<Long, GameObject> members = new LinkedHashMap<>();
        forEachPath((path, member) -> members.putIfAbsent(path.crc32(), member));
        return members;
    }

    void forEachPath(BiConsumer<BonePath, GameObject> action) {
        Map<GameObject, BonePath> paths = new HashMap<>();
        descendants().forEach(member -> {
            BonePath path = member.parent()
                    .map(paths::get)
                    .map(above -> above.to(member))
                    .orElse(BonePath.EMPTY);
            paths.put(member, path);
            action.accept(path, member);
        });
    }

    /** Returns the number of game objects above it. */
    public int depth() {
        return transform().depth();
    }

    /** Returns the names from its root down to itself, such as {@code Hero/Body/Arm}. */
    public String path() {
        Deque<String> names = new ArrayDeque<>(List.of(name()));
        Set<Asset> seen = new HashSet<>();
        // Peeking passes over each ancestor's list of children, which can be long.
        Optional<Asset> own = find(Transform.TYPE);
        for (Optional<Asset> above = own.flatMap(Transform::parentOf);
                above.isPresent();
                above = Transform.parentOf(above.get())) {
            Asset place = above.get();
            if (!seen.add(place)) {
                throw Transform.reachedTwice(place);
            }
            names.push(assetOf(place)
                    .orElseThrow(() -> Transform.lacks(place, "game object"))
                    .name());
        }
        return String.join("/", names);
    }

    private Optional<Asset> find(AssetType<?> type) {
        return components().stream().filter(asset -> asset.is(type)).findFirst();
    }

    private static GameObject owning(Transform transform) {
        return transform.gameObject().orElseThrow(() -> Transform.lacks(transform.asset(), "game object"));
    }
}
