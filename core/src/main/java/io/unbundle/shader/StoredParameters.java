package io.unbundle.shader;

/** Where a variant's parameters lie. */
@FunctionalInterface
interface StoredParameters {
    ShaderParameters read();

    /** Tells them from the others of their stage and platform, without parsing. Most go with the entry of the code. */
    default long hash(int codeEntry) {
        return codeEntry;
    }
}
