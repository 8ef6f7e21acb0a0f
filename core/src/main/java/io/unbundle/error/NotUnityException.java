package io.unbundle.error;

/** The input is not something that Unity built. */
public final class NotUnityException extends UnbundleException {
    private static final long serialVersionUID = 1L;

    /** Creates the exception from a cause in words, which starts in lower case and names no file. */
    public NotUnityException(String reason) {
        super(ProblemKind.NOT_UNITY, reason, null);
    }

    /** Creates the exception from a cause in words and the failure that revealed it. */
    public NotUnityException(String reason, Throwable cause) {
        super(ProblemKind.NOT_UNITY, reason, cause);
    }

    @Override
    UnbundleException copy() {
        return new NotUnityException(reason(), this);
    }
}
