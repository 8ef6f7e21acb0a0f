package io.unbundle.error;

/** The input may be sound, but reading it takes a format, layout or key that is not at hand. */
public final class UnsupportedFormatException extends UnbundleException {
    private static final long serialVersionUID = 1L;

    /** Creates the exception from a cause in words, which starts in lower case and names no file. */
    public UnsupportedFormatException(String reason) {
        super(ProblemKind.UNSUPPORTED, reason, null);
    }

    /** Creates the exception from a cause in words and the failure that revealed it. */
    public UnsupportedFormatException(String reason, Throwable cause) {
        super(ProblemKind.UNSUPPORTED, reason, cause);
    }

    @Override
    UnbundleException copy() {
        return new UnsupportedFormatException(reason(), this);
    }
}
