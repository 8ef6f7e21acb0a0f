package io.unbundle.model;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The names from an Animator down to a game object. Its hash costs one name, and its text is made only on demand. */
record BonePath(@Nullable BonePath parent, String name, long crc32) {
    static final BonePath EMPTY = new BonePath(null, "", 0);

    BonePath to(GameObject child) {
        long prefix = parent == null ? 0 : NameHash.append(crc32, (byte) '/');
        byte[] stored = child.value().get("m_Name").asBytes();
        return new BonePath(this, child.name(), NameHash.append(prefix, stored));
    }

    @Override
    public String toString() {
        Deque<String> names = new ArrayDeque<>();
        for (BonePath step = this; step.parent != null; step = step.parent) {
            names.push(step.name);
        }
        return String.join("/", names);
    }
}
