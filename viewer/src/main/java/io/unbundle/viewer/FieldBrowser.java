package io.unbundle.viewer;

import io.unbundle.analysis.page.PageJson;
import io.unbundle.error.UsageException;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An object's fields, one level at a time. A field's path is its position at each level, as in {@code 3.0.12}. */
record FieldBrowser(Shown shown) {
    private static final int MOST_AT_ONCE = 500;
    private static final int MOST_TEXT = 500;
    private static final int MOST_BYTES = 16;
    private static final int MOST_INLINE = 4;

    void addTo(RouteTable routes) {
        routes.get("fields", routes.decoding(RouteTable.json(this::children)));
        routes.get("string", routes.decoding(RouteTable.json(this::string)));
    }

    PageJson children(Call call) {
        Asset asset = shown.asset(call);
        Value parent = asset.read();
        for (String step : call.text("path").split("\\.", -1)) {
            parent = step.isEmpty() ? parent : parent.get(Call.checkedIndex(step, childCount(parent)));
        }
        int size = childCount(parent);
        int from = call.index("from", size + 1);
        List<PageJson> children = new ArrayList<>();
        for (int i = from; i < Math.min(size, from + MOST_AT_ONCE); i++) {
            children.add(describe(parent.get(i)).and("name", nameOf(parent, i)));
        }
        return PageJson.of("fields", children).and("count", size);
    }

    /** Returns a page of the string at a path such as {@code items[1].name}, and the way to it through the levels. */
    PageJson string(Call call) {
        Value value = shown.asset(call).read();
        List<PageJson> steps = new ArrayList<>();
        for (String rest = call.text("field"); !rest.isEmpty(); ) {
            int position = firstStepOf(rest, value);
            Integer run = childCount(value) > MOST_AT_ONCE ? position - position % MOST_AT_ONCE : null;
            steps.add(PageJson.of("position", position).and("run", run));
            rest = rest.substring(nameOf(value, position).length()).replaceFirst("^\\.", "");
            value = value.get(position);
        }
        if (value.kind() != Value.Kind.STRING) {
            throw new UsageException("that field is no string");
        }
        return new StringPage(value.asString()).of(call).and("steps", steps);
    }

    /** A name may itself hold dots and brackets, so the longest that fits is meant. */
    private static int firstStepOf(String path, Value parent) {
        return IntStream.range(0, childCount(parent))
                .filter(position -> path.startsWith(nameOf(parent, position)))
                .boxed()
                .max(Comparator.comparingInt(
                        position -> nameOf(parent, position).length()))
                .orElseThrow(() -> new UsageException("this object has no such field"));
    }

    private static String nameOf(Value parent, int position) {
        return parent.kind() == Value.Kind.STRUCT ? parent.fieldNames().get(position) : "[" + position + "]";
    }

    private static int childCount(Value value) {
        return value.kind() == Value.Kind.STRUCT || value.kind() == Value.Kind.ARRAY ? value.size() : 0;
    }

    private PageJson describe(Value value) {
        PageJson field = PageJson.of("type", value.type()).and("children", childCount(value));
        if (value.isReference()) {
            if (value.asReference().isNull()) {
                return field.and("children", 0).and("summary", "None");
            }
            return value.resolve()
                    .map(target -> field.and("target", shown.link(target)))
                    .orElseGet(() -> field.and("summary", "not in the build"));
        }
        return switch (value.kind()) {
            case STRING -> {
                String start = new String(value.asSource().head(MOST_TEXT), StandardCharsets.UTF_8);
                // The cut may have split a character.
                yield field.and("text", value.size() > MOST_TEXT ? start.replaceFirst("\uFFFD?\\z", "…") : start);
            }
            case BYTES -> {
                String start =
                        HexFormat.ofDelimiter(" ").formatHex(value.asSource().head(MOST_BYTES));
                String more = value.size() > MOST_BYTES ? " …" : "";
                yield field.and("summary", value.size() + " bytes  " + start + more);
            }
            case ARRAY -> field.and("summary", value.size() + (value.size() == 1 ? " element" : " elements"));
            case STRUCT -> field.and("summary", summaryOf(value));
            default -> field.and("number", plain(value));
        };
    }

    /** A vector or colour is shown whole, and a struct that starts with a name is known by that. */
    private static String summaryOf(Value struct) {
        if (struct.size() <= MOST_INLINE && struct.stream().allMatch(FieldBrowser::isPlain)) {
            return struct.stream().map(FieldBrowser::plain).collect(Collectors.joining(", ", "(", ")"));
        }
        Value first = struct.get(0);
        return first.kind() == Value.Kind.STRING && first.size() <= MOST_AT_ONCE ? first.asString() : "";
    }

    private static boolean isPlain(Value value) {
        return value.kind().compareTo(Value.Kind.STRING) < 0;
    }

    /** JavaScript's numbers cannot hold 64 bits, so all go as text. */
    private static String plain(Value value) {
        return value.toPlain().toString();
    }
}
