package io.unbundle.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.UnityVersion;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    @ParameterizedTest
    @CsvSource({
        "2019.1.., 2019.1.0a1, true",
        "2019.1.., 2018.4.36f1, false",
        "..2019.1, 2019.1.0a1, false",
        "..2019.1.0b2, 2019.1.0b1, true",
        "2020.3.2+, 2020.3.48f1, true",
        "2020.3.2+, 2021.1.0f1, false",
        "2020.3.2+ 2021.1.1.., 2021.1.1f1, true",
        "2017.2.0p1.., 2017.2.0f3, false",
        "Old, 5.6.7f1, true",
        "!Old, 5.6.7f1, false",
        "tuanjie, 2022.3.2t11, true",
        "tuanjie, 2022.3.2f1, false"
    })
    void gatesAdmitReleases(String gate, String release, boolean admitted) {
        UnityVersion version = UnityVersion.parse(release).orElseThrow();

        assertThat(Target.of(version).passes(define("Old = ..2017.1").gate(gate)))
                .isEqualTo(admitted);
    }

    @Test
    void alignPadsTheLastFieldThatTheReleaseHas() {
        String text = "A\n  bool a\n  bool b @2019.1..\n  align";

        assertThat(build(text, 2018).children()).containsExactly(bool("a").aligned());
        assertThat(build(text, 2019).children())
                .containsExactly(bool("a"), bool("b").aligned());
    }

    @Test
    void aLineInABlockNeedsBothGates() {
        String text = "A\n  @2018.1..\n    bool a @..2019.1\n  bool b";

        assertThat(build(text, 2017).children()).containsExactly(bool("b"));
        assertThat(build(text, 2018).children()).containsExactly(bool("a"), bool("b"));
        assertThat(build(text, 2019).children()).containsExactly(bool("b"));
    }

    @Test
    void includeBringsFieldsNameAndRevision() {
        String text = "A\n  revision 2\n  include B\n  bool c\nB\n  named C\n  revision 3\n  bool b[{0..1}]";

        assertThat(build(text, 2018))
                .isEqualTo(new TypeNode("C", "Base", 3, 0, 3, 0, List.of(bool("b[0]"), bool("b[1]"), bool("c"))));
    }

    @Test
    void isReplacesAStruct() {
        assertThat(build("A\n  B two words\nB\n  is string", 2018).children())
                .containsExactly(TypeNode.string("two words"));
    }

    @Test
    void collectionsNest() {
        TypeNode key = TypeNode.struct("pair", "first", List.of(bool("first"), bool("second")));
        TypeNode entry = TypeNode.struct("pair", "data", List.of(key, TypeNode.vector("second", bool("data"))));

        assertThat(build("A\n  map<pair<bool,bool>,bool[]> m", 5).children())
                .containsExactly(TypeNode.struct("map", "m", List.of(TypeNode.array(entry))));
    }

    @Test
    void aStructMayTakeAType() {
        String text = "A\n  Two<One> a\nTwo<T>\n  T<bool>[] b\nOne<T>\n  T c";
        TypeNode vector = TypeNode.vector("b", TypeNode.struct("One", "data", List.of(bool("c"))));

        assertThat(build(text, 5).children()).containsExactly(TypeNode.struct("Two", "a", List.of(vector)));
    }

    @Test
    void seriesNest() {
        assertThat(build("A\n  bool e{0..1}_{9..10}", 5).children())
                .extracting(TypeNode::name)
                .containsExactly("e0_9", "e0_10", "e1_9", "e1_10");
    }

    @Test
    void aHistoryHasTheChangesOfNestedStructs() {
        String text = "A @2018.1..\n  B[] b\nB\n  bool c @2019.4+";
        LayoutSource definitions = define(text);
        ClassHistory history = new ClassHistory(definitions.require("A"), definitions);

        assertThat(history.find(build(text, 2019).hash(), null)).isEqualTo(build(text, 2019));
        assertThat(history.find(build(text, 5).hash(), null)).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "'  int a @Never', is not a range",
        "'  int a @x..', is not a release",
        "'    int a', indentation",
        "'  int', too few",
        "A, defined twice"
    })
    void aMistakeIsNamed(String line, String words) {
        assertThatIllegalStateException()
                .isThrownBy(() -> build("A\n" + line, 2018))
                .withMessageContaining(words);
    }

    @Test
    void anUndefinedTypeIsNamed() {
        assertThatIllegalStateException()
                .isThrownBy(() -> build("A\n  Missing m", 2018))
                .withMessageContaining("Missing");
    }

    private static TypeNode build(String text, int major) {
        LayoutSource definitions = define(text);
        return new ReleaseTreeBuilder(Target.of(UnityVersion.of(major, 4, 0)), definitions)
                .build(definitions.require("A"));
    }

    private static LayoutSource define(String text) {
        LayoutSource definitions = new LayoutSource(List.of());
        definitions.add(text + "\n");
        return definitions;
    }

    private static TypeNode bool(String name) {
        return TypeNode.leaf("bool", name, 1);
    }
}
