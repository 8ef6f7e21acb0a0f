package io.unbundle.tpk;

import io.unbundle.layout.BuiltInLayouts;
import io.unbundle.model.ClassIds;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.UnityVersion;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Finds the lines of layouts in which Unity's trees differ from ours. Each is printed with the whole gate that Unity's
 * trees give it, so it can be pasted as a new line or over the one that we have.
 */
final class LayoutChanges {
    private final List<UnityVersion> releases;
    private final Map<String, Struct> structs = new LinkedHashMap<>();

    /** A line of a definition. An {@code align} is told from the others by the field before it. */
    private record Line(String text, String field) {}

    /** The positions of the releases in which Unity has something, and of those in which we have it. */
    private record Presence(BitSet unitys, BitSet ours) {
        Presence() {
            this(new BitSet(), new BitSet());
        }

        boolean differs() {
            return !unitys.equals(ours);
        }
    }

    /** The lines that a struct has in any release. */
    private static final class Struct {
        final Presence itself = new Presence();
        final List<Line> order = new ArrayList<>();
        final Map<Line, Presence> lines = new HashMap<>();
        String note = "";
        boolean isClass;

        List<Presence> merge(List<Line> ofOneRelease) {
            for (int i = 0; i < ofOneRelease.size(); i++) {
                if (lines.putIfAbsent(ofOneRelease.get(i), new Presence()) == null) {
                    order.add(i == 0 ? 0 : order.indexOf(ofOneRelease.get(i - 1)) + 1, ofOneRelease.get(i));
                }
            }
            return ofOneRelease.stream().map(lines::get).toList();
        }
    }

    /** Takes the releases in their order. */
    LayoutChanges(List<UnityVersion> releases) {
        this.releases = releases;
    }

    void addClass(int classId, UnityVersion release, TypeNode unitys, Optional<TypeNode> ours) {
        addStruct(ClassIds.name(classId), release, unitys, ours).isClass = true;
    }

    private Struct addStruct(String name, UnityVersion release, TypeNode unitys, Optional<TypeNode> ours) {
        int at = Collections.binarySearch(releases, release);
        Struct struct = structs.computeIfAbsent(name, absent -> new Struct());
        List<Line> theirLines = linesOf(name, unitys, release);
        List<Line> ourLines = ours.map(tree -> linesOf(name, tree, release)).orElse(List.of());
        struct.itself.unitys.set(at);
        ours.ifPresent(tree -> struct.itself.ours.set(at));
        struct.merge(theirLines).forEach(line -> line.unitys.set(at));
        struct.merge(ourLines).forEach(line -> line.ours.set(at));
        if (struct.note.isEmpty()
                && !ourLines.equals(theirLines)
                && !shared(ourLines, theirLines).equals(shared(theirLines, ourLines))) {
            struct.note = unitys.children().stream()
                    .map(TypeNode::name)
                    .collect(Collectors.joining(", ", "  # In " + release + " the order is: ", "\n"));
        }
        for (TypeNode field : unitys.children()) {
            addField(release, field, ours);
        }
        return struct;
    }

    private void addField(UnityVersion release, TypeNode field, Optional<TypeNode> ourOwner) {
        Optional<TypeNode> ours = ourOwner.stream()
                .flatMap(owner -> owner.children().stream())
                .filter(own -> own.name().equals(field.name()) && own.type().equals(field.type()))
                .findFirst();
        if (isCollection(field) || field.isArray() || field.type().equals("pair")) {
            field.children().forEach(part -> addField(release, part, ours));
        } else if (!field.children().isEmpty() && !field.type().matches("string|PPtr<.*")) {
            addStruct(
                    field.type(),
                    release,
                    field,
                    ours.or(() -> BuiltInLayouts.get().struct(field.type(), release)));
        }
    }

    private static List<Line> shared(List<Line> lines, List<Line> others) {
        return lines.stream().filter(others::contains).toList();
    }

    private static List<Line> linesOf(String name, TypeNode struct, UnityVersion release) {
        List<Line> lines = new ArrayList<>();
        if (!struct.type().equals(name)) {
            lines.add(new Line("named " + struct.type(), ""));
        }
        if (struct.version() != 1) {
            lines.add(new Line("revision " + struct.version(), ""));
        }
        for (TypeNode field : struct.children()) {
            lines.add(new Line(typeOf(field, release) + " " + field.name(), field.name()));
            if (field.isAligned()) {
                lines.add(new Line("align", field.name()));
            }
        }
        return lines;
    }

    private static boolean isCollection(TypeNode node) {
        return node.type().matches("vector|staticvector|set|map");
    }

    private static String typeOf(TypeNode node, UnityVersion release) {
        if (isCollection(node)) {
            TypeNode array = node.children().get(0);
            String element = typeOf(array.children().get(1), release);
            return switch (node.type()) {
                case "map" -> element.replaceFirst("pair", "map");
                case "vector" ->
                    array.isAligned() || !release.isAtLeast(2017, 1, 0) ? element + "[]" : "BlobArray<" + element + ">";
                default -> node.type() + "<" + element + ">";
            };
        }
        return switch (node.type()) {
            case "unsigned int" -> "uint";
            case "EntityId" -> node.children().isEmpty() ? "EntityId" + Byte.SIZE * node.byteSize() : node.type();
            case "Array" -> "Array<" + typeOf(node.children().get(1), release) + ">";
            case "pair" ->
                node.children().stream()
                        .map(part -> typeOf(part, release))
                        .collect(Collectors.joining(",", "pair<", ">"));
            default -> node.type();
        };
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        structs.forEach((name, struct) -> {
            String body = bodyOf(struct);
            if (!body.isEmpty()) {
                text.append(headingOf(name, struct)).append(body).append('\n');
            }
        });
        return text.toString();
    }

    private String headingOf(String name, Struct struct) {
        if (!struct.isClass) {
            return name + "\n";
        }
        return struct.itself.differs() ? gated("class " + name, struct.itself.unitys) : "class " + name + "\n";
    }

    private String bodyOf(Struct struct) {
        StringBuilder body = new StringBuilder(struct.note);
        String place = "";
        for (Line line : struct.order) {
            Presence presence = struct.lines.get(line);
            if (!presence.differs()) {
                place = "  # After " + line.text + (line.text.equals("align") ? " of " + line.field : "") + ":\n";
                continue;
            }
            body.append(line.field.isEmpty() ? "" : place);
            place = "";
            if (presence.unitys.isEmpty()) {
                body.append("  # Remove: ").append(line.text).append('\n');
            } else if (presence.unitys.equals(struct.itself.unitys)) {
                body.append("  ").append(line.text).append('\n');
            } else {
                body.append(gated("  " + line.text, presence.unitys));
            }
        }
        return body.toString();
    }

    private String gated(String line, BitSet admitted) {
        List<String> ranges = new ArrayList<>();
        for (int start = admitted.nextSetBit(0);
                start >= 0;
                start = admitted.nextSetBit(admitted.nextClearBit(start))) {
            ranges.add(rangeOf(start, admitted.nextClearBit(start)));
        }
        return "%-39s @%s\n".formatted(line, String.join(" ", ranges));
    }

    private String rangeOf(int start, int end) {
        UnityVersion first = releases.get(start);
        if (end == releases.size()) {
            return first + "..";
        }
        UnityVersion nextSeries = UnityVersion.of(first.major(), first.minor() + 1, 0);
        boolean backport = releases.get(end - 1).compareTo(nextSeries) < 0
                && releases.get(end).compareTo(nextSeries) >= 0;
        return backport ? first + "+" : first + ".." + releases.get(end);
    }
}
