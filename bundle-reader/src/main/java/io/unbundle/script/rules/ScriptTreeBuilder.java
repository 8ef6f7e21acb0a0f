package io.unbundle.script.rules;

import static io.unbundle.script.rules.Field.Attribute.SERIALIZE_FIELD;
import static io.unbundle.script.rules.Field.Attribute.SERIALIZE_REFERENCE;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.io.Limits;
import io.unbundle.script.rules.Ancestry.Kind;
import io.unbundle.script.rules.FieldType.Named;
import io.unbundle.script.rules.FieldType.Sequence;
import io.unbundle.typetree.TypeNode;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Applies Unity's serialization rules to one class. An instance builds one tree.
 *
 * <p>A field's {@code depth} is 0 in that class, 1 in a class that it holds, and so on. Methods return null for what
 * Unity passes over.
 */
final class ScriptTreeBuilder {
    /** Generic classes can make a new type for every field, and then nothing is shared. */
    private static final int MOST_STEPS = 1 << 18;

    /** Unity's depth limit does not stop structs. Compilers refuse a circle of them, so only damage goes this deep. */
    private static final int DEEPEST_STRUCT = 64;

    private final ClassSet classes;
    private final Ancestry hierarchy;
    private final ReleaseRules rules;
    private final EngineTypes engine;
    private final Limits limits;
    private final Named root;
    private final Map<List<Object>, List<TypeNode>> built = new HashMap<>();
    private boolean hasReferences;
    private boolean hasEditorOnlyFields;
    private int steps;

    ScriptTreeBuilder(ClassSet classes, ReleaseRules rules, EngineTypes engine, Limits limits, Named root) {
        this.classes = classes;
        this.rules = rules;
        this.engine = engine;
        this.limits = limits;
        this.root = root;
        hierarchy = new Ancestry(classes);
    }

    TypeNode behaviour() {
        return tree("MonoBehaviour", engine.header());
    }

    TypeNode referencedType() {
        TypeNode builtIn = engine.builtIn(root.name(), "Base");
        return builtIn != null ? builtIn : tree(root.name().simpleName(), List.of());
    }

    /** Tells whether a class in the tree is known to have more fields in the editor. */
    boolean hasEditorOnlyFields() {
        return hasEditorOnlyFields;
    }

    private TypeNode tree(String type, List<TypeNode> header) {
        List<TypeNode> fields = new ArrayList<>(header);
        fields.addAll(fieldsOf(root, 0));
        if (hasReferences) {
            fields.add(engine.registry());
        }
        TypeNode tree = TypeNode.struct(type, "Base", fields);
        TreeSize.check(tree, root.name().fullName(), limits);
        return tree;
    }

    /** Returns the stored fields of a class, inherited ones first. */
    private List<TypeNode> fieldsOf(Named type, int depth) {
        if (Ancestry.isFoundation(type.name())) {
            return List.of();
        }
        List<Object> key = List.of(classes.get(type.name()), type.arguments(), depth);
        List<TypeNode> nodes = built.get(key);
        if (nodes == null) {
            if (depth > DEEPEST_STRUCT) {
                throw new CorruptDataException("the struct " + type.name().fullName() + " lies inside itself");
            }
            List<TypeNode> found = new ArrayList<>();
            for (Named owner : ancestry(type)) {
                if (!Ancestry.isFoundation(owner.name())) {
                    addDeclaredFields(owner, depth, found);
                }
            }
            nodes = List.copyOf(found);
            built.put(key, nodes);
        }
        return nodes;
    }

    private void addDeclaredFields(Named owner, int depth, List<TypeNode> nodes) {
        hasEditorOnlyFields |= EditorOnlyFields.areIn(owner.name());
        for (Field field : classes.get(owner.name()).instanceFields()) {
            spend(1);
            boolean byReference = rules.storesReferences() && field.has(SERIALIZE_REFERENCE);
            if (field.isReadonlyOrNonSerialized() || !(byReference || field.isPublic() || field.has(SERIALIZE_FIELD))) {
                continue;
            }
            FieldType type = field.type().apply(owner.arguments());
            spend(type.parts());
            if (isDictionary(type) && (byReference || !field.has(SERIALIZE_FIELD))) {
                continue;
            }
            TypeNode node = byReference && canBeReferenced(type)
                    ? reference(type, field.name().get(), depth)
                    : inPlace(type, field.name().get(), owner, depth);
            if (node != null) {
                nodes.add(node);
            }
        }
    }

    private boolean canBeReferenced(FieldType type) {
        return (type instanceof Sequence sequence ? sequence.element() : type) instanceof Named named
                && isAllowedIfGeneric(named)
                && (!named.name().isFramework()
                        || (!named.isValueType() && named.arguments().isEmpty()))
                && Ancestry.kind(ancestry(named)) == Kind.CLASS;
    }

    private @Nullable TypeNode reference(FieldType type, String name, int depth) {
        if (isTooDeep(depth)) {
            return null;
        }
        hasReferences = true;
        return type instanceof Sequence sequence && sequence.element() instanceof Named element
                ? engine.references(element.name().simpleName(), name)
                : engine.reference("managedReference", name);
    }

