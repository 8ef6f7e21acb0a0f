package io.unbundle.typetree;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A struct's field names, which all differ. A class may repeat a field of its base class. The name then means the last
 * one, as in C#, and those before it are numbered: {@code level#1}, {@code level#2}, {@code level}.
 *
 * <p>Their index and their JSON are each made once, and only for the structs that need them.
 */
final class FieldNames extends AbstractList<String> implements RandomAccess {
    /** A longer name leaves only its number, since a tree stores a name once however many fields have it. */
    private static final int LONGEST_NUMBERED = 128;

    private final String[] stored;
    private final String[] names;
    private volatile @Nullable Map<String, Integer> indexByName;
    private volatile @Nullable SerializedString @Nullable [] encoded;

    FieldNames(List<String> inTree) {
        stored = inTree.toArray(new String[0]);
        Set<String> taken = new HashSet<>(inTree);
        names = taken.size() == stored.length ? stored : numberRepeats(taken);
    }

    List<String> stored() {
        return Collections.unmodifiableList(Arrays.asList(stored));
    }

    private String[] numberRepeats(Set<String> taken) {
        Map<String, Integer> lastIndices = lastIndicesOf(stored);
        Map<String, Integer> counts = new HashMap<>();
        String[] distinct = stored.clone();
        for (int i = 0; i < stored.length; i++) {
            if (lastIndices.getOrDefault(stored[i], i) != i) {
                String stem = stored[i].length() > LONGEST_NUMBERED ? "" : stored[i];
                do {
                    distinct[i] = stem + "#" + counts.merge(stem, 1, Integer::sum);
                } while (!taken.add(distinct[i]));
            }
        }
        return distinct;
    }

    private static Map<String, Integer> lastIndicesOf(String[] names) {
        Map<String, Integer> index = new HashMap<>();
        for (int i = 0; i < names.length; i++) {
            index.put(names[i], i);
        }
        return index;
    }

    @Override
    public String get(int index) {
        return names[index];
    }

    @Override
    public int size() {
        return names.length;
    }

    @Override
    public int indexOf(Object name) {
        Map<String, Integer> index = indexByName;
        if (index == null) {
            index = lastIndicesOf(names);
            indexByName = index;
        }
        return index.getOrDefault(name, -1);
    }

    void write(int index, JsonGenerator json) throws IOException {
        @Nullable SerializedString[] known = encoded;
        SerializedString name = (known != null ? known : encode())[index];
        if (name != null) {
            json.writeFieldName(name);
        } else {
            json.writeFieldName(names[index]);
        }
    }

    /** How any but printable ASCII is escaped is for each generator to say. */
    private @Nullable SerializedString[] encode() {
        @Nullable SerializedString[] all = new SerializedString[names.length];
        for (int i = 0; i < all.length; i++) {
            all[i] = names[i].chars().allMatch(c -> c >= ' ' && c <= '~') ? new SerializedString(names[i]) : null;
        }
        encoded = all;
        return all;
    }
}
