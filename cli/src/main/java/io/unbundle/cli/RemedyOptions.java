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
            case PREVIOUS -> "--previous PATH, or --skip growth,patch-size";
            case MAX_GROWTH -> "--max-growth or --max-patch-size";
            case FORCE -> "--force";
            case UNWRAP -> "--unwrap";
            case OVERWRITE -> "--overwrite";
            case IN_PLACE -> "--in-place";
            case LARGER_HEAP -> "JAVA_OPTS=-Xmx4g";
            case TEMPORARY_FOLDER -> "JAVA_OPTS=-Djava.io.tmpdir=DIR";
            case TREE_DEPTH -> raise(Limit.TREE_DEPTH);
            case CONTAINER_NESTING -> raise(Limit.CONTAINER_NESTING);
            case EXPANSION_RATIO -> raise(Limit.EXPANSION_RATIO);
            case EMPTY_ELEMENTS -> raise(Limit.EMPTY_ELEMENTS);
            case TEXTURE_PIXELS -> raise(Limit.TEXTURE_PIXELS);
            case TEMP_BYTES -> raise(Limit.TEMP_BYTES);
            case BUFFER_BYTES -> raise(Limit.BUFFER_BYTES);
            case TABLE_BYTES -> raise(Limit.TABLE_BYTES);
        };
    }

    private static String raise(Limit limit) {
        return "--limit " + limit.optionName() + "=N";
    }
}
