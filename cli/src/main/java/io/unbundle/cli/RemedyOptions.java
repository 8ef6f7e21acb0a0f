package io.unbundle.cli;

import io.unbundle.error.Remedy;
import io.unbundle.io.Limit;

/** What the command calls the settings that the library's failures ask for. */
final class RemedyOptions {
    private RemedyOptions() {}

    static String nameOf(Remedy remedy) {
        return switch (remedy) {
            case NONE -> "";
            case KEY -> "--key-file";
            case XOR_BYTES -> "--xor-bytes";
            case TYPE_PACKAGE -> "--types";
            case ASSEMBLIES -> "--assemblies";
            case ALLOW_EDITOR_FIELDS -> "--allow-editor-fields";
            case KEEP_UNREFERENCED -> "--keep-unreferenced";
            case VORBIS_HEADERS -> "--vorbis-headers";
            case UNPACK_NORMALS -> "--unpack-normals";
            case PREVIOUS -> "--previous PATH, or --skip growth";
            case MAX_GROWTH -> "--max-growth";
            case FORCE -> "--force";
            case UNWRAP -> "--unwrap";
            case OVERWRITE -> "--overwrite";
            case IN_PLACE -> "--in-place";
            case LARGER_HEAP -> "JAVA_OPTS=-Xmx4g";
            case TEMPORARY_FOLDER -> "JAVA_OPTS=-Djava.io.tmpdir=DIR";
            case TREE_DEPTH,
                    CONTAINER_NESTING,
                    EXPANSION_RATIO,
                    EMPTY_ELEMENTS,
                    TEXTURE_PIXELS,
                    TEMP_BYTES,
                    BUFFER_BYTES,
                    TABLE_BYTES -> "--limit " + Limit.valueOf(remedy.name()).optionName() + "=N";
        };
    }
}
