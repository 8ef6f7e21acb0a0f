package io.unbundle.error;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The setting that may get past a failure. The library's messages call it by its name in the Java API, and a front end
 * gives {@link #explain} its own names, such as those of options.
 */
public enum Remedy {
    /** No setting helps. */
    NONE("", ""),
    /** Give the key of encrypted files. */
    KEY("give a key with %s", "BuildOptions.key"),
    /** Say how much of each file an XOR key covers. */
    XOR_BYTES("if the key covers only a file's start, give that length with %s", "BuildOptions.xorBytes"),
    /** Give a type package, for the layouts of engine classes. */
    TYPE_PACKAGE("give a type package with %s", "BuildOptions.typePackage"),
    /** Give assemblies, for the layouts of scripts. */
    ASSEMBLIES("assemblies, or stubs of them, can be given with %s", "BuildOptions.assemblies"),
    /** Read scripts whose fields do not have their file's hash. */
    ALLOW_EDITOR_FIELDS("if some fields exist only in the editor, use %s", "BuildOptions.allowEditorFields"),
    /** Read the bundles that an earlier build left. */
    KEEP_UNREFERENCED("%s keeps such bundles", "BuildOptions.keepUnreferenced"),
    /** Give a table of Vorbis setup headers. */
    VORBIS_HEADERS("give a table with %s", "VorbisHeaders.with"),
    /** Have normal maps unpacked. */
    UNPACK_NORMALS("%s unpacks it", "ExtractOptions.unpackNormals"),
    /** Give the build to compare with. */
    PREVIOUS("give %s", "Rules.previous"),
    /** Give a limit on growth or on the patch. */
    MAX_GROWTH("give %s", "Rules.maxGrowth or Rules.maxPatchSize"),
    /** Have an edit or a repack go on, although the game may suffer. */
    FORCE("%s does it anyway", "Edit.force or Repacker.force"),
    /** Save a bundle without the archive or encryption around it. */
    UNWRAP("%s saves it elsewhere as a plain file of its own", "Edit.unwrap or Repacker.unwrap"),
    /** Allow a file to be replaced. */
    OVERWRITE("%s replaces it", "StandardCopyOption.REPLACE_EXISTING"),
    /** Add to an earlier edit, by editing the file that it wrote. */
    IN_PLACE("to add to it, edit that file itself with %s; %s replaces it", "Edit.saveInPlace", OVERWRITE),
    /** Give Java more memory. */
    LARGER_HEAP("give Java a larger heap (%s)", "-Xmx"),
    /** Give Java a temporary folder that programs can run from. */
    TEMPORARY_FOLDER("give Java another temporary folder (%s)", "-Djava.io.tmpdir"),
    /** Raise {@code Limit.TREE_DEPTH}. */
    TREE_DEPTH("raise it with %s", "Limit.TREE_DEPTH"),
    /** Raise {@code Limit.CONTAINER_NESTING}. */
    CONTAINER_NESTING("raise it with %s", "Limit.CONTAINER_NESTING"),
    /** Raise {@code Limit.EXPANSION_RATIO}. */
    EXPANSION_RATIO("raise it with %s", "Limit.EXPANSION_RATIO"),
    /** Raise {@code Limit.EMPTY_ELEMENTS}. */
    EMPTY_ELEMENTS("raise it with %s", "Limit.EMPTY_ELEMENTS"),
    /** Raise {@code Limit.TEXTURE_PIXELS}. */
    TEXTURE_PIXELS("raise it with %s", "Limit.TEXTURE_PIXELS"),
    /** Raise {@code Limit.TEMP_BYTES}. */
    TEMP_BYTES("raise it with %s", "Limit.TEMP_BYTES"),
    /** Raise {@code Limit.BUFFER_BYTES}, whose default follows the heap. */
    BUFFER_BYTES("raise it with %s, or its default with a larger heap (%s)", "Limit.BUFFER_BYTES", LARGER_HEAP),
    /** Raise {@code Limit.TABLE_BYTES}, whose default follows the heap. */
    TABLE_BYTES("raise it with %s, or its default with a larger heap (%s)", "Limit.TABLE_BYTES", LARGER_HEAP);

    private final String advice;
    private final String apiName;
    private final @Nullable Remedy alternative;

    Remedy(String advice, String apiName) {
        this(advice, apiName, null);
    }

    Remedy(String advice, String apiName, @Nullable Remedy alternative) {
        this.advice = advice;
        this.apiName = apiName;
        this.alternative = alternative;
    }

    /** Returns the remedy of a failure of this library, also where another exception wraps it. */
    public static Remedy of(@Nullable Throwable failure) {
        if (failure instanceof UnbundleException known) {
            return known.remedy();
        }
        if (failure instanceof UsageException refusal) {
            return refusal.remedy();
        }
        return failure == null ? NONE : of(failure.getCause());
    }

    /** Returns the setting's name in the Java API. */
    public String apiName() {
        return apiName;
    }

    /** Returns a reason followed by the advice to use this setting, which a function names. */
    public String explain(String reason, Function<Remedy, String> names) {
        return this == NONE ? reason : reason + "; " + advice(names);
    }

    /** Returns the advice to use this setting, which a function names. That of {@link #NONE} is empty. */
    public String advice(Function<Remedy, String> names) {
        return this == NONE
                ? ""
                : advice.formatted(names.apply(this), alternative == null ? "" : names.apply(alternative));
    }
}
