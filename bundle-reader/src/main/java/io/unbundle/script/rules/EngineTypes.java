package io.unbundle.script.rules;

import io.unbundle.typetree.TypeNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parts of a script's tree that the engine's native code writes, whatever the assemblies declare. */
final class EngineTypes {
    /** No file has shown the exact names that a script's tree gives these, or a fixed buffer. */
    private static final Set<String> UNCONFIRMED =
            Set.of("BoundsInt", "GUID", "Hash128", "RectInt", "SphericalHarmonicsL2");

    /** Nor has any shown the editor's form of these. A GUIStyle has more fields there. */
    private static final Set<String> UNCONFIRMED_IN_EDITOR = Set.of("GUIStyle", "Gradient", "GradientNEW");

    private final ReleaseRules rules;
    private final boolean inEditor;
    private final Map<String, TypeNode> builtIns = new HashMap<>();
    private boolean usedUnconfirmed;

    /** No player stores the editor's form of a tree, but older releases store its hash. */
    EngineTypes(ReleaseRules rules, boolean inEditor) {
        this.rules = rules;
        this.inEditor = inEditor;
    }

    List<TypeNode> header() {
        Fields fields = new Fields();
        if (inEditor) {
            addPrefabLinks(fields.add(PrimitiveType.UINT, "m_ObjectHideFlags"));
        }
        fields.add(pointer("GameObject", "m_GameObject"))
                .add(PrimitiveType.BYTE.node("m_Enabled").aligned());
        if (inEditor) {
            fields.add(PrimitiveType.UINT, "m_EditorHideFlags");
        }
        fields.add(pointer("MonoScript", "m_Script")).add(PrimitiveType.STRING, "m_Name");
        return (inEditor ? fields.add(PrimitiveType.STRING, "m_EditorClassIdentifier") : fields).nodes;
    }

    private void addPrefabLinks(Fields fields) {
        fields.add(pointer(
                "EditorExtension",
                rules.namesPrefabSources() ? "m_CorrespondingSourceObject" : "m_PrefabParentObject"));
        if (rules.nestsPrefabs()) {
            fields.add(pointer("PrefabInstance", "m_PrefabInstance")).add(pointer("Prefab", "m_PrefabAsset"));
        } else {
            fields.add(pointer("Prefab", "m_PrefabInternal"));
        }
    }

    TypeNode pointer(String target, String name) {
        PrimitiveType pathId = rules.hasWidePathIds() ? PrimitiveType.LONG : PrimitiveType.INT;
        return new Fields().ints("m_FileID").add(pathId, "m_PathID").as("PPtr<" + target + ">", name);
    }

    TypeNode vector(String name, TypeNode element) {
        TypeNode array = TypeNode.array(element);
        TypeNode vector = TypeNode.struct("vector", name, List.of(rules.alignsArrays() ? array.aligned() : array));
        return isNarrow(element) ? vector.aligned() : vector;
    }

    TypeNode fixedBuffer(String name, PrimitiveType content) {
        usedUnconfirmed = true;
        return vector(name, content.node(name));
    }

    /** Tells whether any node so far may have the right bytes under other names than those that Unity hashes. */
    boolean usedUnconfirmed() {
        return usedUnconfirmed;
    }

    /** An array of a script's own class or struct takes that type's name, and has no padding of its own. */
    TypeNode scriptArray(String name, TypeNode element) {
        TypeNode data =
                rules.namesArrayElements() ? element : TypeNode.struct("Generic Mono", name, element.children());
        return TypeNode.struct(element.type(), name, List.of(TypeNode.array(data)));
    }

    static boolean isNarrow(TypeNode node) {
        return node.children().isEmpty() && (node.byteSize() == 1 || node.byteSize() == 2);
    }

    TypeNode reference(String type, String name) {
        TypeNode id = rules.hasReferenceIds() ? PrimitiveType.LONG.node("rid") : PrimitiveType.INT.node("id");
        return new TypeNode(type, name, id.byteSize(), TypeNode.MANAGED_REFERENCE, 1, 0, List.of(id));
    }

    TypeNode references(String elementType, String name) {
        TypeNode array = TypeNode.array(reference("managedRefArrayItem", "data"));
        return new TypeNode(elementType, name, -1, TypeNode.ARRAY_OF_REFERENCES, 1, 0, List.of(array));
    }

