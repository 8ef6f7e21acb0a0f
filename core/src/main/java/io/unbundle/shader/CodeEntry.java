package io.unbundle.shader;

import io.unbundle.internal.ByteReader;
import java.util.ArrayList;
import java.util.List;

/** An entry of a shader's blob that holds code: statistics, keywords, the code, and then its bindings. */
final class CodeEntry {
    private static final int FOUR_STATISTICS_FROM = 201608170;
    private static final int LOCAL_KEYWORDS_ONLY_IN = 201806140;
    private static final int OLDEST_VERSION = 201500000;

    /** From the start of the entry. */
    final int codeOffset;

    final int codeSize;

    private final ByteReader in;
    private final int version;

    CodeEntry(ByteReader in) {
        this.in = in;
        version = versionOf(in);
        for (int list = skipToKeywords(); list > 0; list--) {
            for (int left = in.count(4, "keywords"); left > 0; left--) {
                in.skip(in.u32()).align(4);
            }
        }
        codeSize = in.count(1, "bytes of code");
        codeOffset = in.position();
    }

    /** Reads the number that opens an entry of any kind. */
    static int versionOf(ByteReader entry) {
        int version = entry.i32();
        if (version < OLDEST_VERSION) {
            throw entry.corrupt("has the impossible version " + version);
        }
        return version;
    }

    static String string(ByteReader in) {
        String text = in.text(in.u32());
        in.align(4);
        return text;
    }

    byte[] code() {
        return in.seek(codeOffset).bytes(codeSize);
    }

    List<String> keywords() {
        List<String> keywords = new ArrayList<>();
        for (int list = skipToKeywords(); list > 0; list--) {
            for (int left = in.i32(); left > 0; left--) {
                keywords.add(string(in));
            }
        }
        return List.copyOf(keywords);
    }

    /** Reads a bit for each channel of a mesh that the code takes. */
    int vertexChannels() {
        return in.seek(codeOffset).skip(codeSize).align(4).i32();
    }

    /** Reads the parameters that follow the code and its vertex channels, up to Unity 2021.3.9. */
    ParameterCollector parameters(ShaderPlatform platform) {
        skipToParameters();
        return new ParameterEntry(in, version, new ParameterCollector(platform)).read();
    }

    long parametersHash() {
        skipToParameters();
        byte[] stored = in.bytes(in.remaining());
        return CodeDigests.hashOf(stored, 0, stored.length) ^ version;
    }

    private void skipToParameters() {
        in.seek(codeOffset).skip(codeSize).align(4).skip(4);
        in.skip(8L * in.count(8, "vertex channels"));
    }

    /** Moves past the version, program type and statistics, and returns how many keyword lists follow. */
    private int skipToKeywords() {
        in.seek(8).skip(version >= FOUR_STATISTICS_FROM ? 16 : 12);
        return version == LOCAL_KEYWORDS_ONLY_IN ? 2 : 1;
    }
}
