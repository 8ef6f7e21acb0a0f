package io.unbundle.internal;

/** Words the failure of a library that unpacks native code into the temporary folder and runs it from there. */
public final class NativeCode {
    private NativeCode() {}

    public static String notLoaded(String library) {
        return "the native code of " + library + " could not be loaded; if " + System.getProperty("java.io.tmpdir")
                + " is mounted noexec or cannot be written, give Java another temporary folder (-Djava.io.tmpdir)";
    }
}
