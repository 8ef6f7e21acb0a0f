package io.unbundle.analysis.variants;

import io.unbundle.serialized.Asset;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * Variants of a shader that no material or collection asks for. The two kinds are two views of the same variants, so
 * their figures do not add up.
 *
 * @param shader the shader
 * @param shaderName its name
 * @param kind what the variants have in common
 * @param keywords the one keyword, or the whole set without the engine's keywords, sorted
 * @param variants their number
 * @param savedBytes the bytes of code that only they use
 * @param shaderIsUsed whether any material or collection uses the shader; if none does, a script probably does
 */
public record StrippingCandidate(
        Asset shader,
        String shaderName,
        Kind kind,
        List<String> keywords,
        int variants,
        long savedBytes,
        boolean shaderIsUsed) {

    static final Comparator<StrippingCandidate> LARGEST_FIRST = Comparator.comparing(StrippingCandidate::kind)
            .thenComparingLong(candidate -> -candidate.savedBytes)
            .thenComparingInt(candidate -> -candidate.variants)
            .thenComparing(StrippingCandidate::shaderName)
            .thenComparing(candidate -> String.join(" ", candidate.keywords));

    /** What the variants of a candidate have in common. */
    public enum Kind {
        /** They are all that have a keyword. */
        KEYWORD,
        /** They have exactly one set of keywords, apart from the engine's. */
        VARIANTS;

        /** Returns the name in lower case. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
