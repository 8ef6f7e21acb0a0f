package io.unbundle.export.audio;

import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.output.AtomicFile.Content;
import io.unbundle.internal.Attempt;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** A clip as a file that is ready to be written. It holds no samples, and threads may share it. */
public final class Sound {
    private final String extension;
    private final String note;
    private final Remedy remedy;
    private final String location;
    private final Content content;

    private Sound(String extension, String note, Remedy remedy, String location, Content content) {
        this.extension = extension;
        this.note = note;
        this.remedy = remedy;
        this.location = location;
        this.content = content;
    }

    static Sound playable(String extension, Content content) {
        return new Sound(extension, "", Remedy.NONE, "", content);
    }

    static Sound unconverted(String extension, Content content, String reason, Remedy remedy) {
        return new Sound(extension, reason + ", so it is kept as ." + extension, remedy, "", content);
    }

    /** Returns this sound with the place that its errors name. */
    Sound at(String place) {
        return new Sound(extension, note, remedy, place, content);
    }

    /** Returns the file's extension without a dot, such as {@code ogg}. */
    public String extension() {
        return extension;
    }

    /** Says why the file holds the clip's stored bytes, which ordinary players cannot open. It is empty if they can. */
    public Optional<String> note() {
        return note.isEmpty() ? Optional.empty() : Optional.of(note);
    }

    /** Returns the setting that would make it playable, if its {@link #note} calls for one. */
    public Remedy remedy() {
        return remedy;
    }

    /**
     * Writes the file, with memory that does not grow with its length, and leaves the stream open. The clip's build must
     * still be open.
     *
     * @throws UnbundleException if the samples turn out to be damaged; what was written by then is incomplete
     */
    public void writeTo(OutputStream out) throws IOException {
        Attempt.run(location, () -> content.writeTo(out));
    }
}
