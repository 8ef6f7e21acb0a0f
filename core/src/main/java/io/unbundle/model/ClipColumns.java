package io.unbundle.model;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.TableGuards;
import io.unbundle.model.CurveBinding.Kind;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** What each column of numbers in a Mecanim clip animates. */
final class ClipColumns {
    // Unity's numbers for the ways to bind a property.
    private static final int MUSCLE = 8;
    private static final int BLEND_SHAPE = 20;
    private static final int MATERIAL_SLOT = 21;
    private static final int MATERIAL = 22;
    private static final int SPRITE = 23;

    final List<CurveBinding> bindings = new ArrayList<>();
    private final BitSet holdReferences = new BitSet();
    private final List<Reference> references;
    private final Lazy<Boolean> knownMuscles;

    ClipColumns(AnimationClip clip) {
        knownMuscles = new Lazy<>(() -> MuscleTable.areKnownIn(clip.asset()));
        Value constant = clip.field("m_ClipBindingConstant")
                .orElseThrow(() -> new UnsupportedFormatException("Mecanim clips from before Unity 4.3 are not read"));
        Value entries = constant.get("genericBindings");
        TableGuards.checkCount(4L * entries.size(), "its curves", clip.asset().limits());
        references = constant.get("pptrCurveMapping").stream()
                .map(Value::asReference)
                .toList();
        if (entries.size() == 0) {
            return;
        }
        StructRun all = new StructRun(entries, 0, entries.size(), clip.asset().order());
        int[] paths = all.integers("path");
        int[] attributes = all.integers("attribute");
        int[] classIds = entries.get(0).has("typeID") ? all.integers("typeID") : all.unsigned("classID", Short.BYTES);
        int[] ways = all.unsigned("customType", 1);
        int[] swaps = all.unsigned("isPPtrCurve", 1);
        for (int i = 0; i < paths.length; i++) {
            long path = Integer.toUnsignedLong(paths[i]);
            if (classIds[i] == ClassIds.TRANSFORM
                    && attributes[i] >= 1
                    && attributes[i] <= CurveBinding.OF_TRANSFORM.size()) {
                Kind kind = CurveBinding.OF_TRANSFORM.get(attributes[i] - 1);
                bindings.addAll(CurveBinding.ofTransform(path, nameOf(path), kind, ways[i]));
            } else {
                holdReferences.set(bindings.size(), swaps[i] != 0);
                long attribute = Integer.toUnsignedLong(attributes[i]);
                Reference script = entries.get(i).get("script").asReference();
                Optional<String> name = nameOf(ways[i], attribute);
                bindings.add(
                        CurveBinding.of(path, nameOf(path), classIds[i], script, kindOf(ways[i]), attribute, name));
            }
        }
    }

    /** Returns the objects that a column's values stand for, or none if they are plain numbers. */
    List<Reference> referencesOf(int column) {
        if (!holdReferences.get(column)) {
            return List.of();
        }
        return references.isEmpty() ? List.of(CurveBinding.NO_OBJECT) : references;
    }

    private static Optional<String> nameOf(long path) {
        return path == 0 ? Optional.of("") : Optional.empty();
    }

    /** Returns the name of an attribute that is a plain number and no hash. */
    private Optional<String> nameOf(int way, long attribute) {
        return switch (way) {
            case MUSCLE -> knownMuscles.get() ? MuscleTable.nameOf(attribute) : Optional.empty();
            case MATERIAL_SLOT -> Optional.of("m_Materials.Array.data[" + attribute + "]");
            case SPRITE -> attribute == 0 ? Optional.of("m_Sprite") : Optional.empty();
            default -> Optional.empty();
        };
    }

    private static Kind kindOf(int way) {
        return switch (way) {
            case MUSCLE -> Kind.MUSCLE;
            case BLEND_SHAPE -> Kind.BLEND_SHAPE;
            case MATERIAL -> Kind.MATERIAL;
            default -> Kind.FIELD;
        };
    }
}
