package io.unbundle.export.extract;

import io.unbundle.internal.SlashPath;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file's path as a user means it, whatever its case and Unicode form. The extension has no dot. */
record LooseName(String folder, String stem, String extension) {
    private static final Pattern WORD = Pattern.compile("\\p{L}+|\\p{N}+|[^\\p{L}\\p{N}]");
    private static final Pattern NUMBERED = Pattern.compile("(?s)(.*)~(\\d{1,9})");

    private static final List<Kind> KINDS = List.of(
            new Kind("png|jpe?g|ktx2", "webp|bmp|tga|tiff?|gif|dds|ktx|exr|hdr|avif|heic|jxl|jfif"),
            new Kind("wav|ogg|mp3|m4a|aiff?|fsb|xm|it|mod|s3m", "flac|opus|aac|wma"),
            new Kind("ttf|otf|ttc", "woff2?"),
            new Kind("mp4|webm|mov|ogv|avi", "mkv|m4v|wmv"),
            new Kind("json", "json[5cl]"));

    /** The extensions of one kind of asset: those that stand in for each other, and those that users try too. */
    private record Kind(String name, Pattern taken, Pattern tried) {
        Kind(String taken, String tried) {
            this(taken, Pattern.compile(taken), Pattern.compile(taken + "|" + tried));
        }
    }

    static LooseName of(String path) {
        String folded =
                Normalizer.normalize(path.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
        return new LooseName(
                SlashPath.folderOf(folded),
                SlashPath.nameOf(SlashPath.withoutSuffix(folded)),
                SlashPath.suffixOf(folded).replace(".", ""));
    }

    /** Returns what the names of all files that stand in for each other have in common. */
    LooseName inAnyFormat() {
        Optional<Kind> taking =
                knownKind().filter(kind -> kind.taken.matcher(extension).matches());
        return new LooseName(folder, stem, taking.map(Kind::name).orElse(extension));
    }

    /** Returns a text that is equal for all pictures, for all sounds and so on, and else the extension. */
    String kind() {
        return knownKind().map(Kind::name).orElse(extension);
    }

    /** Tells whether this is a picture, a sound, a font, a video or JSON. */
    boolean isAsset() {
        return knownKind().isPresent();
    }

    private Optional<Kind> knownKind() {
        return KINDS.stream()
                .filter(kind -> kind.tried.matcher(extension).matches())
                .findFirst();
    }

    /** Returns the stem without the {@code ~2} that a taken name gets. */
    String wantedStem() {
        return NUMBERED.matcher(stem).replaceFirst("$1");
    }

    /** Returns that number, or 1. */
    int number() {
        Matcher numbered = NUMBERED.matcher(stem);
        return numbered.matches() ? Integer.parseInt(numbered.group(2)) : 1;
    }

    /** Returns each run of whole words in the stem, longest first: {@code ramp} is one of {@code ramp (1)}. */
    List<String> phrases() {
        List<MatchResult> words = WORD.matcher(stem).results().toList();
        List<String> phrases = new ArrayList<>();
        for (int count = words.size(); count > 0; count--) {
            for (int first = 0; first + count <= words.size(); first++) {
                phrases.add(stem.substring(
                        words.get(first).start(), words.get(first + count - 1).end()));
            }
        }
        return phrases;
    }
}
