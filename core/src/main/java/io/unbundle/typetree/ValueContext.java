package io.unbundle.typetree;

import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.io.Limits;
import io.unbundle.serialized.Asset;
import java.nio.ByteOrder;
import java.util.Optional;

/**
 * What reading or writing an object takes besides its tree and its bytes. An {@link Asset} is one. For an object that
 * is in no file yet, the byte order is enough: {@code () -> ByteOrder.LITTLE_ENDIAN}.
 */
public interface ValueContext {
    /** Returns the byte order of the object's file. */
    ByteOrder order();

    /** Returns the limits in force. */
    default Limits limits() {
        return Limits.DEFAULT;
    }

    /** Returns the object's place for error messages, or an empty string. */
    default String location() {
        return "";
    }

    /** Returns the tree of a {@code [SerializeReference]} object's class. */
    default TypeTree treeOf(ManagedType type) {
        throw new UnsupportedFormatException("no layout is known for the referenced class " + type.fullName())
                .as(ProblemKind.NO_LAYOUT);
    }

    /** Finds the object that a reference in this one points at. */
    default Optional<Asset> resolve(Reference reference) {
        return Optional.empty();
    }

    /** Tells whether zeros may follow the fields. They may not where an exact length is what vouches for the layout. */
    default boolean acceptsPadding(long zeros) {
        return false;
    }
}
