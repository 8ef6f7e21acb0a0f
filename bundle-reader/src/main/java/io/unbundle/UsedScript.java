package io.unbundle;

import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.ManagedType;
import java.util.List;
import java.util.Optional;

/**
 * A C# class of which a build has instances.
 *
 * @param type its name, unless that is only in a MonoScript or type tree that the build lacks or cannot read
 * @param hash the hash of its name, as the files of its instances state it; zero before Unity 5, and for a
 *     {@code [SerializeReference]} class
 * @param monoScript its MonoScript as {@code FILE:PATH_ID}, whether or not that file is there; empty if there is none
 * @param instances its MonoBehaviours; empty for a class that {@code [SerializeReference]} fields hold
 */
public record UsedScript(Optional<ManagedType> type, Hash128 hash, String monoScript, List<Asset> instances) {
    /**
     * Tells whether this is a given class, whose assembly may be named with or without {@code .dll}. If the name is not
     * known, the hash decides.
     */
    public boolean is(ManagedType other) {
        String assembly = other.assembly().replaceFirst("\\.dll$", "");
        return List.of(assembly, assembly + ".dll").stream()
                .map(each -> new ManagedType(each, other.namespace(), other.name()))
                .anyMatch(each ->
                        type.map(each::equals).orElseGet(() -> each.hash().equals(hash)));
    }

    /** Returns the full name of the class, or else all that is known of it. */
    @Override
    public String toString() {
        return type.map(ManagedType::fullName)
                .orElse("unknown script" + (hash.equals(Hash128.ZERO) ? "" : " " + hash)
                        + (monoScript.isEmpty() ? "" : " at " + monoScript));
    }
}