    private @Nullable TypeNode inPlace(FieldType type, String name, Named owner, int depth) {
        if (type instanceof Sequence sequence) {
            return sequence(sequence.element(), name, depth);
        }
        if (type instanceof Named named) {
            if (isDictionary(named)) {
                return dictionary(named, name, depth);
            }
            if (named.name().path().endsWith(">e__FixedBuffer")) {
                PrimitiveType content = classes.get(named.name()).content();
                return content == null || !rules.storesFixedBuffers() ? null : engine.fixedBuffer(name, content);
            }
            // Unity breaks the shortest circle, a class that holds itself, and leaves the rest to the depth limit.
            if (named.name().isSame(owner.name()) && Ancestry.kind(ancestry(named)) != Kind.ASSET) {
                return null;
            }
        }
        return padded(value(type, name, depth));
    }

    private static @Nullable TypeNode padded(@Nullable TypeNode node) {
        return node != null && EngineTypes.isNarrow(node) ? node.aligned() : node;
    }

    private @Nullable TypeNode sequence(FieldType elementType, String name, int depth) {
        TypeNode element = isTooDeep(depth) ? null : value(elementType, "data", depth);
        if (element == null) {
            return null;
        }
        if (element.type().startsWith("PPtr<")) {
            return TypeNode.vector(name, element);
        }
        boolean isScriptType = elementType instanceof Named named
                && element.type().equals(named.name().simpleName())
                && engine.builtIn(named.name(), name) == null;
        return isScriptType ? engine.scriptArray(name, element) : engine.vector(name, element);
    }

    private boolean isDictionary(FieldType type) {
        return rules.storesDictionaries()
                && type instanceof Named named
                && named.name().is("System.Collections.Generic", "Dictionary`2")
                && named.arguments().size() == 2;
    }

    /** A dictionary is an array of pairs. Its values may be collections, and its keys may not. */
    private @Nullable TypeNode dictionary(Named type, String name, int depth) {
        TypeNode key = isTooDeep(depth) ? null : padded(value(type.arguments().get(0), "key", depth + 1));
        if (key == null) {
            return null;
        }
        TypeNode value = inPlace(type.arguments().get(1), "value", type, depth + 1);
        List<TypeNode> pair = value == null ? List.of(key) : List.of(key, value);
        return engine.scriptArray(name, TypeNode.struct("SerializedKeyValue`2", "data", pair));
    }

    private @Nullable TypeNode value(FieldType type, String name, int depth) {
        if (type instanceof PrimitiveType primitive) {
            return rules.stores(primitive) ? primitive.node(name) : null;
        }
        if (!(type instanceof Named named) || (isTooDeep(depth) && !named.isValueType())) {
            return null;
        }
        if (named.name().isFramework()) {
            return named.isValueType() ? enumeration(hierarchy.frameworkEnum(named.name()), name) : null;
        }
        if (named.name().is("UnityEngine", "LazyLoadReference`1")
                && !named.arguments().isEmpty()) {
            return value(named.arguments().get(0), name, depth);
        }
        TypeNode builtIn = engine.builtIn(named.name(), name);
        if (builtIn != null) {
            return builtIn;
        }
        return switch (Ancestry.kind(ancestry(named))) {
            case ASSET -> engine.pointer("$" + named.name().simpleName(), name);
            case ENUM -> enumeration(classes.get(named.name()).content(), name);
            case STRUCT -> rules.storesCustomStructs() ? composite(named, name, depth) : null;
            case CLASS -> isTooDeep(depth) ? null : composite(named, name, depth);
            case DELEGATE -> null;
        };
    }

    private @Nullable TypeNode enumeration(@Nullable PrimitiveType underlying, String name) {
        return underlying != null && rules.storesEnumsOf(underlying) ? underlying.node(name) : null;
    }

    private @Nullable TypeNode composite(Named type, String name, int depth) {
        Definition definition = classes.get(type.name());
        return definition.isSerializable() && !definition.isAbstract() && isAllowedIfGeneric(type)
                ? TypeNode.struct(type.name().simpleName(), name, fieldsOf(type, depth + 1))
                : null;
    }

    private boolean isAllowedIfGeneric(Named type) {
        return type.arguments().isEmpty()
                || rules.storesGenericFields()
                || type.name().is("UnityEngine", "ExposedReference`1");
    }

    /** Past the limit Unity stores only text and value types, none of which can lead back. */
    private boolean isTooDeep(int depth) {
        return depth > rules.depthLimit();
    }

    private Deque<Named> ancestry(Named type) {
        Deque<Named> ancestry = hierarchy.ancestry(type);
        for (Named ancestor : ancestry) {
            spend(ancestor.parts());
        }
        return ancestry;
    }

    private void spend(int work) {
        steps += work;
        if (steps > MOST_STEPS) {
            throw new UnsupportedFormatException(
                    "the class " + root.name().fullName() + " leads to too many fields and types to lay out");
        }
    }
}
