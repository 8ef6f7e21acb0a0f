package io.unbundle.error;

/** The input is Unity data, but it is damaged, cut short or lacks a part. */
public final class CorruptDataException extends UnbundleException {
    private static final long serialVersionUID = 1L;

    /** Creates the exception from a cause in words, which starts in lower case and names no file. */
    public CorruptDataException(String reason) {
        super(ProblemKind.DAMAGED, reason, null);
    }

    /** Creates the exception from a cause in words and the failure that revealed it. */
    public CorruptDataException(String reason, Throwable cause) {
        super(ProblemKind.DAMAGED, reason, cause);
    }

    @Override
    UnbundleException copy() {
        return new CorruptDataException(reason(), this);
    }
}
