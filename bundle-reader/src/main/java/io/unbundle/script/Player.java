package io.unbundle.script;

import io.unbundle.error.ProblemKind;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.Lazy;
import io.unbundle.io.Limits;
import io.unbundle.script.rules.ClassSet;
import io.unbundle.script.rules.ScriptLayout;
import io.unbundle.script.rules.ScriptLayout.Mismatch;
import io.unbundle.script.rules.ScriptLayouts;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeTree;
import io.unbundle.typetree.UnityVersion;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The layouts of one player's scripts. Each is worked out once, and checked against the hash that a file has. */
public final class Player {
    private final ScriptLayouts layouts;
    private final String unknownFormat;
    private final Map<String, Lazy<TypeTree>> referenced = new ConcurrentHashMap<>();

    /** A script's tree, and whether the file's hash vouches for it. If not, only the object's length does. */
    public record Layout(TypeTree tree, boolean proved) {}

    /** Takes the name of the classes' format if that was only assumed. Then nothing is read without proof. */
    Player(ClassSet classes, String unknownFormat, Limits limits) {
        layouts = new ScriptLayouts(classes, limits);
        this.unknownFormat = unknownFormat;
    }

    /** Makes a failure that the player's assemblies would mend. */
    static UnbundleException noLayout(String reason) {
        return new UnsupportedFormatException(reason).as(ProblemKind.NO_LAYOUT).with(Remedy.ASSEMBLIES);
    }

    Layout layoutOf(Asset behaviour, ManagedType script, @Nullable UnityVersion release, boolean allowEditorFields) {
        ScriptLayout layout = layouts.behaviour(script, release);
        Hash128 hash = behaviour.serializedType().hash();
        boolean proved = !hash.equals(Hash128.ZERO) && layout.hasHash(hash);
        if (!proved && !unknownFormat.isEmpty()) {
            throw noLayout(unknownFormat + " is not supported, and the layout that it seems to"
                    + " give does not have the file's hash");
        }
        Mismatch mismatch = proved || hash.equals(Hash128.ZERO) ? Mismatch.INCONCLUSIVE : layout.mismatch();
        boolean mayBeEditorFields = mismatch == Mismatch.OTHER_OR_EDITOR_FIELDS;
        if (mismatch == Mismatch.OTHER_FIELDS || (mayBeEditorFields && !allowEditorFields)) {
            throw new UnsupportedFormatException("its script " + script.fullName() + " had other fields when its"
                            + " file was built; use the player or assemblies of the same version of the game")
                    .as(ProblemKind.SCRIPT_MISMATCH)
                    .with(mayBeEditorFields ? Remedy.ALLOW_EDITOR_FIELDS : Remedy.NONE);
        }
        return new Layout(layout.tree(behaviour.file().format().hasLeadingRegistries()), proved);
    }

    public TypeTree referencedType(ManagedType type, @Nullable UnityVersion release) {
        return referenced
                .computeIfAbsent(
                        type.assembly() + " " + type.fullName() + " " + release,
                        absent -> new Lazy<>(() -> TypeTree.of(layouts.referencedType(type, release))))
                .get();
    }
}
