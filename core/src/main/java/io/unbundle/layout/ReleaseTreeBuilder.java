package io.unbundle.layout;

import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.UnityVersion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns definitions into the type trees of one release. */
final class ReleaseTreeBuilder {
    /** Unity always padded vectors of bytes, and pads every vector from this release on. */
    static final Gate PADDED_VECTORS = new Gate.Range(UnityVersion.of(2017, 1, 0), Gate.NO_END);

    private static final String ROOT = "Base";

    private final Target target;
    private final LayoutSource definitions;
    private final Map<String, TypeNode> built = new HashMap<>();

    ReleaseTreeBuilder(Target target, LayoutSource definitions) {
        this.target = target;
        this.definitions = definitions;
    }

    /** Returns a struct's tree, named as a root. */
    TypeNode build(Struct struct) {
        return build(new LayoutType(struct.name(), List.of()));
    }

    /** A class's tree, and the hash that files store for it. */
    record Hashed(TypeNode tree, Hash128 hash) {}

    Hashed buildHashed(Struct struct) {
        Draft draft = new Draft(new LayoutType(struct.name(), List.of()));
        return new Hashed(draft.finish(), draft.hash());
    }

    private TypeNode build(LayoutType type) {
        String key = type.toString();
        TypeNode tree = built.get(key);
        if (tree == null) {
            tree = make(type);
            built.put(key, tree);
        }
        return tree;
    }

    private TypeNode make(LayoutType type) {
        String name = type.name();
        if (name.startsWith("PPtr<")) {
            LayoutType pathId =
                    new LayoutType(target.release().compareTo(Gate.UNITY_5) < 0 ? "int" : "SInt64", List.of());
            TypeNode fileId = TypeNode.leaf("int", "m_FileID", 4);
            return TypeNode.struct(name, ROOT, List.of(fileId, build(pathId).named("m_PathID")));
        }
        return switch (name) {
            case "bool", "char", "SInt8", "UInt8" -> TypeNode.leaf(name, ROOT, 1);
            case "SInt16", "UInt16" -> TypeNode.leaf(name, ROOT, 2);
            case "int", "float", "Type*" -> TypeNode.leaf(name, ROOT, 4);
            case "uint" -> TypeNode.leaf("unsigned int", ROOT, 4);
            case "SInt64", "UInt64", "double", "FileSize" -> TypeNode.leaf(name, ROOT, 8);
            case "EntityId32" -> TypeNode.leaf("EntityId", ROOT, 4);
            case "EntityId64" -> TypeNode.leaf("EntityId", ROOT, 8);
            case "string" -> TypeNode.string(ROOT);
            case "TypelessData" -> typelessData();
            case "pair" -> pair(type);
            case "map" -> collection(name, TypeNode.array(pair(type)));
            case "Array" -> TypeNode.array(argument(type, 0));
            case "vector" -> vector(argument(type, 0));
            default -> new Draft(type).finish();
        };
    }

    private TypeNode argument(LayoutType type, int index) {
        return build(type.arguments().get(index));
    }

    private TypeNode pair(LayoutType type) {
        TypeNode first = argument(type, 0).named("first");
        TypeNode second = argument(type, 1).named("second");
        return TypeNode.struct("pair", ROOT, List.of(first, second));
    }

    private TypeNode vector(TypeNode element) {
        TypeNode array = TypeNode.array(element);
        boolean padded = element.type().equals("UInt8") || target.passes(PADDED_VECTORS);
        return collection("vector", padded ? array.aligned() : array);
    }

    private static TypeNode collection(String type, TypeNode array) {
        return TypeNode.struct(type, ROOT, List.of(array));
    }

    private static TypeNode typelessData() {
        List<TypeNode> parts = TypeNode.array(TypeNode.leaf("UInt8", ROOT, 1)).children();
        return new TypeNode("TypelessData", ROOT, -1, TypeNode.ARRAY, 1, 0, parts);
    }

    /** A struct while its lines are applied. */
    private final class Draft {
        private final List<TypeNode> fields = new ArrayList<>();
        private String typeName;
        private int revision = 1;
        private @Nullable TypeNode replacement;
        private int unhashed = -1;
        private @Nullable Hash128 givenHash;

        Draft(LayoutType type) {
            typeName = type.name();
            include(type);
        }

        private void include(LayoutType type) {
            apply(definitions.require(type.name()).lines(), type);
        }

        private void apply(List<LayoutLine> lines, LayoutType owner) {
            for (LayoutLine line : lines) {
                if (target.passes(line.gate())) {
                    apply(line, owner);
                }
            }
        }

        private void apply(LayoutLine line, LayoutType owner) {
            switch (line.kind()) {
                case FIELDS -> {
                    TypeNode type = build(line.type().within(owner));
                    for (String name : line.fields()) {
                        fields.add(type.named(name));
                    }
                }
                case BLOCK -> apply(line.body(), owner);
                case ALIGN -> fields.add(fields.remove(fields.size() - 1).aligned());
                case REVISION -> revision = Integer.parseInt(line.type().name());
                case NAMED -> typeName = line.type().name();
                case INCLUDE -> include(line.type().within(owner));
                case UNHASHED -> unhashed = fields.size() - 1;
                case HASH ->
                    givenHash = Hash128.of(HexFormat.of().parseHex(line.type().name()));
                case IS -> replacement = build(line.type().within(owner));
            }
        }

        TypeNode finish() {
            return withFields(fields);
        }

        Hash128 hash() {
            List<TypeNode> hashed = new ArrayList<>(fields);
            if (unhashed >= 0) {
                hashed.remove(unhashed);
            }
            return givenHash != null ? givenHash : withFields(hashed).hash();
        }

        private TypeNode withFields(List<TypeNode> children) {
            if (replacement != null) {
                return replacement;
            }
            int size = TypeNode.struct(typeName, ROOT, children).byteSize();
            return new TypeNode(typeName, ROOT, size, 0, revision, 0, children);
        }
    }
}
