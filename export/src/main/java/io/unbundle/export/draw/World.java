package io.unbundle.export.draw;

import io.unbundle.internal.Matrix;
import io.unbundle.internal.Quaternion;
import io.unbundle.model.Camera;
import io.unbundle.model.GameObject;
import io.unbundle.model.Transform;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Where the game objects of some hierarchies are, in Unity's coordinates. What lies above their tops does not count. */
public final class World {
    private final Map<GameObject, Matrix> matrices = new LinkedHashMap<>();
    private final List<Eye> eyes;

    /** A camera that draws to the screen, at a place that has no scale. */
    public record Eye(GameObject owner, Camera camera, Matrix matrix) {
        /** Returns the distance by which it sorts what is at a place. */
        public double distanceTo(Matrix place) {
            Matrix seen = matrix.inverse().times(place);
            return camera.isOrthographic()
                    ? seen.at(2, 3)
                    : Math.hypot(Math.hypot(seen.at(0, 3), seen.at(1, 3)), seen.at(2, 3));
        }
    }

    /** Takes each game object after its parent. */
    public World(Collection<GameObject> members) {
        Set<GameObject> inactive = new HashSet<>();
        for (GameObject member : members) {
            Transform own = member.transform();
            matrices.put(member, above(member).times(local(own, own.position(), own.scale())));
            if (!member.isActive() || member.parent().filter(inactive::contains).isPresent()) {
                inactive.add(member);
            }
        }
        eyes = members.stream()
                .filter(member -> !inactive.contains(member))
                .flatMap(member -> member.component(Camera.TYPE).stream()
                        .filter(camera -> camera.isEnabled() && camera.drawsToScreen())
                        .map(camera -> new Eye(member, camera, unscaled(member))))
                .sorted(Comparator.comparingDouble(eye -> eye.camera.depth()))
                .toList();
    }

    /** Returns the rotation of a transform, with some position and scale. */
    public static Matrix local(Transform transform, float[] position, float[] scale) {
        return Matrix.of(Arrays.copyOf(position, 3), rotationOf(transform).toFloats(), Arrays.copyOf(scale, 3));
    }

    private static Quaternion rotationOf(Transform transform) {
        return Quaternion.of(Arrays.copyOf(transform.rotation(), 4)).normalized();
    }

    private Matrix unscaled(GameObject member) {
        Quaternion rotation = Quaternion.IDENTITY;
        for (GameObject each = member;
                each != null && matrices.containsKey(each);
                each = each.parent().orElse(null)) {
            rotation = rotationOf(each.transform()).times(rotation);
        }
        return matrixOf(member)
                .onlyTranslation()
                .times(Matrix.of(new float[3], rotation.toFloats(), new float[] {1, 1, 1}));
    }

    public Set<GameObject> members() {
        return matrices.keySet();
    }

    public Matrix matrixOf(GameObject member) {
        return Objects.requireNonNull(matrices.get(member));
    }

    /** Returns the matrix of a game object's parent. */
    public Matrix above(GameObject member) {
        return member.parent().map(matrices::get).orElse(Matrix.IDENTITY);
    }

    /** Returns the cameras in the order that they draw in. */
    public List<Eye> eyes() {
        return eyes;
    }
}
