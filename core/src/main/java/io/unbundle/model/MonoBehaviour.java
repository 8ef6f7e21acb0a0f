package io.unbundle.model;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An instance of a script: a component or a ScriptableObject. Its own fields are in {@link #value}, which throws if
 * the build has no layout for them. All else here works without one.
 */
public final class MonoBehaviour extends Model {
    /** Selects objects of this class. */
    public static final AssetType<MonoBehaviour> TYPE = AssetType.of(MonoBehaviour::new, ClassIds.MONO_BEHAVIOUR);

    private MonoBehaviour(Asset asset) {
        super(asset, readIfKnown(asset));
    }

    /** Tells from the first few bytes of a MonoBehaviour whether it is a component, and no ScriptableObject. */
    public static boolean isComponent(Asset behaviour) {
        return behaviour
                .peek("m_GameObject")
                .filter(owner -> !owner.asReference().isNull())
                .isPresent();
    }

    private static @Nullable Value readIfKnown(Asset asset) {
        try {
            return asset.read();
        } catch (UnsupportedFormatException e) {
            if (!asset.hasEngineLayout()) {
                throw e;
            }
            return null;
        }
    }

    /** Tells whether the script's own fields could be read, so that {@link #value} gives them. */
    public boolean hasValue() {
        return fields != null;
    }

    /** Reads its script, which may be in another bundle. */
    public Optional<MonoScript> script() {
        return follow("m_Script", MonoScript.TYPE);
    }

    /** Reads the game object that it is a component of. A ScriptableObject has none. */
    public Optional<GameObject> gameObject() {
        return follow("m_GameObject", GameObject.TYPE);
    }

    /** Tells whether it is enabled. */
    public boolean isEnabled() {
        return integer("m_Enabled", 1) != 0;
    }
}
