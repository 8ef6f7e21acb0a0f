package io.unbundle.analysis.rules;

/**
 * One breach of a rule. Its texts can hold names from the files, unescaped.
 *
 * @param rule the rule
 * @param key what it is about, in words that stay the same from build to build: without path ids, content hashes or
 *     the folder that was opened
 * @param source the file that it was found in; empty if it is about the whole build
 * @param message what is wrong
 * @param amount the measured figure if the rule {@linkplain Rule#hasAmount has one}, or else 0
 * @param folder the folder of its build, if several builds with bundles of the same names were checked; or else empty
 * @param memorySaved the bytes of memory that fixing an import mistake saves, or else 0
 * @param downloadSaved an estimate of the bytes on disk that it saves, or else 0
 */
public record Finding(
        Rule rule,
        String key,
        String source,
        String message,
        long amount,
        String folder,
        long memorySaved,
        long downloadSaved) {
    /** Returns the key for people to read, which starts with the folder in brackets if the finding has one. */
    public String title() {
        return folder.isEmpty() ? key : "[" + folder + "] " + key;
    }
}
