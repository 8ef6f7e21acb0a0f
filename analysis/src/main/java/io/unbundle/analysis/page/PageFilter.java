package io.unbundle.analysis.page;

import io.unbundle.Select;
import io.unbundle.serialized.Asset;
import java.util.function.Predicate;

/**
 * Which objects a page lists.
 *
 * @param description what the page calls the filter; empty if nobody has said
 */
public record PageFilter(Predicate<Asset> selected, String description) {
    public static final PageFilter NONE = new PageFilter(Select.all(), "");

    boolean narrows() {
        return !selected.equals(Select.all());
    }
}
