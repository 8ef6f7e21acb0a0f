package io.unbundle.analysis.page;

import io.unbundle.Build;
import io.unbundle.analysis.listing.ListedObject;
import io.unbundle.analysis.listing.Listing;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** Sends objects in columns. The first parts are small, so that something is on the screen at once. */
final class ObjectColumns {
    private static final int FIRST_ROWS = 500;
    private static final int MOST_ROWS = 100_000;
    private static final long MOST_BYTES = 64 << 20;

    private final Build build;
    private final PageIds places;
    private final TextTable texts;
    private final Consumer<PageJson> parts;
    private final List<ListedObject> rows = new ArrayList<>();
    private int rowsToSend = FIRST_ROWS;
    private long bytes;

    ObjectColumns(Build build, PageIds places, TextTable texts, Consumer<PageJson> parts) {
        this.build = build;
        this.places = places;
        this.texts = texts;
        this.parts = parts;
    }

    void send(Listing listing, Predicate<Asset> filter) {
        listing.forEach(filter, this::add);
        flush();
    }

    private void add(ListedObject row) {
        rows.add(row);
        bytes += sizeOf(row);
        if (rows.size() == rowsToSend || bytes > MOST_BYTES) {
            flush();
            rowsToSend = Math.min(MOST_ROWS, 2 * rowsToSend);
        }
    }

    private static long sizeOf(ListedObject row) {
        return row.asset().size() + row.streamSize();
    }

    private void flush() {
        PageJson columns = PageJson.of("bundle", numbers(row -> places.numberOf(build.bundleOf(row.asset()))))
                .and("index", numbers(row -> places.indexOf(row.asset())))
                .and("name", texts(PageData::nameOf))
                .and("type", texts(row -> row.asset().type()))
                .and("path", texts(ListedObject::container))
                .and("script", texts(ListedObject::script))
                .and("details", texts(PageData::detailsOf))
                .and("size", numbers(ObjectColumns::sizeOf));
        parts.accept(PageJson.of("texts", texts.takeNew()).and("objects", columns));
        rows.clear();
        bytes = 0;
    }

    private long[] numbers(ToLongFunction<ListedObject> column) {
        return rows.stream().mapToLong(column).toArray();
    }

    private long[] texts(Function<ListedObject, String> column) {
        return numbers(row -> texts.numberOf(column.apply(row)));
    }
}
