package io.unbundle.script.dotnet;

import static io.unbundle.script.dotnet.Scripts.RECENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.script.rules.ScriptLayouts;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeNode;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptLayoutsTest {
    private final ScriptLayouts referenced = Scripts.layouts("""
            class Game.Outer {}
            serializable class Game.Outer/Inner { public int id }
            serializable class Game.Pair`2 { public T0 a; public T1 b }
            """);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Outer/Inner | Inner Base{int id}
            Pair`2[[System.Int32, mscorlib],[System.String[], mscorlib]] | Pair`2 Base{int a, vector b{[string data]!}}
            Pair`2[[Game.Outer/Inner, Game],[System.Object, mscorlib]] | Pair`2 Base{Inner a{int id}}
            Pair`2[[Game.Outer+Inner, Game, Version=0.0.0.0], [System.Single, mscorlib]] | Pair`2 Base{Inner a{int id}, float b}
            Pair`2[[System.Collections.Generic.List`1[[System.Single, mscorlib]], mscorlib],[System.Int32, mscorlib]] | Pair`2 Base{vector a{[float data]!}, int b}
            """)
    void readsTheNamesOfARegistry(String className, String expected) {
        TypeNode tree = referenced.referencedType(new ManagedType("Game", "Game", className), null);

        assertThat(Scripts.describe(List.of(tree))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Pair`2[", "Pair`2[[System.Int32]]", "Pair`2[[System.Int32, mscorlib]", "Outer[[A, B]]x"})
    void refusesAMalformedName(String className) {
        assertThatThrownBy(() -> referenced.referencedType(new ManagedType("Game", "Game", className), null))
                .isInstanceOf(CorruptDataException.class)
                .hasMessageContaining("is malformed");
    }

    @Test
    void refusesAnEndlessName() {
        assertThatThrownBy(
                        () -> referenced.referencedType(new ManagedType("Game", "Game", "A[[".repeat(100_000)), null))
                .hasMessageContaining("made of more than 256");
    }

    @Test
    void refusesAPrimitiveAsAnObject() {
        assertThatThrownBy(() -> referenced.referencedType(new ManagedType("mscorlib", "System", "Int32"), null))
                .hasMessage("Int32 is not a class that Unity stores as an object");
    }

    @Test
    void namesWhatIsMissing() {
        ScriptLayouts layouts = Scripts.layouts(Scripts.source("public Plugin!Lib.Gone f", ""));

        assertThatThrownBy(() -> Scripts.script(layouts, RECENT))
                .isInstanceOf(UnsupportedFormatException.class)
                .hasMessage("the assembly Plugin.dll is missing; it holds the class Lib.Gone");
        assertThatThrownBy(() -> layouts.behaviour(new ManagedType("Game.dll", "Ui", "Menu"), null))
                .isInstanceOf(UnsupportedFormatException.class)
                .hasMessage("Game.dll has no class Ui.Menu");
    }

    @Test
    void followsNestedClassesIntoOtherAssembliesAndOpensNoOthers() {
        String fields = "public Lib!Lib.Outer/Inner a; public v:S.Rare b; public v:S.Guid c; Junk!Junk.Unused d";
        ScriptLayouts layouts = new ScriptLayouts(
                new AssemblySet(
                        Map.of(
                                "GAME.DLL", dll(Scripts.source(fields, "")),
                                "Lib.dll",
                                        dll("class Lib.Outer {} serializable class Lib.Outer/Inner { public int id }"),
                                "mscorlib.dll",
                                        dll("enum System.Rare { public short value__ } "
                                                + "serializable struct System.Guid { public int a }"),
                                "Junk.dll", ByteSource.of(new byte[3])),
                        Limits.DEFAULT),
                Limits.DEFAULT);

        assertThat(Scripts.fields(Scripts.script(layouts, RECENT))).isEqualTo("Inner a{int id}, SInt16 b!");
    }

    @Test
    void readsTheWideColumnsOfALargeAssembly() {
        String source = Scripts.source("field Script/Item a; int b", "serializable class Script/Item { field int id }");
        ScriptLayouts layouts = Scripts.layouts(new AssemblyWriter().wide().write(source), Limits.DEFAULT);

        assertThat(Scripts.fields(Scripts.script(layouts, RECENT))).isEqualTo("Item a{int id}");
    }

    @Test
    void threadsShareOneTreeForEachRelease() {
        ScriptLayouts layouts = Scripts.layouts(Scripts.source("public U.Gradient f", ""));
        List<TypeNode> trees = IntStream.range(0, 64)
                .parallel()
                .mapToObj(i -> Scripts.script(layouts, RECENT))
                .toList();

        assertThat(trees).allSatisfy(tree -> assertThat(tree).isSameAs(trees.get(0)));
        assertThat(Scripts.script(layouts, "2019.4.0")).isNotEqualTo(trees.get(0));
    }

    private static ByteSource dll(String source) {
        return ByteSource.of(new AssemblyWriter().write(source));
    }
}
