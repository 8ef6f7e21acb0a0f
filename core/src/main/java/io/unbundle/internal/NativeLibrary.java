package io.unbundle.internal;

import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;

/**
 * An optional dependency, which unpacks native code into the temporary folder and runs it from there.
 *
 * @param probe the name of one of its classes
 * @param user a class of the module that calls it
 */
public record NativeLibrary(String name, String artifact, String module, String probe, Class<?> user) {
    /** A named module cannot call a library that is on the class path, though it finds its classes. */
    public boolean isPresent() {
        try {
            return user.getModule()
                    .canRead(Class.forName(probe, false, user.getClassLoader()).getModule());
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    public void require() {
        if (!isPresent()) {
            throw new UnsupportedFormatException(name + " needs an optional dependency: add " + artifact
                    + (user.getModule().isNamed() ? ", and require the module " + module : ""));
        }
    }

    public UnbundleException notLoaded(Throwable cause) {
        return new UnsupportedFormatException(
                        "the native code of " + name + " could not be loaded; " + System.getProperty("java.io.tmpdir")
                                + " may be mounted noexec or read-only",
                        cause)
                .with(Remedy.TEMPORARY_FOLDER);
    }
}
