package io.unbundle.export.extract;

import io.unbundle.error.Remedy;
import io.unbundle.serialized.Asset;
import java.util.List;
import java.util.Optional;

/**
 * What came of extracting one object.
 *
 * @param asset the object
 * @param status what happened
 * @param outputs its files, relative to the folder and with forward slashes; none if it was skipped or failed
 * @param message why it was skipped or failed; otherwise a note, which is usually empty
 * @param remedy the setting that the message calls for
 */
public record Outcome(Asset asset, Status status, List<String> outputs, String message, Remedy remedy) {
    /** What can happen to an object. */
    public enum Status {
        /** A file was written. */
        WRITTEN,
        /** Its files were in the folder already, with the right bytes. */
        UNCHANGED,
        /** There is nothing to write, which is no error. */
        SKIPPED,
        /** It could not be read or written, which is among the build's problems too. */
        FAILED,
        /** A file was written in place of an unedited one, whose object is not in this build. */
        REPLACED
    }

    /** Copies the list. */
    public Outcome {
        outputs = List.copyOf(outputs);
    }

    /** Returns its first file, which is nearly always its only one. */
    public Optional<String> output() {
        return outputs.stream().findFirst();
    }

    /** Joins two notes, each of which is empty if there is nothing to say. */
    static String join(String note, String other) {
        return note.isEmpty() || other.isEmpty() ? note + other : note + "; " + other;
    }
}
