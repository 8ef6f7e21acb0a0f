package io.unbundle.edit.draft;

import io.unbundle.error.UsageException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.Splice;
import io.unbundle.io.ByteSource;
import io.unbundle.typetree.StreamRange;
import io.unbundle.typetree.Value;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** The changes to a stream entry of a bundle. No other object's data moves. */
final class StreamDraft {
    private static final int ALIGNMENT = 16;

    private final ByteSource original;
    private final NavigableMap<Long, ByteSource> pieces = new TreeMap<>();
    private long size;

    StreamDraft(ByteSource original) {
        this.original = original;
        size = original.size();
    }

    /** Returns an object's fields with another range for its streamed data. */
    static Value withRange(Value value, UnaryOperator<StreamRange> move) {
        String field = streamFieldOf(value);
        StreamRange old = StreamRange.of(value.get(field));
        if (old.path().isEmpty()) {
            throw new UsageException("it has no streamed data; set the field that holds its data");
        }
        StreamRange range = move.apply(old);
        return value.with(
                field,
                value.get(field).has("path")
                        ? Map.of("path", range.path(), "offset", range.offset(), "size", range.size())
                        : Map.of("m_Source", range.path(), "m_Offset", range.offset(), "m_Size", range.size()));
    }

    private static String streamFieldOf(Value value) {
        return value.fieldNames().stream()
                .filter(name -> Set.of("StreamingInfo", "StreamedResource")
                        .contains(value.get(name).type()))
                .findFirst()
                .orElseThrow(() -> new UsageException("its class has no streamed data"));
    }

    /** Adds data at the end, and returns its offset. */
    long append(ByteSource data) {
        return put(ByteArrays.alignUp(size, ALIGNMENT), data);
    }

    /** Clears a range that nothing else uses, puts data there if it fits or else at the end, and returns its offset. */
    long replace(StreamRange old, ByteSource data) {
        if (old.offset() < 0 || old.size() <= 0 || old.offset() > size - old.size()) {
            return append(data);
        }
        boolean fits = data.size() <= old.size() || old.offset() + old.size() == size;
        Splice piece = fits ? new Splice(data).add(data) : new Splice(data);
        put(old.offset(), piece.zeros(Math.max(0, old.size() - piece.size())).toSource());
        return fits ? old.offset() : append(data);
    }

    private long put(long offset, ByteSource data) {
        pieces.put(offset, data);
        size = Math.max(size, offset + data.size());
        return offset;
    }

    ByteSource toSource() {
        Splice stream = new Splice(original);
        for (Map.Entry<Long, ByteSource> piece : pieces.entrySet()) {
            fill(stream, piece.getKey()).add(piece.getValue());
        }
        return fill(stream, size).toSource();
    }

    private Splice fill(Splice stream, long end) {
        long kept = Math.min(end, original.size()) - stream.size();
        return (kept > 0 ? stream.keep(stream.size(), kept) : stream).zeros(end - stream.size());
    }
}
