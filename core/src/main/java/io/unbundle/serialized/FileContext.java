package io.unbundle.serialized;

import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeTree;
import java.util.List;
import java.util.Optional;

/**
 * What a serialized file asks of its build. A {@code Build} supplies one for each bundle; implement it to read
 * serialized files out of a container of your own. The defaults are those of a file that stands alone.
 */
public interface FileContext {
    /** The context of a file that has no other files, no streams and only its own layouts. */
    FileContext ALONE = new FileContext() {};

    /** Returns the limits in force. */
    default Limits limits() {
        return Limits.DEFAULT;
    }

    /** Counts tables that the file keeps, and throws if that takes the build past {@link Limit#TABLE_BYTES}. */
    default void keep(long bytes) {}

    /** Returns the build's one copy of a type tree that equals this one. A new one counts for so many bytes. */
    default <T> T shareTree(T tree, long bytes) {
        return tree;
    }

    /** Finds a type tree that the build moved into a {@code .typetreedata} archive, by the hash of its bytes. */
    default Optional<ByteSource> findTree(Hash128 contentHash) {
        return Optional.empty();
    }

    /** Returns the path of the bundle or loose file that holds the file of this name. */
    default String source(String fileName) {
        return fileName;
    }

    /** Returns what tells a file from all others in the build. */
    default String idOf(SerializedFile file) {
        return file.name();
    }

    /** Finds a file that references point into. */
    default Optional<SerializedFile> findFile(External external) {
        return Optional.empty();
    }

    /** Finds a {@code .resS} or {@code .resource} file by the path that an object gives. */
    default Optional<ByteSource> findStream(String path) {
        return Optional.empty();
    }

    /** Returns the paths that an object is loaded by. */
    default List<String> containersOf(Asset asset) {
        return List.of();
    }

    /** Answers {@link Asset#isSubAsset}. */
    default boolean isSubAsset(Asset asset) {
        return false;
    }

    /** Returns the layout of an object whose file has no tree for it, or throws with what would help. */
    default TypeTree layoutOf(Asset asset) {
        throw new UnsupportedFormatException("its file has no type trees; open it as part of a Build")
                .as(ProblemKind.NO_LAYOUT);
    }

    /** Tells what vouches for such a layout. */
    default LayoutProof proofOf(Asset asset) {
        return LayoutProof.LENGTH;
    }

    /** Returns the engine's part of such a layout, if it is known: for a script, the fields before its own. */
    default Optional<TypeTree> engineLayoutOf(Asset asset) {
        return Optional.empty();
    }

    /** Returns the layout of a referenced class for which the file has no tree. */
    default TypeTree layoutOf(ManagedType type, SerializedFile file) {
        throw new UnsupportedFormatException("its file has no type tree for the referenced class " + type.fullName())
                .as(ProblemKind.NO_LAYOUT);
    }

    /** Takes a failure that need not stop a listing. A file that stands alone has nowhere to keep it, and throws. */
    default void report(UnbundleException failure) {
        throw failure;
    }

    /** Takes the note that some bytes behind an object were passed over. */
    default void note(String location, String text) {}
}
