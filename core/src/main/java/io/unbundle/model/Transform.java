package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnbundleException;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The place of a game object in its hierarchy. A RectTransform is one too.
 *
 * <p>Every walk up or down ends, since a cycle, or a child that names another parent, throws a
 * {@link CorruptDataException}. A transform keeps those above it once they are read, and none below, so a walk down
 * reads each object once.
 */
public final class Transform extends Model {
    /** Selects objects of this class. */
    public static final AssetType<Transform> TYPE =
            AssetType.of(asset -> new Transform(asset, null), ClassIds.TRANSFORM, ClassIds.RECT_TRANSFORM);

    private record Place(@Nullable Transform parent, int depth) {}

    // Each is found on first use. Threads that race find the same.
    private volatile @Nullable Place place;
    private volatile @Nullable GameObject gameObject;

    Transform(Asset asset, @Nullable GameObject gameObject) {
        super(asset);
        this.gameObject = gameObject;
    }

    /** Reads the game object that it belongs to. */
    public Optional<GameObject> gameObject() {
        if (gameObject == null) {
            gameObject = target("m_GameObject")
                    .filter(owner -> owner.is(GameObject.TYPE))
                    .map(owner -> new GameObject(owner, this))
                    .orElse(null);
        }
        return Optional.ofNullable(gameObject);
    }

    /** Returns its position relative to the parent, as x, y and z. */
    public float[] position() {
        return value().get("m_LocalPosition").asFloats();
    }

    /** Returns its rotation relative to the parent, as the quaternion x, y, z, w. */
    public float[] rotation() {
        return value().get("m_LocalRotation").asFloats();
    }

    /** Returns the scale along x, y and z relative to the parent. */
    public float[] scale() {
        return value().get("m_LocalScale").asFloats();
    }

    /** Tells whether it is a RectTransform, as that of each part of a UI is. */
    public boolean isRectangle() {
        return asset().classId() == ClassIds.RECT_TRANSFORM;
    }

    /** Tells whether it names no parent. It reads no other object. */
    public boolean isRoot() {
        return value().get("m_Father").asReference().isNull();
    }

    /** Returns its parent. A root has none. */
    public Optional<Transform> parent() {
        return Optional.ofNullable(place().parent);
    }

    /** Returns the number of transforms above it. */
    public int depth() {
        return place().depth;
    }

    /** Reads its children in order. */
    public List<Transform> children() {
        // No ancestor is in a cycle once this has a depth, and each child has one parent, so none below is either.
        Place below = new Place(this, depth() + 1);
        Set<Asset> seen = new HashSet<>();
        List<Transform> children = new ArrayList<>();
        for (Value reference : value().get("m_Children")) {
            if (!reference.asReference().isNull()) {
                Transform child = asset().follow(reference, TYPE).orElseThrow(() -> lacks(asset(), "child"));
                if (!seen.add(child.asset()) || !child.target("m_Father").equals(Optional.of(asset()))) {
                    throw reachedTwice(child.asset());
                }
                child.place = below;
                children.add(child);
            }
        }
        return List.copyOf(children);
    }

    /** Reads all that lies above, without recursion. */
    private Place place() {
        Place known = place;
        if (known != null) {
            return known;
        }
        Deque<Transform> fromRoot = new ArrayDeque<>(List.of(this));
        Set<Asset> seen = new HashSet<>();
        for (Transform top = this; !top.isRoot(); fromRoot.push(top)) {
            Asset below = top.asset();
            if (!seen.add(below)) {
                throw reachedTwice(below);
            }
            top = top.follow("m_Father", TYPE).orElseThrow(() -> lacks(below, "parent"));
        }
        known = new Place(null, 0);
        while (fromRoot.size() > 1) {
            Transform ancestor = fromRoot.pop();
            ancestor.place = known;
            known = new Place(ancestor, known.depth + 1);
        }
        place = known;
        return known;
    }

    static Optional<Asset> parentOf(Asset transform) {
        return transform
                .peek("m_Father")
                .filter(father -> !father.asReference().isNull())
                .map(father -> transform
                        .resolve(father)
                        .filter(parent -> parent.is(TYPE))
                        .orElseThrow(() -> lacks(transform, "parent")));
    }

    static UnbundleException lacks(Asset asset, String what) {
        return new CorruptDataException("its " + what + " is missing").at(asset.location());
    }

    static UnbundleException reachedTwice(Asset asset) {
        return new CorruptDataException("the hierarchy reaches it twice, by a cycle or a second parent")
                .at(asset.location());
    }
}
