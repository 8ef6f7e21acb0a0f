package io.unbundle.script.rules;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.io.Limits;
import io.unbundle.script.rules.ScriptLayout.Mismatch;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.UnityVersion;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Derives the type trees that a release player leaves out from its classes. Thread safe. Without a Unity version, the
 * rules of the newest release apply.
 */
public final class ScriptLayouts {
    private final ClassSet classes;
    private final Limits limits;
    private final Map<String, ScriptLayout> behaviours = new HashMap<>();

    public ScriptLayouts(ClassSet classes, Limits limits) {
        this.classes = classes;
        this.limits = limits;
    }

    /**
     * Returns the layout of a MonoBehaviour or ScriptableObject, which is kept.
     *
     * @param script as its MonoScript names it
     * @throws UnsupportedFormatException if an assembly or class that decides the layout is missing
     */
    public synchronized ScriptLayout behaviour(ManagedType script, @Nullable UnityVersion version) {
        return behaviours.computeIfAbsent(script.assembly() + " " + script.fullName() + " " + version, absent -> {
            ReleaseRules rules = new ReleaseRules(version);
            EngineTypes engine = new EngineTypes(rules, false);
            ScriptTreeBuilder builder = builder(script, rules, engine);
            TypeNode root = builder.behaviour();
            // The names that the engine's own scripts are hashed with are known from 2022.3 only.
            boolean ofEngine = TypeName.withoutExtension(script.assembly()).matches("UnityEngine(\\.\\w+Module)?");
            Mismatch mismatch =
                    ofEngine || engine.usedUnconfirmed() ? Mismatch.INCONCLUSIVE : mismatchIn(rules, builder);
            return new ScriptLayout(script, root, mismatch, () -> inEditor(script, rules));
        });
    }

    private static Mismatch mismatchIn(ReleaseRules rules, ScriptTreeBuilder built) {
        if (rules.hashesPlayerFields()) {
            return Mismatch.OTHER_FIELDS;
        }
        return rules.hashesEditorFields() && !built.hasEditorOnlyFields()
                ? Mismatch.OTHER_OR_EDITOR_FIELDS
                : Mismatch.INCONCLUSIVE;
    }

    private synchronized TypeNode inEditor(ManagedType script, ReleaseRules rules) {
        return builder(script, rules, new EngineTypes(rules, true)).behaviour();
    }

    /**
     * Returns the tree of an object in a {@code [SerializeReference]} registry.
     *
     * @param type as the registry names it, such as {@code Outer/Inner} or {@code Box`1[[System.Int32, mscorlib]]}
     * @throws UnsupportedFormatException if an assembly or class that decides the layout is missing
     */
    public synchronized TypeNode referencedType(ManagedType type, @Nullable UnityVersion version) {
        ReleaseRules rules = new ReleaseRules(version);
        return builder(type, rules, new EngineTypes(rules, false)).referencedType();
    }

    private ScriptTreeBuilder builder(ManagedType type, ReleaseRules rules, EngineTypes engine) {
        String assembly = TypeName.withoutExtension(type.assembly());
        if (!(RegistryName.parse(assembly, type.namespace(), type.name()) instanceof FieldType.Named root)) {
            throw new UnsupportedFormatException(type.name() + " is not a class that Unity stores as an object");
        }
        return new ScriptTreeBuilder(classes, rules, engine, limits, root);
    }
}
