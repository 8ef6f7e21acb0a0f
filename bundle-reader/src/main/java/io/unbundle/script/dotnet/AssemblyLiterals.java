package io.unbundle.script.dotnet;

import io.unbundle.internal.ByteReader;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The string literals of an assembly, which its {@code #US} heap holds as UTF-16 (ECMA-335 II.24.2.4). */
public final class AssemblyLiterals {
    private AssemblyLiterals() {}

    public static List<String> read(ByteSource assembly, Limits limits) {
        byte[] heap = MetadataStreams.of(assembly).literals().readAll(limits);
        List<String> literals = new ArrayList<>();
        for (ByteReader in = new ByteReader(heap, "the table of string literals"); in.remaining() > 0; ) {
            int size = Compressed.unsigned(in);
            int start = in.position();
            in.skip(size);
            // An entry ends with one byte that says whether all of it is plain ASCII.
            if (size > 1) {
                literals.add(new String(heap, start, size & ~1, StandardCharsets.UTF_16LE));
            }
        }
        return literals;
    }
}
