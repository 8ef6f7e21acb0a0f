package io.unbundle.analysis.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * An import setting that costs more than it need.
 *
 * @param extent the figure that {@link ImportRule#largerThan} goes by
 * @param fault what is wrong
 * @param fix what to do, as the subject of "saves"
 * @param memorySaved the bytes of memory that the fix saves
 * @param downloadSaved an estimate of the bytes on disk that it saves
 * @param otherGain what it saves where that is no number of bytes
 */
record Mistake(
        Rule rule, double extent, String fault, String fix, long memorySaved, long downloadSaved, String otherGain) {
    String message() {
        List<String> gains = new ArrayList<>();
        if (memorySaved > 0) {
            gains.add(String.format(Locale.ROOT, "%,d bytes of memory", memorySaved));
        }
        if (downloadSaved > 0) {
            gains.add(String.format(Locale.ROOT, "about %,d bytes of download", downloadSaved));
        }
        return fault + "; " + fix + " saves " + (gains.isEmpty() ? otherGain : String.join(" and ", gains));
    }
}
