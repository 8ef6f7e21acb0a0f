package io.unbundle.layout;

import java.util.ArrayList;
import java.util.List;

/** A type as a layout writes it, such as {@code map<string,int[]>}. {@code T[]} is short for {@code vector<T>}. */
record LayoutType(String name, List<LayoutType> arguments) {
    private static final String PARAMETER = "T";

    static LayoutType parse(String text) {
        if (text.endsWith("[]")) {
            return new LayoutType("vector", List.of(parse(text.substring(0, text.length() - 2))));
        }
        int open = text.indexOf('<');
        // A reference's target is a part of its name, and needs no definition.
        if (open < 0 || !text.endsWith(">") || text.startsWith("PPtr<")) {
            return new LayoutType(text, List.of());
        }
        List<LayoutType> arguments = new ArrayList<>();
        int depth = 0;
        int start = open + 1;
        for (int at = start; at < text.length(); at++) {
            char c = text.charAt(at);
            if (depth == 0 && (c == ',' || c == '>')) {
                arguments.add(parse(text.substring(start, at)));
                start = at + 1;
            } else if (c == '<' || c == '>') {
                depth += c == '<' ? 1 : -1;
            }
        }
        return new LayoutType(text.substring(0, open), arguments);
    }

    /** Returns this type as it stands inside a use of its struct, such as {@code Keyframe<float>}: with T filled in. */
    LayoutType within(LayoutType owner) {
        if (owner.arguments.isEmpty()) {
            return this;
        }
        LayoutType head = name.equals(PARAMETER) ? owner.arguments.get(0) : new LayoutType(name, List.of());
        List<LayoutType> filled = new ArrayList<>(head.arguments);
        for (LayoutType argument : arguments) {
            filled.add(argument.within(owner));
        }
        return new LayoutType(head.name, filled);
    }

    @Override
    public String toString() {
        return arguments.isEmpty() ? name : name + arguments;
    }
}
