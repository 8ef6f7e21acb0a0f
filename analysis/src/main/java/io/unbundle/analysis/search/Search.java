package io.unbundle.analysis.search;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.analysis.internal.TextFields;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.model.AudioClip;
import io.unbundle.model.GameObject;
import io.unbundle.serialized.Asset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A search for text, line by line: in every string field, and so in TextAssets too, or in the string literals of a
 * game's code. An object that has no layout or is damaged is searched as bytes. Byte arrays and streamed data are not
 * searched. Immutable.
 */
public final class Search {
    private final Finder finder;

    /** A string with a match, whose lines are taken apart only when they are due. */
    private record Hit(String field, LineCursor lines) {}

    private record Found(List<Hit> hits, String gameObject) {}

    private Search(Finder finder) {
        this.finder = finder;
    }

    /**
     * Returns a search for text as it stands. It reads the fields only of the objects whose bytes hold that text.
     *
     * @throws UsageException if it has a line break
     */
    public static Search literal(String text, boolean ignoreCase) {
        return new Search(new LiteralFinder(oneLine(text), ignoreCase));
    }

    /**
     * Returns a search for a {@link java.util.regex.Pattern}. It runs for as long as Java takes, so give untrusted
     * patterns to {@link #literal}.
     *
     * @throws UsageException if it is malformed or has a line break
     */
    public static Search regex(String expression, boolean ignoreCase) {
        return new Search(new RegexFinder(oneLine(expression), ignoreCase));
    }

    private static String oneLine(String pattern) {
        if (pattern.contains("\n") || pattern.contains("\r")) {
            throw new UsageException("text is searched line by line, so a pattern cannot hold a line break");
        }
        return pattern;
    }

    /**
     * Searches the objects that pass a filter in parallel, and hands matches to the calling thread in order. What
     * cannot be read joins the build's problems.
     */
    public void forEach(Build build, Predicate<Asset> filter, Consumer<Match> action) {
        build.map(filter.and(asset -> finder.mayBeIn(asset.bytes())), asset -> search(build, asset), (asset, found) -> {
            for (Hit hit : found.hits) {
                do {
                    action.accept(hit.lines.match(asset, hit.field, found.gameObject));
                } while (build.attempt(asset, hit.lines::find).orElse(false));
            }
        });
    }

    /** Searches the {@linkplain Build#forEachLiteral string literals} of the build's players, on the calling thread. */
    public void forEachInCode(Build build, Consumer<CodeMatch> action) {
        build.forEachLiteral((source, text) -> {
            LineCursor lines = new LineCursor(text, finder);
            while (findsMore(lines, build, source)) {
                action.accept(lines.matchInCode(source));
            }
        });
    }

    private static boolean findsMore(LineCursor lines, Build build, String source) {
        try {
            return lines.find();
        } catch (LimitExceededException e) {
            build.report(Problem.of(source, e));
            return false;
        }
    }

    private Found search(Build build, Asset asset) {
        List<Hit> hits = new ArrayList<>();
        try {
            TextFields.forEach(asset.read(), (field, text) -> add(field, text.asString(), hits));
        } catch (UnsupportedFormatException e) {
            searchBytes(asset, hits);
        } catch (CorruptDataException e) {
            // Before Unity 5 a streamed clip departs from its layout without being damaged.
            if (!asset.is(AudioClip.TYPE)) {
                build.report(Problem.of(asset.location(), e));
            }
            searchBytes(asset, hits);
        }
        Optional<String> path =
                hits.isEmpty() ? Optional.empty() : build.attempt(asset, () -> GameObject.pathOf(asset));
        return new Found(hits, path.orElse(""));
    }

    /** Each run of printable characters counts as a line. */
    private void searchBytes(Asset asset, List<Hit> hits) {
        asset.limits().bufferSize(4 * asset.size(), "its text");
        char[] text = new String(asset.bytes().readAll(asset.limits()), StandardCharsets.UTF_8).toCharArray();
        for (int i = 0; i < text.length; i++) {
            text[i] = (Character.isISOControl(text[i]) && text[i] != '\t') || text[i] == '\uFFFD' ? '\n' : text[i];
        }
        add("", new String(text), hits);
    }

    private void add(CharSequence field, String text, List<Hit> hits) {
        LineCursor lines = new LineCursor(text, finder);
        if (lines.find()) {
            hits.add(new Hit(field.toString(), lines));
        }
    }
}
