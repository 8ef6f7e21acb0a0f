package io.unbundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.container.BundleHeader;
import io.unbundle.error.LimitExceededException;
import io.unbundle.io.ByteSource;
import io.unbundle.testdata.Archives;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeNode;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a server asks of a file that a stranger has sent. */
class UploadTest {
    private static final byte[] DLL = "MZ, and code".getBytes(StandardCharsets.US_ASCII);
    private static final ManagedType DOOR = new ManagedType("Assembly-CSharp", "", "Door");

    private final BundleFixture scripts = new BundleFixture("scripts");
    private final BundleFixture level = Builds.withText("level");

    UploadTest() {
        Handle door = Assets.script(scripts, "Door");
        Assets.script(scripts, "Unused");
        level.addBehaviour(door, List.of(), Fields.of("m_Name", "front"));
        level.addBehaviour(door, List.of(), Fields.of("m_Name", "back"));
    }

    @Test
    void aStreamIsReadUpToItsLimitAndNoFurther() {
        byte[] bytes = level.bytes();
        InputStream tooLong = new ByteArrayInputStream(bytes);

        assertThat(Builds.texts(Build.open("in", new ByteArrayInputStream(bytes), bytes.length)))
                .containsExactly("level");
        assertThatThrownBy(() -> Build.open("in", tooLong, bytes.length - 11))
                .isInstanceOf(LimitExceededException.class)
                .hasMessageStartingWith("in: the stream is longer than");
        assertThat(tooLong).hasBinaryContent(Arrays.copyOfRange(bytes, bytes.length - 10, bytes.length));
    }

    @Test
    void namesItsReleaseAndPlatform() {
        try (Build build = Build.open("in", level.bytes())) {
            assertThat(build.unityVersions()).containsExactly("2022.3.20f1");
            assertThat(build.platforms()).containsExactly("StandaloneWindows64");
        }
    }

    @Test
    void aScriptWhoseMonoScriptIsElsewhereIsKnownByItsHashAndPlace() {
        try (Build build = Build.open("in", level.bytes())) {
            assertThat(build.usedScripts()).singleElement().satisfies(script -> {
                assertThat(script.type()).isEmpty();
                assertThat(script.monoScript()).isEqualTo(scripts.fileName() + ":2");
                assertThat(script.instances()).hasSize(2);
                assertThat(script.is(DOOR)).isTrue();
                assertThat(script.is(new ManagedType("Assembly-CSharp", "", "Trap")))
                        .isFalse();
            });
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> build.scripts("Door"))
                    .withMessage("Door: the build has no script of this name,"
                            + " but 1 whose MonoScript it lacks or cannot read");
        }
    }

    @Test
    void aScriptWhoseMonoScriptIsThereHasItsName() {
        try (Build build = Build.open("in", Archives.zip(Map.of("a", scripts.bytes(), "b", level.bytes()), true))) {
            assertThat(build.usedScripts()).singleElement().hasToString("Door").matches(script -> script.is(DOOR));
            assertThat(build.scripts("Door")).hasSize(2);
            assertThat(build.scripts("Unused")).isEmpty();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> build.scripts("Dor"))
                    .withMessage("Dor: the build has no script of this name");
        }
    }

    @Test
    void listsReferencedClassesAndAnInstanceWhoseScriptCannotBeRead() {
        TypeNode empty = TypeNode.struct("Base", "Base", List.of(TypeNode.leaf("int", "a", 4)));
        NewestFile file = new NewestFile(23, false).add(114, empty, new byte[4]).addClass("Link", empty);

        try (Build build = Build.open("in", file.bytes())) {
            assertThat(build.usedScripts()).map(UsedScript::toString).containsExactly("unknown script", "Link");
        }
    }

    @Test
    void listsTheFilesThatAreNoUnityDataWhereverTheyLie() {
        Assets.texture(level, "streamed", 8, 1);
        byte[] bundle = level.writer(BundleHeader.unityFs(8, "2022.3.20f1"))
                .add("extra.dll", 0, ByteSource.of(DLL))
                .toByteArray();
        byte[] zip = Archives.zip(
                Map.of(
                        "level", bundle,
                        "mod.dll", DLL,
                        "notes.dll", new byte[3],
                        "libil2cpp.so", DLL,
                        ".unbundle-x/hidden", DLL,
                        "inner.zip", Archives.zip(Map.of("deep.txt", DLL), false)),
                true);

        try (Build build = Build.open("in", zip)) {
            assertThat(build.otherFiles())
                    .map(file -> file.source() + " " + file.size())
                    .containsExactly(
                            "in!/.unbundle-x/hidden 12",
                            "in!/inner.zip!/deep.txt 12",
                            "in!/level!/extra.dll 12",
                            "in!/libil2cpp.so 12",
                            "in!/mod.dll 12",
                            "in!/notes.dll 3");
            assertThat(build.otherFiles().get(2).data().head(99)).isEqualTo(DLL);
            assertThat(build.problems()).isEmpty();
        }
        try (Build sample = Build.open(Builds.SAMPLE)) {
            assertThat(sample.otherFiles()).isEmpty();
        }
    }
}
