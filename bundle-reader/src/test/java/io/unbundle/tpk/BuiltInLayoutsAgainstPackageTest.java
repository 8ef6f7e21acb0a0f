package io.unbundle.tpk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.unbundle.layout.BuiltInLayouts;
import io.unbundle.model.ClassIds;
import io.unbundle.testdata.Corpus;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.UnityVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the built-in layouts with the trees that Unity's own releases reported. */
class BuiltInLayoutsAgainstPackageTest {
    private static final BuiltInLayouts BUILT_IN = BuiltInLayouts.get();
    /** Later builds write these with the trees of their base classes. */
    private static final Map<Integer, Integer> MIXER_BASES = Map.of(241, 240, 243, 273, 245, 272);

    @ParameterizedTest
    @CsvSource({"classdata.tpk, 6000.5., 222", "release-6000.7-format2.tpk, 6000.7., 224"})
    void everyClassHasUnitysTreeInEveryRelease(String file, String newest, int classes) throws IOException {
        PublishedTypes unity = read(file);
        Map<Integer, NavigableMap<UnityVersion, TypeNode>> trees = unity.treesOfPlayers();
        List<String> faults = new ArrayList<>();
        trees.forEach((classId, byRelease) ->
                firstFault(unity.types(), classId, byRelease.keySet()).ifPresent(faults::add));

        assertThat(faults).isEmpty();
        assertThat(trees).hasSize(classes);
        assertThat(unity.releases())
                .hasSizeGreaterThan(1300)
                .isSorted()
                .last()
                .asString()
                .startsWith(newest);
    }

    @Test
    void theMainAssetsGoBackToUnity4() {
        assertThat(List.of("AudioClip", "Font", "Material", "Mesh", "Shader", "Sprite", "TextAsset", "Texture2D"))
                .allSatisfy(name -> assertThat(BUILT_IN.struct(name, UnityVersion.of(4, 3, 0)))
                        .isPresent());
    }

    @ParameterizedTest
    @ValueSource(strings = {"classdata.tpk", "release-6000.7-format2.tpk"})
    void aClassStartsWithItsNameExactlyWhenAllItsTreesDo(String file) throws IOException {
        PublishedTypes unity = read(file);
        for (PublishedTypes.Life life : unity.classes()) {
            boolean named = life.hasTree().containsValue(true);
            for (UnityVersion start : life.hasTree().keySet()) {
                named &= unity.types().treeOf(life.classId(), start).stream()
                        .flatMap(tree -> tree.children().stream())
                        .limit(1)
                        .anyMatch(field ->
                                field.type().equals("string") && field.name().equals("m_Name"));
            }
            assertThat(ClassIds.startsWithName(life.classId()))
                    .as(ClassIds.name(life.classId()))
                    .isEqualTo(named);
        }
    }

    private static Optional<String> firstFault(TypePackage unity, int classId, Set<UnityVersion> releases) {
        String name = ClassIds.name(classId);
        Map<TypeNode, Boolean> searched = new IdentityHashMap<>();
        for (UnityVersion release : releases) {
            TypeNode expected = unity.treeOf(classId, release).orElseThrow();
            TypeNode ofBase = unity.treeOf(MIXER_BASES.getOrDefault(classId, classId), release)
                    .orElseThrow();
            Optional<String> fault = PublishedTypes.builtIn(name, release)
                    .map(actual -> difference(expected, actual))
                    .orElse(Optional.of(" has no layout"));
            if (fault.isEmpty()
                    && searched.put(expected, true) == null
                    && Stream.of(expected, ofBase)
                            .anyMatch(tree ->
                                    BUILT_IN.find(classId, tree.hash(), null).isEmpty())) {
                fault = Optional.of(" is not found by its hash");
            }
            if (fault.isPresent()) {
                return Optional.of("in " + release + ", " + name + fault.get());
            }
        }
        return Optional.empty();
    }

    /** Compares all that the hash covers, and says where the trees part. */
    private static Optional<String> difference(TypeNode expected, TypeNode actual) {
        boolean alike = expected.type().equals(actual.type())
                && expected.name().equals(actual.name())
                && expected.typeFlags() == actual.typeFlags()
                && expected.version() == actual.version()
                && expected.isAligned() == actual.isAligned();
        int shared = Math.min(expected.children().size(), actual.children().size());
        for (int i = 0; alike && i < shared; i++) {
            Optional<String> inner =
                    difference(expected.children().get(i), actual.children().get(i));
            if (inner.isPresent()) {
                return Optional.of("/" + expected.name() + inner.get());
            }
        }
        return alike
                        && expected.byteSize() == actual.byteSize()
                        && expected.children().size() == actual.children().size()
                ? Optional.empty()
                : Optional.of(" has " + describe(actual) + " for " + describe(expected));
    }

    private static String describe(TypeNode node) {
        return "%s %s (revision %d, %d fields%s)"
                .formatted(
                        node.type(),
                        node.name(),
                        node.version(),
                        node.children().size(),
                        node.isAligned() ? ", aligned" : "");
    }

    private static PublishedTypes read(String file) throws IOException {
        Path path = Corpus.FOLDER.resolve("types").resolve(file);
        assumeTrue(Files.exists(path), "needs the corpus");
        return PublishedTypes.read(path);
    }
}
