package io.unbundle.layout;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.UnityVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Builds every class in every form that its layout gives it, and compares it with the listing of Unity's hashes. */
class ClassHashesTest {
    private static final Path LISTING = Path.of("src/test/resources/io/unbundle/layout/class-hashes.txt");
    private static final Path LAYOUTS = Path.of("src/main/resources/io/unbundle/layout");

    private final LayoutSource definitions = new LayoutSource(LayoutSource.TOPICS);
    private final NavigableSet<UnityVersion> releases = new TreeSet<>();
    private final Map<String, NavigableMap<UnityVersion, String>> hashes = new LinkedHashMap<>();

    ClassHashesTest() throws IOException {
        String heading = "";
        for (String line : Files.readAllLines(LISTING)) {
            String[] words = line.strip().split(" ", -1);
            if (!line.startsWith(" ")) {
                heading = line;
            } else if (heading.equals("releases")) {
                Stream.of(words).map(ClassHashesTest::release).forEach(releases::add);
            } else {
                hashes.computeIfAbsent(heading, name -> new TreeMap<>()).put(release(words[0]), words[1]);
            }
        }
    }

    @Test
    void everyClassHasUnitysHashInEveryRelease() {
        assertThat(hashes.keySet().stream().flatMap(name -> firstFault(name).stream()))
                .as("classes that differ; tools/layouts prints the lines")
                .isEmpty();
    }

    @Test
    void theListingHasEveryClassOfUnity() throws IOException {
        List<String> classes = new ArrayList<>();
        for (String topic : LayoutSource.TOPICS) {
            Files.readAllLines(LAYOUTS.resolve(topic + ".layout")).stream()
                    .filter(line -> line.startsWith(Struct.CLASS) && !line.matches(".*@(china|tuanjie)"))
                    .forEach(line -> classes.add(line.split(" ", -1)[1]));
        }

        assertThat(hashes.keySet()).containsExactlyInAnyOrderElementsOf(classes);
    }

    /** No package has the forks. The hashes that are known from their players are in {@link BuiltInLayoutsTest}. */
    @Test
    void everyClassCanBeBuiltInEveryEdition() {
        for (String name : hashes.keySet()) {
            Struct struct = definitions.require(name);
            for (UnityVersion release : new ClassHistory(struct, definitions).changes()) {
                for (Edition edition : Edition.values()) {
                    Target target = new Target(release, edition, null);
                    if (target.has(struct)) {
                        assertThat(new ReleaseTreeBuilder(target, definitions)
                                        .buildHashed(struct)
                                        .hash())
                                .as("%s in %s", name, target)
                                .isNotEqualTo(Hash128.ZERO);
                    }
                }
            }
        }
    }

    /** Looks at the first release after each change of ours or of Unity's, since nothing differs in between. */
    private Optional<String> firstFault(String name) {
        Struct struct = definitions.require(name);
        NavigableMap<UnityVersion, String> ranges = hashes.get(name);
        NavigableSet<UnityVersion> changes = new TreeSet<>(ranges.keySet());
        changes.addAll(new ClassHistory(struct, definitions).changes());
        return changes.subSet(ranges.firstKey(), true, releases.last(), true).stream()
                .map(releases::ceiling)
                .distinct()
                .filter(release -> !matches(
                        struct, Target.of(release), ranges.floorEntry(release).getValue()))
                .map(release -> name + " in " + release)
                .findFirst();
    }

    private boolean matches(Struct struct, Target target, String hash) {
        return hash.equals("none")
                || (target.has(struct)
                        && new ReleaseTreeBuilder(target, definitions)
                                .buildHashed(struct)
                                .hash()
                                .toString()
                                .startsWith(hash));
    }

    private static UnityVersion release(String text) {
        return UnityVersion.parse(text).orElseThrow();
    }
}
