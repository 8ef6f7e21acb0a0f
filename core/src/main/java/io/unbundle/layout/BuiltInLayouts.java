package io.unbundle.layout;

import io.unbundle.internal.ClassNames;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.UnityVersion;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The layouts of every engine class that a player can hold, from Unity 5.0 to 6000.7, with the known changes of Unity
 * China and Tuanjie. The main assets go back to 4.3. MonoBehaviour's layout is the header before a script's fields.
 *
 * <p>A definition is parsed when a class first needs it. Safe to share between threads.
 */
public final class BuiltInLayouts {
    private static final BuiltInLayouts INSTANCE = new BuiltInLayouts();

    /** Unity 5.5 stores these classes' own hashes, and later releases those of their bases. */
    private static final Map<String, String> MIXER_BASES = Map.of(
            "AudioMixerController", "AudioMixer",
            "AudioMixerGroupController", "AudioMixerGroup",
            "AudioMixerSnapshotController", "AudioMixerSnapshot");

    private final LayoutSource definitions = new LayoutSource(LayoutSource.TOPICS);
    private final Map<String, ClassHistory> histories = new HashMap<>();
    private final Map<String, TypeNode> found = new HashMap<>();

    private BuiltInLayouts() {}

    /** Returns the one instance. */
    public static BuiltInLayouts get() {
        return INSTANCE;
    }

    /** Returns the tree that has the hash a file stores for a class. The version only says where the search starts. */
    public synchronized Optional<TypeNode> find(int classId, Hash128 hash, @Nullable UnityVersion version) {
        Struct struct = definitions.find(ClassNames.name(classId));
        if (struct == null || !struct.isClass()) {
            return Optional.empty();
        }
        String key = struct.name() + hash;
        TypeNode tree = found.get(key);
        if (tree == null) {
            String base = MIXER_BASES.get(struct.name());
            tree = base == null ? null : search(definitions.require(base), hash, version);
            tree = tree == null ? search(struct, hash, version) : tree;
            if (tree != null) {
                found.put(key, tree);
            }
        }
        return Optional.ofNullable(tree);
    }

    /**
     * Returns the tree that a release gives a class, such as {@code Shader}, or a struct that classes share, such as
     * {@code Vector3f}. This is for writing files: to read one, use {@link #find}, since a version string can mislead.
     *
     * @return nothing for an unknown name, or a release for which the class is not described
     */
    public Optional<TypeNode> struct(String typeName, UnityVersion version) {
        Struct struct = definitions.find(typeName);
        Target target = Target.of(version);
        return struct == null || struct.takesType() || !target.has(struct)
                ? Optional.empty()
                : Optional.of(new ReleaseTreeBuilder(target, definitions).build(struct));
    }

    private @Nullable TypeNode search(Struct struct, Hash128 hash, @Nullable UnityVersion version) {
        ClassHistory history = histories.get(struct.name());
        if (history == null) {
            // The release's own tree is nearly always the one, and takes much less work than the history.
            if (version != null && Target.of(version).has(struct)) {
                ReleaseTreeBuilder.Hashed own =
                        new ReleaseTreeBuilder(Target.of(version), definitions).buildHashed(struct);
                if (own.hash().equals(hash)) {
                    return own.tree();
                }
            }
            history = new ClassHistory(struct, definitions);
            histories.put(struct.name(), history);
        }
        return history.find(hash, version);
    }
}
