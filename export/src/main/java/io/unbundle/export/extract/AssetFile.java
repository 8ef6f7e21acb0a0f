package io.unbundle.export.extract;

import java.io.IOException;
import java.io.OutputStream;

/** A file that an object becomes. The work of making it is done when it is written, so its build must still be open. */
public interface AssetFile {
    /** Returns the extension without a dot, such as {@code png}. It has only ASCII letters and digits. */
    String extension();

    /** Returns what tells it from the object's other files, such as {@code face2}. It is empty for the usual file. */
    String part();

    /**
     * Writes the file and leaves the stream open. After a failure, what was written is incomplete.
     *
     * @return what is left out because the build lacks it, such as a mesh of a prefab; usually empty
     * @throws io.unbundle.error.UnbundleException if the object turns out to be damaged or not supported
     */
    String writeTo(OutputStream out) throws IOException;
}
