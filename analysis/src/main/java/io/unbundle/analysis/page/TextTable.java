package io.unbundle.analysis.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the texts of objects, so that each is sent and searched once. Text 0 is the empty one. */
final class TextTable {
    private final Map<String, Integer> numbers = new HashMap<>(Map.of("", 0));
    private List<String> unsent = new ArrayList<>();

    int numberOf(String text) {
        return numbers.computeIfAbsent(text, added -> {
            unsent.add(added);
            return numbers.size();
        });
    }

    /** Returns the texts that are new since the last call. */
    List<String> takeNew() {
        List<String> taken = unsent;
        unsent = new ArrayList<>();
        return taken;
    }
}
