package io.unbundle.edit.content;

import io.unbundle.edit.draft.Draft;
import io.unbundle.serialized.Asset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Tells which file of an import first changed each object, in whichever bundle. An edit lists its changes in order, so
 * it is enough to note how long that list is after each file.
 */
final class ChangeAttribution {
    private final Function<Asset, Draft> drafts;
    private final Set<Draft> inUse = new LinkedHashSet<>();
    private final Map<Draft, List<Mark>> marks = new LinkedHashMap<>();

    private record Mark(int changes, Path file) {}

    ChangeAttribution(Function<Asset, Draft> drafts) {
        this.drafts = drafts;
    }

    /** Returns the edit of an object's bundle, for the file at hand. */
    Draft draftOf(Asset asset) {
        Draft draft = drafts.apply(asset);
        inUse.add(draft);
        return draft;
    }

    /** Puts all changes since the last call down to a file. */
    void finish(Path file) {
        for (Draft draft : inUse) {
            marks.computeIfAbsent(draft, absent -> new ArrayList<>())
                    .add(new Mark(draft.changes().size(), file));
        }
        inUse.clear();
    }

    Map<Asset, Path> inputs() {
        Map<Asset, Path> inputs = new LinkedHashMap<>();
        marks.forEach((draft, ends) -> {
            Iterator<Asset> changes = draft.changes().iterator();
            int done = 0;
            for (Mark end : ends) {
                for (; done < end.changes; done++) {
                    inputs.putIfAbsent(changes.next(), end.file);
                }
            }
        });
        return inputs;
    }
}
