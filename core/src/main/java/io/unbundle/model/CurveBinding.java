package io.unbundle.model;

import io.unbundle.typetree.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a {@link Curve} animates. Mecanim clips store only hashes, for which {@link CurveNames} finds the names.
 *
 * @param pathCrc32 the CRC-32 of the path; 0 for the game object that plays the clip
 * @param path the names below that game object, joined by {@code /}
 * @param classId the class of the component that is animated
 * @param script the MonoScript of that component, or a null reference
 * @param kind what sort of property it is
 * @param attributeId Unity's number for the property, which in most kinds is a CRC-32 of its name
 * @param attribute {@code position.x}, {@code rotation.w}, {@code euler.y} or {@code scale.z} for a Transform, and
 *     otherwise the name in Unity's own files, such as {@code blendShape.Smile} or {@code material._Color.r}
 * @param component 0 to 3 for x, y, z and w of a Transform's property, whose curves follow each other; otherwise 0
 * @param rotationOrder for Euler angles, 0 to 5 for the order in which they apply: XYZ, XZY, YZX, YXZ, ZXY, ZYX
 */
public record CurveBinding(
        long pathCrc32,
        Optional<String> path,
        int classId,
        Reference script,
        Kind kind,
        long attributeId,
        Optional<String> attribute,
        int component,
        int rotationOrder) {
    static final String BLEND_SHAPE_PREFIX = "blendShape.";
    static final String MATERIAL_PREFIX = "material.";
    static final int USUAL_ROTATION_ORDER = 4;
    static final Reference NO_OBJECT = new Reference(0, 0);

    /** A Transform's properties, which Unity numbers from 1. */
    static final List<Kind> OF_TRANSFORM = List.of(Kind.POSITION, Kind.ROTATION, Kind.SCALE, Kind.EULER);

    private static final List<List<Optional<String>>> TRANSFORM_NAMES = Stream.of(
                    "position.", "rotation.", "scale.", "euler.")
            .map(name -> Stream.of("x", "y", "z", "w")
                    .map(axis -> Optional.of(name + axis))
                    .toList())
            .toList();

    /** The sorts of properties. */
    public enum Kind {
        /** A Transform's local position. */
        POSITION(3),
        /** A Transform's local rotation as a quaternion, which need not have a length of 1. */
        ROTATION(4),
        /** A Transform's local scale. */
        SCALE(3),
        /** A Transform's local rotation in degrees. */
        EULER(3),
        /** Root motion, a hand's or foot's goal, or a muscle of a humanoid. */
        MUSCLE(1),
        /** The weight of a blend shape, where 100 is full. */
        BLEND_SHAPE(1),
        /** A property of a renderer's materials. */
        MATERIAL(1),
        /** Any other field, or a parameter of the Animator. */
        FIELD(1);

        private final int dimension;

        Kind(int dimension) {
            this.dimension = dimension;
        }

        /** Returns the number of curves that one such property has. */
        public int dimension() {
            return dimension;
        }
    }

    /** Tells whether only a humanoid clip has such a curve. Generic clips have those of root motion too. */
    public boolean isHuman() {
        return kind == Kind.MUSCLE && attributeId >= MuscleTable.FIRST_HUMAN;
    }

    /** Binds each component of a Transform's property. */
    static List<CurveBinding> ofTransform(long pathCrc32, Optional<String> path, Kind kind, int eulerOrder) {
        int index = OF_TRANSFORM.indexOf(kind);
        int order = kind == Kind.EULER ? eulerOrder : USUAL_ROTATION_ORDER;
        List<CurveBinding> bindings = new ArrayList<>();
        for (int component = 0; component < kind.dimension(); component++) {
            Optional<String> name = TRANSFORM_NAMES.get(index).get(component);
            bindings.add(new CurveBinding(
                    pathCrc32, path, ClassIds.TRANSFORM, NO_OBJECT, kind, index + 1, name, component, order));
        }
        return bindings;
    }

    /** Binds a property that is one number or one reference. */
    static CurveBinding of(
            long pathCrc32,
            Optional<String> path,
            int classId,
            Reference script,
            Kind kind,
            long attributeId,
            Optional<String> attribute) {
        return new CurveBinding(
                pathCrc32, path, classId, script, kind, attributeId, attribute, 0, USUAL_ROTATION_ORDER);
    }

    CurveBinding named(Optional<String> newPath, Optional<String> newAttribute) {
        return new CurveBinding(
                pathCrc32, newPath, classId, script, kind, attributeId, newAttribute, component, rotationOrder);
    }
}
