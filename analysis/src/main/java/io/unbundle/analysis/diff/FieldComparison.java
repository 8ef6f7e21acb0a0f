package io.unbundle.analysis.diff;

import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.stream.Stream;

/** Names the fields in which two versions of an object differ, with the values of those that are scalars. */
final class FieldComparison {
    /** A field that differs in more parts is named as a whole. */
    private static final int MOST_PARTS = 8;

    /** A longer text is a document, and a diff would hold all of them twice. */
    private static final int LONGEST_TEXT = 1024;

    private final LinkComparison links;
    private final Map<Reference, Integer> oldLinks;
    private final Map<Reference, Integer> newLinks;
    private final Set<String> ignored;
    private final List<Difference> differing = new ArrayList<>();

    record Difference(String field, Optional<ValueChange> values) {
        Difference(String field) {
            this(field, Optional.empty());
        }
    }

    private FieldComparison(Value before, Value after, LinkComparison links, Set<String> ignored) {
        this.links = links;
        this.ignored = ignored;
        oldLinks = byReference(before, links.oldLinks);
        newLinks = byReference(after, links.newLinks);
    }

    static List<Difference> of(Value before, Value after, LinkComparison links, Set<String> ignored) {
        FieldComparison comparison = new FieldComparison(before, after, links, ignored);
        comparison.compareFields(before, after, "");
        return List.copyOf(comparison.differing);
    }

    private static Map<Reference, Integer> byReference(Value object, int[] links) {
        PrimitiveIterator.OfInt inOrder = Arrays.stream(links).iterator();
        Map<Reference, Integer> found = new HashMap<>();
        object.forEachReference((path, reference) -> {
            if (inOrder.hasNext()) {
                found.put(reference, inOrder.nextInt());
            }
        });
        return found;
    }

    private void compare(Value before, Value after, String path) {
        if (isStream(before)) {
            return;
        }
        int start = differing.size();
        boolean same;
        if (before.kind() != after.kind() || before.isReference() != after.isReference()) {
            same = false;
        } else if (before.isReference()) {
            same = sameReference(before.asReference(), after.asReference());
        } else if (before.kind() == Value.Kind.STRUCT) {
            compareFields(before, after, path + ".");
            same = true;
        } else if (before.kind() == Value.Kind.ARRAY) {
            same = before.size() == after.size();
            for (int i = 0; same && i < before.size() && differing.size() - start <= MOST_PARTS; i++) {
                compare(before.get(i), after.get(i), path + "[" + i + "]");
            }
        } else {
            same = sameLeaf(before, after);
        }
        if (!same || differing.size() - start > MOST_PARTS) {
            differing.subList(start, differing.size()).clear();
            Optional<ValueChange> values = isScalar(before) && isScalar(after)
                    ? Optional.of(new ValueChange(path, before.toPlain(), after.toPlain()))
                    : Optional.empty();
            differing.add(new Difference(path, values));
        }
    }

    private void compareFields(Value before, Value after, String prefix) {
        boolean sameLayout = before.fieldNames().equals(after.fieldNames());
        List<String> names = sameLayout
                ? after.fieldNames()
                : Stream.concat(after.fieldNames().stream(), before.fieldNames().stream())
                        .distinct()
                        .toList();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            if (prefix.isEmpty() && ignored.contains(name)) {
                continue;
            }
            if (sameLayout) {
                compare(before.get(i), after.get(i), prefix + name);
            } else if (before.has(name) && after.has(name)) {
                compare(before.get(name), after.get(name), prefix + name);
            } else {
                differing.add(new Difference(prefix + name));
            }
        }
    }

    private boolean sameReference(Reference before, Reference after) {
        Integer old = oldLinks.get(before);
        Integer fresh = newLinks.get(after);
        return (old != null && fresh != null) ? links.isSame(old, fresh) : (before.isNull() && after.isNull());
    }

    private static boolean isScalar(Value value) {
        return switch (value.kind()) {
            case STRUCT, ARRAY, BYTES -> false;
            case STRING -> value.size() <= LONGEST_TEXT && value.isText();
            default -> true;
        };
    }

    /** Boxed floats are equal by their bits, so NaN equals itself and the two zeros differ. */
    private static boolean sameLeaf(Value before, Value after) {
        return Objects.deepEquals(before.toPlain(), after.toPlain());
    }

    /** Where streamed bytes lie is no content, and the bytes themselves are compared by their hash. */
    private static boolean isStream(Value value) {
        return (value.type().equals("StreamingInfo") && value.has("path"))
                || (value.type().equals("StreamedResource") && value.has("m_Source"));
    }
}
