package io.unbundle.export.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.text.Collator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNamesTest {
    private final FileNames names = new FileNames();

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            assets/ui/Icon 1.png = assets/ui/Icon 1.png
            地图/风格.png         = 地图/风格.png
            ../../up.txt         = ._/._/up.txt
            /root//./a.txt       = root/a.txt
            C:\\Users\\a.txt     = C_/Users/a.txt
            a<b>c:d"e|f?g*.txt   = a_b_c_d_e_f_g_.txt
            'dot./space /a.'     = dot_/space_/a_
            nul/Com1.tar.gz      = _nul/_Com1.tar.gz
            console/com10.txt    = console/com10.txt
            .GIT/config          = _.GIT/config
            ''                   = _
            """)
    void makesANameValidEverywhere(String wanted, String expected) {
        assertThat(names.reserve(wanted)).isEqualTo(expected);
    }

    @Test
    void dropsWhatATerminalWouldActOn() {
        assertThat(names.reserve("a\033[2J\n\0" + (char) 0x202E + (char) 0xD800 + ".txt"))
                .isEqualTo("a_[2J____.txt");
    }

    @ParameterizedTest
    @CsvSource({"Icon, icon", "I, ı", "ß, ẞ", "é, e\u0301", "σ, ς"})
    void namesThatSomeSystemTakesForOneAreNumbered(String first, String second) {
        names.reserve(first + ".png");
        assertThat(names.reserve(second + ".png")).isEqualTo(second + "~2.png");
    }

    @Test
    void aNumberedNameCollidesWithNoOther() {
        assertThat(Stream.of("a~2.png", "a.png", "a.png", "a~3.png", "a.png").map(names::reserve))
                .containsExactly("a~2.png", "a.png", "a~3.png", "a~3~2.png", "a~4.png");
    }

    @Test
    void aFolderKeepsItsFirstSpellingAndIsNeverAFile() {
        assertThat(Stream.of("UI/a", "ui/b", "ui", "x", "x/a", "X/b").map(names::reserve))
                .containsExactly("UI/a", "UI/b", "ui~2", "x", "x~2/a", "x~2/b");
    }

    @Test
    void longNamesKeepTheirExtensionsAndWholeCharacters() {
        assertThat(names.reserve("😀".repeat(500) + ".png")).isEqualTo("😀".repeat(39) + ".png");
        assertThat(names.reserve("😀".repeat(600) + ".png")).isEqualTo("😀".repeat(39) + "~2.png");
        assertThat(names.reserve("folder/".repeat(5000) + "a.png")).isEqualTo("folder/".repeat(32) + "a.png");
    }

    @Test
    void foldersDoNotOutgrowTheirFiles() {
        Set<String> paths = new HashSet<>();
        for (int i = 0; i < 2000; i++) {
            paths.add(names.reserve(i + "/a".repeat(300) + "/file"));
        }
        assertThat(paths).hasSize(2000).contains("1999/a/a/a/file");
        assertThat(paths.stream()
                        .mapToInt(path -> path.split("/", -1).length - 1)
                        .sum())
                .isEqualTo(18_000);
    }

    @Test
    void pathsOfAnEarlierRunStayTaken() {
        Stream.of("UI/a.png", "UI/a~2.png", "x", "x~2/a").forEach(names::keep);
        assertThat(Stream.of("ui/A.png", "x/b").map(names::reserve)).containsExactly("UI/A~3.png", "x~2/b");
    }

    @Test
    void refusedPathsArePassedOver() {
        Set<String> refused = Set.of("ui/", "ui~2/a.png");
        assertThat(names.reserve("ui/a.png", path -> !refused.contains(path), path -> false))
                .isEqualTo("ui~2/a~2.png");
        assertThat(names.reserve("ui/b.png")).isEqualTo("ui~2/b.png");
    }

    @Test
    void flattenLeavesNoFolders() {
        assertThat(FileNames.flatten("Sample/Lit\\2")).isEqualTo("Sample_Lit_2");
    }

    @Test
    void anyNamesGiveDistinctShortPathsInsideTheFolder() {
        List<String> pieces =
                List.of("a", "A", "é", "E\u0301", ".", "..", "/", "\\", " ", "~2", "con", ":", "世".repeat(30));
        Collator ignoringCase = Collator.getInstance(Locale.ROOT);
        ignoringCase.setStrength(Collator.SECONDARY);
        ignoringCase.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
        Set<String> files = new TreeSet<>(ignoringCase);
        Set<String> folders = new HashSet<>();
        Random random = new Random(5);
        for (int i = 0; i < 2000; i++) {
            StringBuilder wanted = new StringBuilder();
            random.ints(random.nextInt(7), 0, pieces.size()).forEach(piece -> wanted.append(pieces.get(piece)));
            String path = names.reserve(wanted.toString());
            assertThat(files.add(path)).as(path).isTrue();
            List<String> above = new ArrayList<>();
            for (String name : path.split("/", -1)) {
                assertThat(name).matches("[^\\\\:]*[^\\\\:. ]").doesNotMatch("con *(\\..*)?");
                assertThat(name.getBytes(StandardCharsets.UTF_8).length).isLessThan(255);
                folders.add(String.join("/", above));
                above.add(name);
            }
        }
        assertThat(folders).noneMatch(files::contains);
    }
}
