package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.Quaternion;
import io.unbundle.internal.SlashPath;
import io.unbundle.internal.Vector3;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A bone of an {@link Avatar} in some pose, relative to its parent and in Unity's coordinates. Immutable. */
public final class Bone {
    final Vector3 position;
    final Quaternion rotation;
    final Vector3 scale;
    private final long pathCrc32;
    private final String name;
    private final int parent;

    private Bone(long pathCrc32, String name, int parent, Vector3 position, Quaternion rotation, Vector3 scale) {
        this.pathCrc32 = pathCrc32;
        this.name = name;
        this.parent = parent;
        this.position = position;
        this.rotation = rotation;
        this.scale = scale;
    }

    /** Reads a skeleton with a pose. The first bone is its root, and every other comes after its parent. */
    static List<Bone> allOf(Value skeleton, Value pose, Map<Long, String> paths) {
        Value nodes = skeleton.get("m_Node");
        Value ids = skeleton.get("m_ID");
        Value places = pose.get("m_X");
        if (ids.size() != nodes.size() || places.size() != nodes.size()) {
            throw new CorruptDataException("its skeleton of " + nodes.size() + " bones has " + ids.size()
                    + " names and " + places.size() + " poses");
        }
        List<Bone> bones = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        for (int i = 0; i < nodes.size(); i++) {
            int parent = i == 0 ? -1 : nodes.get(i).get("m_ParentId").asInt();
            if (i > 0 && (parent < 0 || parent >= i)) {
                throw new CorruptDataException("bone " + i + " of its skeleton has the parent " + parent);
            }
            long id = NameHash.stored(ids.get(i));
            // Siblings may share a name, but the copies of one path must not multiply it.
            String path = seen.add(id) ? paths.getOrDefault(id, "Bone " + i) : "Bone " + i;
            Value place = places.get(i);
            bones.add(new Bone(
                    id,
                    SlashPath.nameOf(path),
                    parent,
                    vector(place.get("t")),
                    quaternion(place.get("q")),
                    vector(place.get("s"))));
        }
        return List.copyOf(bones);
    }

    /** Before Unity 5.4 a vector is stored with a fourth number. */
    static Vector3 vector(Value stored) {
        return new Vector3(
                stored.get(0).asFloat(), stored.get(1).asFloat(), stored.get(2).asFloat());
    }

    static Quaternion quaternion(Value stored) {
        Vector3 axis = vector(stored);
        return new Quaternion(axis.x(), axis.y(), axis.z(), stored.get(3).asFloat());
    }

    Bone posed(int newParent, Vector3 newPosition, Quaternion newRotation) {
        return new Bone(pathCrc32, name, newParent, newPosition, newRotation, scale);
    }

    /** Returns the CRC-32 of its path, as {@link CurveBinding#pathCrc32} and {@link Mesh#bonePaths} have it. */
    public long pathCrc32() {
        return pathCrc32;
    }

    /** Returns the name of its game object. */
    public String name() {
        return name;
    }

    /** Returns its parent's position in the same list, which is before its own, or -1 for the first bone. */
    public int parent() {
        return parent;
    }

    /** Returns its position as x, y and z. */
    public float[] position() {
        return position.toFloats();
    }

    /** Returns its rotation as the quaternion x, y, z, w. */
    public float[] rotation() {
        return rotation.toFloats();
    }

    /** Returns the scale along x, y and z. */
    public float[] scale() {
        return scale.toFloats();
    }

    @Override
    public String toString() {
        return name;
    }
}
