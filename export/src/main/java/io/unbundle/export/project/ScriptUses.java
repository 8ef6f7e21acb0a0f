package io.unbundle.export.project;

import io.unbundle.error.UnbundleException;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.model.MonoScript;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.Value;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Notes which C# classes have objects, and the fields of each. */
final class ScriptUses {
    /** The classes of components and ScriptableObjects. */
    final Map<ManagedType, Use> scripts = new LinkedHashMap<>();

    /** The classes of {@code [SerializeReference]} objects. */
    final Map<ManagedType, List<TypeNode>> referenced = new LinkedHashMap<>();

    private final Set<List<Object>> seen = new HashSet<>();

    /** One object of a class, and the fields that the class adds. */
    record Use(Asset example, boolean isComponent, List<TypeNode> fields) {}

    /** Returns the class of a MonoScript. Releases differ in whether its assembly has an extension. */
    static ManagedType typeOf(Asset script) {
        ManagedType type = script.as(MonoScript.TYPE).managedType();
        return new ManagedType(type.assembly().replaceFirst("\\.dll$", ""), type.namespace(), type.name());
    }

    void add(Asset behaviour) {
        try {
            Optional<Asset> script = MonoScript.assetOf(behaviour);
            if (script.isPresent()
                    && !script.get().file().isBuiltIn()
                    && seen.add(List.of(script.get(), behaviour.serializedType()))) {
                ManagedType type = typeOf(script.get());
                boolean isComponent = MonoBehaviour.isComponent(behaviour);
                add(type, new Use(behaviour, isComponent, List.of()));
                add(type, new Use(behaviour, isComponent, ownFieldsOf(behaviour)));
            }
            // A version 3 registry comes before the script's own fields, of which one may have its name.
            Stream.of("references", "references#1")
                    .flatMap(name -> behaviour.peek(name).stream())
                    .filter(field -> field.type().equals("ManagedReferencesRegistry"))
                    .forEach(
                            found -> found.get("RefIds").forEach(entry -> addReferenced(behaviour, entry.get("type"))));
        } catch (UnbundleException reportedWhenWritten) {
            // Its class is declared without fields.
        }
    }

    void addAll(ScriptUses other) {
        other.scripts.forEach(this::add);
        other.referenced.forEach(referenced::putIfAbsent);
    }

    /** Of several versions of a class, the one with most fields loses least. */
    private void add(ManagedType type, Use use) {
        scripts.merge(type, use, (first, next) -> next.fields.size() > first.fields.size() ? next : first);
    }

    private void addReferenced(Asset owner, Value name) {
        ManagedType type = new ManagedType(
                name.get("asm").asString(),
                name.get("ns").asString(),
                name.get("class").asString());
        if (!type.name().isEmpty() && !type.assembly().equals("FAKE_ASM")) {
            referenced.computeIfAbsent(type, absent -> owner.treeOf(type).root().children());
        }
    }

    private static List<TypeNode> ownFieldsOf(Asset behaviour) {
        TypeNode root = behaviour.tree().root();
        List<String> names = root.children().stream().map(TypeNode::name).toList();
        int header = Math.max(names.indexOf("m_Name"), names.indexOf("m_EditorClassIdentifier")) + 1;
        return root.children().subList(header, names.size());
    }
}