    TypeNode registry() {
        Fields entry = rules.hasReferenceIds() ? new Fields().add(PrimitiveType.LONG, "rid") : new Fields();
        entry.add(new Fields().add(PrimitiveType.STRING, "class", "ns", "asm").as("ReferencedManagedType", "type"));
        TypeNode object =
                entry.add(TypeNode.leaf("ReferencedObjectData", "data", 0)).as("ReferencedObject", "00000000");
        List<TypeNode> fields =
                List.of(PrimitiveType.INT.node("version"), rules.hasReferenceIds() ? vector("RefIds", object) : object);
        return new TypeNode("ManagedReferencesRegistry", "references", -1, TypeNode.REGISTRY, 1, 0, fields);
    }

    /** Returns the node of a built-in struct or class, and null for any other type. */
    @Nullable
    TypeNode builtIn(TypeName type, String name) {
        TypeNode shared = builtIns.computeIfAbsent(type.fullName(), unused -> makeBuiltIn(type, name));
        usedUnconfirmed |= shared != null && isUnconfirmed(shared.type());
        return shared == null ? null : shared.named(name);
    }

    private boolean isUnconfirmed(String type) {
        return UNCONFIRMED.contains(type) || (rules.hashesEditorFields() && UNCONFIRMED_IN_EDITOR.contains(type));
    }

    private @Nullable TypeNode makeBuiltIn(TypeName type, String name) {
        if (type.is("UnityEngine.Rendering", "SphericalHarmonicsL2")) {
            return harmonics(name);
        }
        if (type.is("Unity.Loading", "LoadableSceneId")) {
            return new Fields().add(guid("m_SceneGUID")).as("LoadableSceneId", name);
        }
        // This is what a Loadable<T> holds. Built content finds an object by this hash alone.
        if (type.is("Unity.Loading", "LoadableObjectId")) {
            return new Fields().add(hash("m_ObjectIdHash")).as("LoadableObjectId", name);
        }
        if (!type.namespace().equals("UnityEngine")) {
            return null;
        }
        Fields fields = new Fields();
        return switch (type.path()) {
            case "Vector2" -> vector2(name);
            case "Vector3" -> vector3(name);
            case "Vector4" -> fields.floats("x", "y", "z", "w").as("Vector4f", name);
            case "Quaternion" -> fields.floats("x", "y", "z", "w").as("Quaternionf", name);
            case "Vector2Int" -> fields.ints("x", "y").as("int2_storage", name);
            case "Vector3Int" -> vector3Int(name);
            case "Color" -> color(name);
            case "Color32" -> color32(name);
            case "Rect" -> fields.floats("x", "y", "width", "height").as("Rectf", name, 2);
            case "RectInt" -> fields.ints("x", "y", "width", "height").as("RectInt", name);
            case "RectOffset" -> rectOffset(name);
            case "Bounds" ->
                fields.add(vector3("m_Center")).add(vector3("m_Extent")).as("AABB", name);
            case "BoundsInt" ->
                fields.add(vector3Int("m_Position")).add(vector3Int("m_Size")).as("BoundsInt", name);
            case "Matrix4x4" -> matrix(name);
            case "LayerMask" -> fields.add(PrimitiveType.UINT, "m_Bits").as("BitField", name, 2);
            case "RenderingLayerMask" ->
                fields.add(PrimitiveType.UINT, "m_Bits").as("RenderingLayerMask", name, 0);
            case "Hash128" -> rules.storesHashes() ? hash(name) : null;
            case "GUID" -> guid(name);
            case "PropertyName" -> propertyName(name);
            case "AnimationCurve" -> curve(name);
            case "Gradient" -> gradient(name);
            case "GUIStyle" -> style(name);
            default -> null;
        };
    }

    private static TypeNode hash(String name) {
        return new Fields()
                .numbered(PrimitiveType.BYTE.node(""), "bytes[", 16, "]")
                .as("Hash128", name);
    }

    private static TypeNode guid(String name) {
        return new Fields()
                .numbered(PrimitiveType.UINT.node(""), "data[", 4, "]")
                .as("GUID", name);
    }

    private static TypeNode vector2(String name) {
        return new Fields().floats("x", "y").as("Vector2f", name);
    }

    private static TypeNode vector3(String name) {
        return new Fields().floats("x", "y", "z").as("Vector3f", name);
    }

    private static TypeNode vector3Int(String name) {
        return new Fields().ints("x", "y", "z").as("int3_storage", name);
    }

    private static TypeNode color(String name) {
        return new Fields().floats("r", "g", "b", "a").as("ColorRGBA", name);
    }

    private static TypeNode color32(String name) {
        return new Fields().add(PrimitiveType.UINT, "rgba").as("ColorRGBA", name, 2);
    }

    private static TypeNode rectOffset(String name) {
        return new Fields().ints("m_Left", "m_Right", "m_Top", "m_Bottom").as("RectOffset", name);
    }

