package io.unbundle.error;

/** The input needs more than a {@code Limit} allows. */
public final class LimitExceededException extends UnbundleException {
    private static final long serialVersionUID = 1L;

    /** Creates the exception from a cause in words, which starts in lower case and names no file. */
    public LimitExceededException(String reason) {
        super(ProblemKind.OVER_LIMIT, reason, null);
    }

    /** Creates the exception from a cause in words and the failure that revealed it. */
    public LimitExceededException(String reason, Throwable cause) {
        super(ProblemKind.OVER_LIMIT, reason, cause);
    }

    @Override
    UnbundleException copy() {
        return new LimitExceededException(reason(), this);
    }
}
