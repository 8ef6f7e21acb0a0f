package io.unbundle.export.project;

import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.UnityVersion;

/** Names the differences between the projects of Unity's releases. */
record Release(UnityVersion version) {
    /** Stands in where a build's version was stripped. */
    static final Release ASSUMED = new Release(new UnityVersion(2022, 3, 0, 'f', 1));

    static Release of(SerializedFile file) {
        return file.release().map(Release::new).orElse(ASSUMED);
    }

    /** Before, a map repeats the key {@code data} for each entry. */
    boolean listsMapEntries() {
        return version.isAtLeast(5, 5, 0);
    }

    boolean hasTextureShapes() {
        return version.isAtLeast(5, 5, 0);
    }

    /** Before, only the editor has the class, under another id. */
    int avatarMaskClass() {
        return version.isAtLeast(5, 6, 0) ? 319 : 1011;
    }

    boolean hasPackages() {
        return version.isAtLeast(2018, 1, 0);
    }

    /** From here on, a part of the engine that the manifest does not list is turned off. */
    boolean listsModules() {
        return version.isAtLeast(2018, 2, 0);
    }

    boolean namesPrefabSources() {
        return version.isAtLeast(2018, 2, 0);
    }

    boolean nestsPrefabs() {
        return version.isAtLeast(2018, 3, 0);
    }

    boolean hasInternalIds() {
        return version.isAtLeast(2019, 1, 0);
    }

    /** Before, uGUI is an assembly that comes with the editor. */
    boolean hasUiPackage() {
        return version.isAtLeast(2019, 2, 0);
    }

    boolean listsSceneRoots() {
        return version.isAtLeast(2022, 3, 0);
    }

    boolean hasTextInUiPackage() {
        return version.isAtLeast(2023, 2, 0);
    }

    /** Returns the version of TextMeshPro that goes with this editor. */
    String textMeshPro() {
        if (version.major() >= 2019) {
            return version.major() >= 2020 ? "3.0.6" : "2.0.1";
        }
        return nestsPrefabs() ? "1.4.1" : "1.2.4";
    }
}
