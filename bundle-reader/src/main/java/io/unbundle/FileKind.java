package io.unbundle;

import java.util.Locale;

/** What a file that holds no objects is. Its name decides, and only without an extension its first bytes. */
public enum FileKind {
    /** Managed assemblies, IL2CPP metadata, Java code and JavaScript. */
    CODE,
    /** Programs and libraries in machine code. */
    NATIVE_LIBRARIES,
    /** WebAssembly. */
    WASM,
    /** Films. */
    VIDEOS,
    /** Sound files, and the banks of FMOD, Wwise and CRI. */
    SOUNDS,
    /** Picture files. */
    PICTURES,
    /** Catalogs, manifests, and the files that point to them. They follow from the bundles. */
    CATALOGS,
    /** The directory, headers, padding and signature of an archive. */
    ARCHIVE_HEADERS,
    /** Any other file, also one that could not be read. */
    OTHER_FILES;

    /** Returns the name in lower case, with spaces. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
