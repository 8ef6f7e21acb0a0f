package io.unbundle.testdata;

import io.unbundle.internal.ByteWriter;
import io.unbundle.typetree.UnityVersion;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Writes one platform's segment of a shader's blob: a table, and entries of code and of parameters. */
final class ShaderBlob {
    private final UnityVersion release;
    private final List<byte[]> entries = new ArrayList<>();

    /** What a variant binds: {@code float4} constants that fill {@code $Globals}, and 2D textures from slot 1 on. */
    record Bound(List<String> constants, List<String> textures, List<Integer> channels) {
        boolean isEmpty() {
            return constants.isEmpty() && textures.isEmpty();
        }
    }

    ShaderBlob(UnityVersion release) {
        this.release = release;
    }

    static boolean splitsKeywords(UnityVersion release) {
        return release.isAtLeast(2019, 1, 0) && !release.isAtLeast(2021, 2, 0);
    }

    static boolean hasParameterEntries(UnityVersion release) {
        return release.isAtLeast(2022, 1, 13);
    }

    static boolean hasSegments(UnityVersion release) {
        return release.isAtLeast(2019, 3, 0);
    }

    /** Adds an entry of code, and returns its number. */
    int addCode(int type, List<String> keywords, byte[] code, Bound bound) {
        ByteWriter out = new ByteWriter().i32(version()).i32(type).zeros(release.isAtLeast(5, 5, 0) ? 16 : 12);
        out.i32(keywords.size());
        keywords.forEach(keyword -> string(out, keyword));
        out.zeros(splitsKeywords(release) ? 4 : 0).i32(code.length).bytes(code).align(4);
        // As for OpenGL, the vertex channels are a mask with no list behind it.
        out.i32(bound.channels.stream().mapToInt(channel -> 1 << channel).sum()).zeros(4);
        entries.add((hasParameterEntries(release) ? out : parameters(out, bound)).toByteArray());
        return entries.size() - 1;
    }

    void addParameters(Bound bound) {
        entries.add(parameters(new ByteWriter().i32(version()), bound).toByteArray());
    }

    byte[] toSegment() {
        boolean segmented = hasSegments(release);
        ByteWriter rows = new ByteWriter().i32(entries.size());
        int offset = 4 + entries.size() * (segmented ? 12 : 8);
        for (byte[] entry : entries) {
            rows.i32(offset).i32(entry.length).zeros(segmented ? 4 : 0);
            offset += entry.length;
        }
        entries.forEach(rows::bytes);
        return rows.toByteArray();
    }

    private ByteWriter parameters(ByteWriter out, Bound bound) {
        if (release.isAtLeast(6000, 6, 0)) {
            return parametersByKind(out, bound);
        }
        if (bound.isEmpty()) {
            return out.zeros(8);
        }
        string(out.i32(1), "$Globals").i32(16 * bound.constants.size()).i32(bound.constants.size());
        for (int i = 0; i < bound.constants.size(); i++) {
            string(out, bound.constants.get(i)).i32(0).i32(1).i32(4).i32(0);
            out.i32(release.isAtLeast(5, 4, 0) ? 0 : 1).i32(16 * i);
        }
        out.zeros(release.isAtLeast(2017, 3, 0) ? 4 : 0).i32(1 + bound.textures.size());
        string(out, "$Globals").i32(1).i32(0).i32(0);
        for (int slot = 1; slot <= bound.textures.size(); slot++) {
            string(out, bound.textures.get(slot - 1)).i32(0).i32(slot);
            if (release.isAtLeast(2018, 2, 0)) {
                out.i32(slot).i32(2 << 1);
            } else {
                out.i32(slot << 8 | 2).zeros(release.isAtLeast(2017, 3, 0) ? 4 : 0);
            }
        }
        return out;
    }

    private static ByteWriter parametersByKind(ByteWriter out, Bound bound) {
        if (bound.isEmpty()) {
            return out.zeros(24);
        }
        string(out.i32(1), "$Globals").i32(16 * bound.constants.size()).i32(bound.constants.size());
        for (int i = 0; i < bound.constants.size(); i++) {
            string(out, bound.constants.get(i)).i32(4).i32(0).i32(16 * i);
        }
        out.zeros(8).i32(bound.textures.size());
        for (int slot = 1; slot <= bound.textures.size(); slot++) {
            string(out, bound.textures.get(slot - 1))
                    .i32(0)
                    .i32(slot)
                    .i32(0)
                    .i32(slot)
                    .i32(2 << 1);
        }
        return string(out.i32(0).i32(1), "$Globals").zeros(16);
    }

    private int version() {
        int[][] versions = {
            {6000, 6, 202605290},
            {2021, 2, 202012090},
            {2019, 1, 201806140},
            {2018, 2, 201802150},
            {2017, 3, 201708220},
            {5, 5, 201609010},
            {5, 4, 201510240}
        };
        for (int[] from : versions) {
            if (release.isAtLeast(from[0], from[1], 0)) {
                return from[2];
            }
        }
        return 201509030;
    }

    private static ByteWriter string(ByteWriter out, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return out.i32(bytes.length).bytes(bytes).align(4);
    }
}
