package io.unbundle.edit.json;

import io.unbundle.edit.draft.Draft;
import io.unbundle.edit.draft.ValueMerger;
import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;
import io.unbundle.export.json.RowChecksums;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * The changes that one JSON file asks for. A value has all fields of its object, so one that was made from an older
 * state would undo whatever happened since. That is refused unless the edit is forced.
 */
final class JsonChanges {
    /** Each build numbers scripts and game objects anew, and a component with another's breaks its scene. */
    private static final List<String> ANCHORS = List.of("m_Script", "m_GameObject");

    /** A row's checksum has a half for its object's bytes, and one for its file's externals. */
    private static final Pattern CHECKSUM = Pattern.compile("[0-9a-f]{16}");

    private static final int HALF = 8;

    private final Function<Asset, Draft> drafts;
    private final Consumer<String> notes;
    private final RowChecksums sums = new RowChecksums();
    private final Set<Asset> seen = new HashSet<>();
    private final Map<Asset, Value> changed = new LinkedHashMap<>();

    /** The objects that have changed since the dump, and whose rows nobody edited. */
    private final Map<Asset, Value> outdated = new LinkedHashMap<>();

    private boolean hasEditedRow;

    JsonChanges(Function<Asset, Draft> drafts, Consumer<String> notes) {
        this.drafts = drafts;
        this.notes = notes;
    }

    /** Takes the value of a row that says which bytes it came from. */
    void takeDumped(Asset asset, Object data, String digits) {
        if (!CHECKSUM.matcher(digits).matches()) {
            throw new UsageException("the row's checksum is not the text that dump wrote; leave it as it was");
        }
        Value old = currentOf(asset);
        boolean isCurrent = digits.regionMatches(0, sums.of(asset, old), 0, HALF);
        Value merged = merge(asset, old, data, isCurrent, "dump");
        boolean isEdited = !digits.regionMatches(0, sums.of(asset, merged), 0, HALF);
        hasEditedRow |= isEdited;
        if (ValueMerger.hasSameBytes(old, merged)) {
            return;
        }
        if (!isEdited) {
            outdated.put(asset, merged);
            return;
        }
        if (!isForced(asset)) {
            if (!isCurrent) {
                throw changedSince(asset, "dump");
            }
            if (!leadsToSameFiles(asset, old, digits) || !leadsToSameFiles(asset, merged, digits)) {
                throw new UsageException(
                        asset + ": its file's table of externals has changed since the"
                                + " dump, so an m_FileID may mean another file; dump it again and redo the edit",
                        Remedy.FORCE);
            }
        }
        put(asset, old, merged);
    }

    /** Tells whether the references of a value lead to the files that they led to when a row was dumped. */
    private boolean leadsToSameFiles(Asset asset, Value value, String digits) {
        if (digits.regionMatches(HALF, sums.of(asset, value), HALF, HALF)) {
            return true;
        }
        List<Integer> fileIds = new ArrayList<>();
        value.forEachReference((path, reference) -> fileIds.add(reference.fileId()));
        return fileIds.stream().allMatch(fileId -> fileId == 0);
    }

    /**
     * Takes the fields that an extraction wrote.
     *
     * @param isAsExtracted whether the build's object is as it was then
     */
    void takeExtracted(Asset asset, Object data, boolean isAsExtracted) {
        Value old = currentOf(asset);
        boolean isCurrent = isAsExtracted && ValueMerger.hasSameBytes(old, asset.read());
        Value merged = merge(asset, old, data, isCurrent, "extract");
        if (!ValueMerger.hasSameBytes(old, merged)) {
            if (!isCurrent && !isForced(asset)) {
                throw changedSince(asset, "extract");
            }
            put(asset, old, merged);
        }
    }

    /** Takes a value that may have come from any build. */
    void takeUnverified(Asset asset, Object data) {
        Value old = currentOf(asset);
        Value merged = merge(asset, old, data);
        if (!ValueMerger.hasSameBytes(old, merged)) {
            put(asset, old, merged);
            if (!isForced(asset)) {
                ANCHORS.forEach(field -> checkAnchor(asset, field, old, merged));
            }
        }
    }

    /** Makes the changes, and returns their objects. */
    List<Asset> commit(Path file) {
        if (seen.isEmpty()) {
            throw new UsageException(file + ": it holds no row with a value, as dump --json prints them");
        }
        if (!outdated.isEmpty()) {
            settleOutdated(file);
        }
        changed.forEach((asset, value) -> drafts.apply(asset).replaceBytes(asset, value.encoded()));
        return List.copyOf(changed.keySet());
    }

    /** A row that nobody edited asks for nothing, unless all are so: whoever applies those means to go back to them. */
    private void settleOutdated(Path file) {
        Asset first = outdated.keySet().iterator().next();
        if (!hasEditedRow && !isForced(first)) {
            throw new UsageException(
                    file + ": no row was edited, and " + first
                            + " has changed since the dump, so the dumped values would undo that",
                    Remedy.FORCE);
        }
        if (!hasEditedRow) {
            changed.putAll(outdated);
        }
        notes.accept(file + ": objects that have changed since the dump, and whose rows were not edited, "
                + (hasEditedRow ? "stay as they are: " : "get their old values back: ") + outdated.size()
                + ", such as " + first);
    }

    private Value currentOf(Asset asset) {
        if (!seen.add(asset)) {
            throw new UsageException("this is the second row for " + asset);
        }
        return drafts.apply(asset).read(asset);
    }

    private boolean isForced(Asset asset) {
        return drafts.apply(asset).isForced();
    }

    /** Where an object has changed, that is why a value no longer fits it. */
    private Value merge(Asset asset, Value old, Object data, boolean isCurrent, String command) {
        try {
            return merge(asset, old, data);
        } catch (UsageException e) {
            throw isCurrent || isForced(asset) ? e : changedSince(asset, command);
        }
    }

    private Value merge(Asset asset, Value old, Object data) {
        new ReferenceAnnotations(asset, notes).strip(data);
        return Draft.naming(asset, () -> ValueMerger.restore(old, old.with("", data)));
    }

    private void put(Asset asset, Value old, Value merged) {
        Draft.naming(asset, () -> RoundingCheck.check(asset, old, merged));
        changed.put(asset, merged);
    }

    private static UsageException changedSince(Asset asset, String command) {
        return new UsageException(
                asset + " has changed since you ran " + command
                        + ", and these values would undo that; run it again and redo the edit, unless the change was"
                        + " your own earlier edit",
                Remedy.FORCE);
    }

    private static void checkAnchor(Asset asset, String field, Value old, Value merged) {
        if (old.find(field).filter(Value::isReference).isPresent()) {
            Reference now = old.get(field).asReference();
            Reference given = merged.get(field).asReference();
            if (!now.equals(given)) {
                throw new UsageException(
                        asset + ": " + field + " is " + textOf(now) + " and the JSON has "
                                + textOf(given)
                                + ", so that may be from another build; dump the object again and redo the"
                                + " edit. If you mean it, set the field directly",
                        Remedy.FORCE);
            }
        }
    }

    private static String textOf(Reference reference) {
        return "[" + reference.fileId() + "," + reference.pathId() + "]";
    }
}
