package io.unbundle.model;

import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.typetree.Value;
import java.util.Optional;

/** The script in which Live2D's Cubism SDK keeps a model's {@code .moc3} file as it was imported. */
public final class CubismMoc {
    /** The script's field that holds the file. */
    public static final String FIELD = "_bytes";

    /** The file's extension, without a dot. */
    public static final String EXTENSION = "moc3";

    private static final String SIGNATURE = "MOC3";

    private CubismMoc() {}

    /** Finds the file in a script's fields. Its signature tells, since the script's name may not be in the build. */
    public static Optional<ByteSource> fileIn(Value fields) {
        return fields.find(FIELD)
                .filter(bytes -> bytes.kind() == Value.Kind.BYTES)
                .map(Value::asSource)
                .filter(bytes -> isMoc(bytes.head(SIGNATURE.length())));
    }

    /** Tells whether the first bytes of a file are those of such a model. */
    public static boolean isMoc(byte[] head) {
        return ByteArrays.matches(head, 0, SIGNATURE);
    }
}
