package io.unbundle.script.rules;

import io.unbundle.internal.Lazy;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.TypeTree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The tree of a script, with the hashes that Unity would store for it. Thread safe. */
public final class ScriptLayout {
    private static final int HEADER_FIELDS = 4;

    /** What it means if a file has another hash. */
    public enum Mismatch {
        /** The script had other fields. */
        OTHER_FIELDS,
        /** It had other fields or, seldom, has some that only the editor knows. */
        OTHER_OR_EDITOR_FIELDS,
        /** The right fields may well give another hash. */
        INCONCLUSIVE
    }

    private final Mismatch mismatch;
    private final TypeTree tree;
    private final Lazy<TypeTree> withLeadingRegistry = new Lazy<>(this::moveRegistry);
    private final List<Lazy<Hash128>> hashes;

    ScriptLayout(ManagedType script, TypeNode root, Mismatch mismatch, Supplier<TypeNode> inEditor) {
        this.mismatch = mismatch;
        tree = TypeTree.of(root);
        // A hash is that of the editor's tree, then from 2022 of the player's, and from a release between 2022.3.9
        // and 2022.3.21 of the script's names before that. A tree's bytes start with its type's name.
        String names = script.name() + script.namespace() + script.assembly();
        Lazy<Hash128> named = hashBehind(names, root);
        // The engine's own scripts, such as Tile, are hashed with the name of their assembly's file.
        Lazy<Hash128> ofEngine = hashBehind(names + ".dll", root);
        Lazy<Hash128> plain = new Lazy<>(root::hash);
        Lazy<Hash128> editor = new Lazy<>(() -> inEditor.get().hash());
        hashes = mismatch == Mismatch.OTHER_FIELDS
                ? List.of(named, ofEngine, plain, editor)
                : List.of(editor, named, ofEngine, plain);
    }

    private static Lazy<Hash128> hashBehind(String names, TypeNode root) {
        return new Lazy<>(() -> TypeNode.struct(names + root.type(), root.name(), root.children())
                .hash());
    }

    /** Returns the header, the script's fields, and the registry if any of them is a {@code [SerializeReference]}. */
    public TypeTree tree(boolean registryLeads) {
        return registryLeads ? withLeadingRegistry.get() : tree;
    }

    /** Tells whether a hash proves the names, types, order and padding of this layout's fields. */
    public boolean hasHash(Hash128 hash) {
        return hashes.stream().anyMatch(candidate -> candidate.get().equals(hash));
    }

    public Mismatch mismatch() {
        return mismatch;
    }

    /** The newest files have the registry between the header and the fields, and no node for it. */
    private TypeTree moveRegistry() {
        List<TypeNode> fields = new ArrayList<>(tree.root().children());
        if (fields.size() < HEADER_FIELDS + 2
                || (fields.remove(fields.size() - 1).typeFlags() & TypeNode.REGISTRY) == 0) {
            return tree;
        }
        fields.set(HEADER_FIELDS, fields.get(HEADER_FIELDS).afterRegistry());
        return TypeTree.of(TypeNode.struct(tree.root().type(), tree.root().name(), fields));
    }
}
