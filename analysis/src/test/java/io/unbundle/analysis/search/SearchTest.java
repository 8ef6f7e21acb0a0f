package io.unbundle.analysis.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.TypeNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
    @TempDir
    Path folder;

    @Test
    void aMatchHasItsFieldAndItsGameObjectsPath() {
        assertThat(find(Search.literal("Game Over", false), titled(new BundleFixture("ui"))))
                .extracting(match -> match.gameObject() + " " + match.field() + " " + match.text())
                .containsExactly("Canvas/Title pages[1] Game Over!");
    }

    @Test
    void objectsWithoutALayoutAreSearchedAsBytes() {
        BundleFixture stripped = titled(new BundleFixture("ui", Engine.DEFAULT.withoutTrees()));

        assertThat(find(Search.regex("^Game O.*", false), stripped))
                .extracting(match -> match.field() + "|" + match.text())
                .containsExactly("|Game Over!");
    }

    @Test
    void linesEndInAnyWayAndCaseMayBeIgnored() {
        String text = "\uFEFFÜber a.c\r\n\r\nüBER abc\rüber\nnone";

        assertThat(lines(Search.literal("über", true), text)).containsExactly("1 Über a.c", "3 üBER abc", "4 über");
        assertThat(lines(Search.literal("a.c", false), text)).containsExactly("1 Über a.c");
        assertThat(lines(Search.regex("^über A.C$", true), text)).containsExactly("1 Über a.c", "3 üBER abc");
    }

    @Test
    void aLongLineIsCutAroundAMatchThatStraddlesTwoPieces() {
        for (int before = 65_510; before < 65_540; before += 4) {
            assertThat(find(Search.literal("NEEDLE", true), text("x".repeat(before) + "needle" + "y".repeat(5000))))
                    .singleElement()
                    .satisfies(match -> assertThat(match.text()).hasSize(1000))
                    .satisfies(match ->
                            assertThat(match.text().substring(match.start())).startsWith("needle"));
        }
    }

    @Test
    void anExpressionMayLookAtEachCharacterOfALongLineManyTimes() {
        String json = "{\"id\":1,\"name\":\"potion\"},".repeat(330);

        assertThat(lines(Search.regex(".*(sword|shield)", false), json + "\nwooden shield"))
                .containsExactly("2 wooden shield");
        assertThat(lines(Search.regex("[^#]*(sword|shield)", false), json + "\nwooden shield"))
                .containsExactly("2 wooden shield");
    }

    @Test
    void expressionsMatchAsJavasDo() {
        List<String> parts =
                List.of(".*", ".*?", ".*+", "a", "b*", "|", "(a|b)\\1?", "(?<=a)", "(?!b)", "^", "$", "(?s)");
        List<String> letters = List.of("a", "b", "\u2028", "😀");
        Random random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            String expression =
                    random.ints(4, 0, parts.size()).mapToObj(parts::get).collect(Collectors.joining());
            String line = random.ints(5, 0, 4).mapToObj(letters::get).collect(Collectors.joining());
            Matcher expected = Pattern.compile(expression).matcher(line);

            assertThat(new RegexFinder(expression, false).startIn(line))
                    .as(expression + " in " + line)
                    .isEqualTo(expected.find() ? expected.start() : -1);
        }
    }

    @Test
    void anExpressionThatOverflowsTheStackIsAProblem() {
        List<Match> matches = new ArrayList<>();
        try (Build build = Build.open(text("aab\n" + "a".repeat(500_000)).writeTo(folder))) {
            Search.regex("(a|aa)*b", false).forEach(build, Select.types("TextAsset"), matches::add);

            assertThat(matches).extracting(Match::text).containsExactly("aab");
            assertThat(build.problems()).singleElement().asString().contains("TextAsset", "the expression");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "a\nb"})
    void aBadExpressionIsRefused(String expression) {
        assertThatIllegalArgumentException().isThrownBy(() -> Search.regex(expression, false));
    }

    private static BundleFixture titled(BundleFixture bundle) {
        Handle title = Assets.gameObject(bundle, "Title");
        Assets.parent(title, Assets.gameObject(bundle, "Canvas"));
        Assets.attach(
                title,
                bundle.addBehaviour(
                        Assets.script(bundle, "Label"),
                        List.of(TypeNode.vector("pages", TypeNode.string("data"))),
                        Fields.of("pages", List.of("Start", "Game Over!"))));
        return bundle;
    }

    private static BundleFixture text(String content) {
        BundleFixture bundle = new BundleFixture("t");
        Assets.text(bundle, "t", content);
        return bundle;
    }

    private List<String> lines(Search search, String content) {
        return find(search, text(content)).stream()
                .map(match -> match.line() + " " + match.text())
                .toList();
    }

    private List<Match> find(Search search, BundleFixture bundle) {
        List<Match> matches = new ArrayList<>();
        try (Build build = Build.open(bundle.writeTo(folder))) {
            search.forEach(build, Select.all(), matches::add);
            assertThat(build.problems()).isEmpty();
        }
        return matches;
    }
}
