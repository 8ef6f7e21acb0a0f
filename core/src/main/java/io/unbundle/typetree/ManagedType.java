package io.unbundle.typetree;

import java.nio.charset.StandardCharsets;

/**
 * The name of a C# class: a script, or the class of a {@code [SerializeReference]} object.
 *
 * @param assembly the assembly that defines it
 * @param namespace its namespace, or an empty string
 * @param name its own name; empty for a null reference
 */
public record ManagedType(String assembly, String namespace, String name) {
    /** Tells whether this is the entry that ends a version 1 registry. */
    boolean isTerminus() {
        return name.equals("Terminus") && namespace.equals("UnityEngine.DMAT") && assembly.equals("FAKE_ASM");
    }

    /** Returns the hash by which the type table of a file names this class. */
    public Hash128 hash() {
        return Hash128.md4((name + namespace + assembly).getBytes(StandardCharsets.UTF_8));
    }

    /** Returns the name with its namespace. */
    public String fullName() {
        return namespace.isEmpty() ? name : namespace + "." + name;
    }
}
