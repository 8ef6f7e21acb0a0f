package io.unbundle.script.il2cpp;

import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.script.il2cpp.RowTable.Column;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The string literals in {@code global-metadata.dat}: those of all the game's assemblies, as UTF-8. */
public final class MetadataLiterals {
    private static final int RANGES = 0;
    private static final int TEXT = 1;
    private static final Column FIRST = new Column(0, 4);
    private static final Column SECOND = FIRST.next(0, 4);

    private MetadataLiterals() {}

    public static List<String> read(ByteSource source, Limits limits) {
        MetadataFile file = new MetadataFile(source, limits);
        boolean hasLengths = MetadataFormat.of(file.version).storesLiteralLengths();
        RowTable ranges = file.rows(RANGES, "string literals", hasLengths ? 8 : 4);
        byte[] text = file.section(TEXT, "string literals");
        List<String> literals = new ArrayList<>();
        long total = 0;
        // Without lengths, the last row is only the end of the one before it.
        for (int row = 0; row < ranges.count() - (hasLengths ? 0 : 1); row++) {
            int start = ranges.get(row, hasLengths ? SECOND : FIRST);
            int length = hasLengths ? ranges.get(row, FIRST) : ranges.get(row + 1, FIRST) - start;
            total += length;
            if (start < 0 || length < 0 || length > text.length - start || total > text.length) {
                throw RowTable.corrupt(
                        "has string literals that overlap or lie outside their table; it may be encrypted");
            }
            if (length > 0) {
                literals.add(new String(text, start, length, StandardCharsets.UTF_8));
            }
        }
        return literals;
    }
}
