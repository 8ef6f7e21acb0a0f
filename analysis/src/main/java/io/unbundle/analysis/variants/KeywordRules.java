package io.unbundle.analysis.variants;

import io.unbundle.serialized.SerializedFile;
import io.unbundle.shader.Shader;
import io.unbundle.typetree.UnityVersion;

/**
 * How a release of Unity treats keywords.
 *
 * @param globalLimit how many global keywords a game can have, or 0 if the release is unknown
 * @param shaderLimit how many local keywords a shader can have, or 0 if there are none
 * @param hasKeywordSpaces whether each shader numbers all its keywords itself, so that all count as its own
 * @param recordsDeclarations whether a shader lists the keywords whose variants were all stripped
 */
record KeywordRules(long globalLimit, long shaderLimit, boolean hasKeywordSpaces, boolean recordsDeclarations) {
    private static final KeywordRules UNKNOWN = new KeywordRules(0, 0, false, false);
    private static final KeywordRules KEYWORD_SPACES = new KeywordRules(4_294_967_294L, 65_534, true, true);

    /** The fields tell the newest rules also where the version was stripped. */
    static KeywordRules of(Shader shader) {
        return shader.parsedForm().filter(form -> form.has("m_KeywordNames")).isPresent()
                ? KEYWORD_SPACES
                : of(shader.asset().file());
    }

    static KeywordRules of(SerializedFile file) {
        return file.release().map(KeywordRules::of).orElse(UNKNOWN);
    }

    static KeywordRules of(UnityVersion release) {
        if (release.isAtLeast(2021, 2, 0)) {
            return KEYWORD_SPACES;
        }
        return new KeywordRules(
                globalLimitOf(release), release.isAtLeast(2019, 1, 0) ? 64 : 0, false, release.isAtLeast(2020, 2, 0));
    }

    /** The rise to 384 went into three lines of releases, and not into 2020.1. */
    private static int globalLimitOf(UnityVersion release) {
        boolean raised = switch (release.major()) {
            case 2019 -> release.isAtLeast(2019, 4, 19);
            case 2020 -> release.isAtLeast(2020, 2, 3);
            default -> release.compareTo(new UnityVersion(2021, 1, 0, 'b', 2)) >= 0;
        };
        if (raised) {
            return 384;
        }
        return release.isAtLeast(5, 5, 0) ? 256 : release.isAtLeast(5, 0, 0) ? 128 : 64;
    }
}
