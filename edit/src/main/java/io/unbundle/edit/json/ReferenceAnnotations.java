package io.unbundle.edit.json;

import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Takes out of parsed JSON what extraction adds to each reference to describe its target. */
record ReferenceAnnotations(Asset owner, Consumer<String> notes) {
    private static final Set<String> NAMES = Set.of("file", "missing", "type", "name", "gameObject", "container");

    void strip(Object data) {
        if (data instanceof Map<?, ?> struct) {
            if (struct.get("m_FileID") instanceof BigDecimal file && struct.get("m_PathID") instanceof BigDecimal id) {
                if (struct.get("name") instanceof String name) {
                    long pathId = id.precision() - id.scale() > 20 || id.scale() > 20 ? 0 : id.longValue();
                    compare(new Reference((int) file.doubleValue(), pathId), name);
                }
                struct.keySet().removeAll(NAMES);
            }
            struct.values().forEach(this::strip);
        } else if (data instanceof List<?> list) {
            list.forEach(this::strip);
        } else if (data instanceof Map.Entry<?, ?> field) {
            strip(field.getValue());
        }
    }

    /** Whoever changes only the name means another object, and would not get it. */
    private void compare(Reference reference, String name) {
        owner.resolve(reference)
                .filter(target -> !target.name().equals(name))
                .ifPresent(target -> notes.accept(owner + ": a reference says \"" + name + "\" and leads to \""
                        + target.name() + "\"; only m_FileID and m_PathID count"));
    }
}
