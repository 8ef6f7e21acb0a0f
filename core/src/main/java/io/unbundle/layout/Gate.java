package io.unbundle.layout;

import io.unbundle.typetree.UnityVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The releases in which a line of a layout applies: what follows the {@code @}. */
sealed interface Gate {
    UnityVersion NO_START = UnityVersion.of(0, 0, 0);
    /** From here on files have hashes, and references have path ids of 64 bits. */
    UnityVersion UNITY_5 = UnityVersion.of(5, 0, 0);

    UnityVersion NO_END = UnityVersion.of(Short.MAX_VALUE, 0, 0);

    boolean admits(UnityVersion version, Edition edition);

    /** Parses alternatives with spaces between them, which may use named gates. */
    static Gate parse(String text, LayoutSource definitions) {
        List<Gate> alternatives = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            alternatives.add(parseWord(word, definitions));
        }
        return alternatives.size() == 1 ? alternatives.get(0) : new Any(alternatives);
    }

    private static Gate parseWord(String word, LayoutSource definitions) {
        if (word.startsWith("!")) {
            return new Not(parseWord(word.substring(1), definitions));
        }
        if (word.endsWith("+")) {
            UnityVersion from = release(word.substring(0, word.length() - 1));
            return new Range(from, UnityVersion.of(from.major(), from.minor() + 1, 0));
        }
        int dots = word.indexOf("..");
        if (dots >= 0) {
            return new Range(
                    dots == 0 ? NO_START : release(word.substring(0, dots)),
                    word.endsWith("..") ? NO_END : release(word.substring(dots + 2)));
        }
        for (Edition edition : Edition.values()) {
            if (edition.keyword().equals(word)) {
                return new Only(edition);
            }
        }
        return definitions.namedGate(word);
    }

    private static UnityVersion release(String text) {
        Optional<UnityVersion> version = UnityVersion.parse(text);
        if (version.isEmpty()) {
            throw new IllegalArgumentException("'" + text + "' is not a release");
        }
        return version.get();
    }

    /** From one release up to, but without, another. */
    record Range(UnityVersion from, UnityVersion end) implements Gate {
        @Override
        public boolean admits(UnityVersion version, Edition edition) {
            return version.compareTo(from) >= 0 && version.compareTo(end) < 0;
        }
    }

    /** Every release of one edition. */
    record Only(Edition only) implements Gate {
        @Override
        public boolean admits(UnityVersion version, Edition edition) {
            return edition == only;
        }
    }

    /** Whatever another gate leaves out. */
    record Not(Gate gate) implements Gate {
        @Override
        public boolean admits(UnityVersion version, Edition edition) {
            return !gate.admits(version, edition);
        }
    }

    /** Whatever one of several gates admits. */
    record Any(List<Gate> alternatives) implements Gate {
        @Override
        public boolean admits(UnityVersion version, Edition edition) {
            for (Gate gate : alternatives) {
                if (gate.admits(version, edition)) {
                    return true;
                }
            }
            return false;
        }
    }
}
