package io.unbundle.script.rules;

import io.unbundle.typetree.UnityVersion;
import org.jspecify.annotations.Nullable;

/** What changed in script serialization from one release to another. An unknown release counts as the newest. */
record ReleaseRules(@Nullable UnityVersion version) {

    /** Levels of nested classes, past which Unity cuts a recursive type off. */
    int depthLimit() {
        return since(2020, 1, 4) || (since(2019, 4, 9) && !since(2020, 1, 0)) ? 10 : 7;
    }

    boolean storesCustomStructs() {
        return since(4, 5, 0);
    }

    boolean hasWidePathIds() {
        return since(5, 0, 0);
    }

    boolean curvesHaveRotationOrder() {
        return since(5, 3, 0);
    }

    int keyframeVersion() {
        return since(2018, 1, 0) ? 3 : since(5, 5, 0) ? 2 : 1;
    }

    boolean gradientsHaveMode() {
        return since(5, 5, 0);
    }

    boolean gradientsHaveFloatColors() {
        return since(5, 6, 0);
    }

    boolean gradientsHaveColorSpace() {
        return since(2022, 2, 0);
    }

    boolean stores(PrimitiveType type) {
        return switch (type) {
            case BOOLEAN, BYTE, INT, FLOAT, DOUBLE, STRING -> true;
            default -> since(5, 0, 0);
        };
    }

    boolean storesEnumsOf(PrimitiveType underlying) {
        return switch (underlying) {
            case INT -> true;
            case SBYTE, BYTE, SHORT, USHORT, UINT -> since(5, 6, 0);
            default -> false;
        };
    }

    /** Before this, {@code Hash128} was stored as the struct without fields that its assembly declares. */
    boolean storesHashes() {
        return since(2021, 1, 0);
    }

    /** Before this, the element of every array of a script's class was called {@code Generic Mono}. */
    boolean namesArrayElements() {
        return since(5, 5, 0);
    }

    /** Before this, padding followed only a vector of narrow numbers, and the flag was on the vector. */
    boolean alignsArrays() {
        return since(2017, 1, 0);
    }

    boolean storesFixedBuffers() {
        return since(2017, 1, 0);
    }

    boolean storesReferences() {
        return since(2019, 3, 0);
    }

    boolean storesGenericFields() {
        return since(2020, 1, 0);
    }

    /** Version 2 of the registry: a vector of objects, each with a 64-bit id. */
    boolean hasReferenceIds() {
        return since(2021, 2, 0);
    }

    boolean propertyNamesAreText() {
        return since(2019, 4, 3) || (since(2018, 4, 25) && !since(2019, 1, 0));
    }

    boolean storesDictionaries() {
        return since(6000, 6, 0);
    }

    boolean namesPrefabSources() {
        return since(2018, 2, 0);
    }

    boolean nestsPrefabs() {
        return since(2018, 3, 0);
    }

    /**
     * Tells whether the release is known to hash exactly the fields that a player stores. No later file has been seen.
     */
    boolean hashesPlayerFields() {
        return since(2022, 1, 20) && !since(6000, 6, 0);
    }

    /** Tells whether it hashes the fields that a script has in the editor, which are nearly always the same. */
    boolean hashesEditorFields() {
        return since(5, 3, 0) && !since(2022, 1, 20);
    }

    private boolean since(int major, int minor, int patch) {
        return version == null || version.isAtLeast(major, minor, patch);
    }
}