    private static TypeNode matrix(String name) {
        Fields cells = new Fields();
        for (int row = 0; row < 4; row++) {
            cells.numbered(PrimitiveType.FLOAT.node(""), "e" + row, 4, "");
        }
        return cells.as("Matrix4x4f", name);
    }

    private static TypeNode harmonics(String name) {
        Fields coefficients = new Fields();
        for (int i = 0; i < 27; i++) {
            coefficients.floats((i < 10 ? "sh[ " : "sh[") + i + "]");
        }
        return coefficients.as("SphericalHarmonicsL2", name);
    }

    private TypeNode propertyName(String name) {
        if (inEditor) {
            return TypeNode.string(name);
        }
        PrimitiveType id = rules.propertyNamesAreText() ? PrimitiveType.STRING : PrimitiveType.INT;
        return new Fields().add(id.node("id").aligned()).as("string", name);
    }

    private TypeNode curve(String name) {
        Fields key = new Fields().floats("time", "value", "inSlope", "outSlope");
        if (inEditor) {
            key.ints("tangentMode");
        }
        if (rules.keyframeVersion() >= 3) {
            key.ints("weightedMode").floats("inWeight", "outWeight");
        }
        Fields curve = new Fields().add(vector("m_Curve", key.as("Keyframe", "data", rules.keyframeVersion())));
        curve.ints("m_PreInfinity", "m_PostInfinity");
        if (rules.curvesHaveRotationOrder()) {
            curve.ints("m_RotationOrder");
        }
        return curve.as("AnimationCurve", name, 2);
    }

    private TypeNode gradient(String name) {
        Fields fields = new Fields()
                .numbered(rules.gradientsHaveFloatColors() ? color("") : color32(""), "key", 8, "")
                .numbered(PrimitiveType.USHORT.node(""), "ctime", 8, "")
                .numbered(PrimitiveType.USHORT.node(""), "atime", 8, "");
        if (rules.gradientsHaveColorSpace()) {
            fields.add(PrimitiveType.BYTE, "m_Mode").add(PrimitiveType.SBYTE, "m_ColorSpace");
        } else if (rules.gradientsHaveMode()) {
            fields.ints("m_Mode");
        }
        return fields.add(PrimitiveType.BYTE, "m_NumColorKeys")
                .add(PrimitiveType.BYTE.node("m_NumAlphaKeys").aligned())
                .as(
                        rules.gradientsHaveMode() ? "Gradient" : "GradientNEW",
                        name,
                        rules.gradientsHaveFloatColors() ? 2 : 1);
    }

    private TypeNode style(String name) {
        Fields fields = new Fields().add(TypeNode.string("m_Name").aligned());
        Fields state = new Fields().add(pointer("Texture2D", "m_Background")).add(color("m_TextColor"));
        for (String prefix : List.of("m_", "m_On")) {
            for (String stateName : List.of("Normal", "Hover", "Active", "Focused")) {
                fields.add(state.as("GUIStyleState", prefix + stateName));
            }
        }
        for (String edge : List.of("m_Border", "m_Margin", "m_Padding", "m_Overflow")) {
            fields.add(rectOffset(edge));
        }
        return fields.add(pointer("Font", "m_Font"))
                .ints("m_FontSize", "m_FontStyle", "m_Alignment")
                .flags("m_WordWrap", "m_RichText")
                .ints("m_TextClipping", "m_ImagePosition")
                .add(vector2("m_ContentOffset"))
                .floats("m_FixedWidth", "m_FixedHeight")
                .flags("m_StretchWidth", "m_StretchHeight")
                .as("GUIStyle", name);
    }

    /** The fields of a struct, in the making. */
    private static final class Fields {
        private final List<TypeNode> nodes = new ArrayList<>();

        Fields add(TypeNode node) {
            nodes.add(node);
            return this;
        }

        Fields add(PrimitiveType type, String... names) {
            for (String name : names) {
                add(type.node(name));
            }
            return this;
        }

        Fields ints(String... names) {
            return add(PrimitiveType.INT, names);
        }

        Fields floats(String... names) {
            return add(PrimitiveType.FLOAT, names);
        }

        Fields flags(String first, String second) {
            return add(TypeNode.leaf("bool", first, 1))
                    .add(TypeNode.leaf("bool", second, 1).aligned());
        }

        Fields numbered(TypeNode node, String prefix, int count, String suffix) {
            for (int i = 0; i < count; i++) {
                add(node.named(prefix + i + suffix));
            }
            return this;
        }

        TypeNode as(String type, String name) {
            return TypeNode.struct(type, name, nodes);
        }

        TypeNode as(String type, String name, int version) {
            return new TypeNode(type, name, as(type, name).byteSize(), 0, version, 0, nodes);
        }
    }
}
