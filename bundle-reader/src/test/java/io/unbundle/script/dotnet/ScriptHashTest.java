package io.unbundle.script.dotnet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.ByteWriter;
import io.unbundle.serialized.LayoutProof;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.ManagedType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The hashes are those that these releases of Unity wrote. */
class ScriptHashTest {
    private static final String EVENT_SYSTEM =
            "field U.GameObject m_FirstSelected; field bool m_sendNavigationEvents; field int m_DragThreshold";

    @TempDir
    Path folder;

    private final BuildOptions options = new BuildOptions();

    private LayoutProof proof(String release, ManagedType script, String hash, String fields) throws IOException {
        Path managed = Files.createDirectories(folder.resolve("Managed"));
        Files.write(
                managed.resolve(script.assembly().replace(".dll", "") + ".dll"),
                new AssemblyWriter().write("class " + script.fullName() + " : U.MonoBehaviour { " + fields + " }"));
        Files.write(
                managed.resolve("UnityEngine.dll"),
                new AssemblyWriter().write("class UnityEngine.GameObject : U.Object {}"));
        return proofOfFile(release, script, hash);
    }

    private LayoutProof proofOfFile(String release, ManagedType script, String hash) throws IOException {
        Hash128 stored = Hash128.of(HexFormat.of().parseHex(hash));
        Files.write(folder.resolve("level0"), PlayerFile.of(release, script, stored, new ByteWriter()));
        try (Build build = Build.open(List.of(folder), options)) {
            assertThat(build.assets().get(0).layoutProof()).isEqualTo(LayoutProof.HASH);
            return build.assets().get(1).layoutProof();
        }
    }

    private static ManagedType eventSystem(String assembly) {
        return new ManagedType(assembly, "UnityEngine.EventSystems", "EventSystem");
    }

    @ParameterizedTest
    @CsvSource({
        "5.3.4f1, eb1b98eae58d1c3cddd6ef4553520642",
        "2017.3.1f1, eb1b98eae58d1c3cddd6ef4553520642",
        "2018.3.9f1, cc4274b586df3c02688bac01b88bd16c",
        "2021.3.29f1, cc4274b586df3c02688bac01b88bd16c"
    })
    void theEditorsHashRefusesSwappedNamesUnlessEditorFieldsAreAllowed(String release, String hash) throws IOException {
        ManagedType script = eventSystem("UnityEngine.UI.dll");
        String swapped =
                "field U.GameObject m_FirstSelected; field bool m_DragThreshold; field int m_sendNavigationEvents";

        assertThat(proof(release, script, hash, EVENT_SYSTEM)).isEqualTo(LayoutProof.HASH);
        assertThatThrownBy(() -> proof(release, script, hash, swapped))
                .hasMessageContainingAll("EventSystem had other fields", "BuildOptions.allowEditorFields");

        options.allowEditorFields(true);
        assertThat(proof(release, script, hash, swapped)).isEqualTo(LayoutProof.LENGTH);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class Script : TMPro.TMP_FontAsset {} class TMPro.TMP_FontAsset : U.ScriptableObject {}",
                "class Script : U.MonoBehaviour { public Link[] links }"
                        + " serializable class Link : UnityEngine.AddressableAssets.AssetReference {}"
                        + " serializable class UnityEngine.AddressableAssets.AssetReference {}",
                "class Script : U.MonoBehaviour { public U.GUIStyle style }"
            })
    void theLengthDecidesForWhatIsKnownToHaveEditorFields(String classes) throws IOException {
        Files.write(
                Files.createDirectories(folder.resolve("Managed")).resolve("Game.dll"),
                new AssemblyWriter().write(classes));

        assertThat(proofOfFile("2021.3.29f1", new ManagedType("Game.dll", "", "Script"), "01".repeat(16)))
                .isEqualTo(LayoutProof.LENGTH);
    }

    @Test
    void aPointerToAClassWithEditorFieldsExcusesNothing() throws IOException {
        Files.write(
                Files.createDirectories(folder.resolve("Managed")).resolve("Game.dll"),
                new AssemblyWriter()
                        .write("class Script : U.MonoBehaviour { public TMPro.TMP_FontAsset font }"
                                + " class TMPro.TMP_FontAsset : U.ScriptableObject {}"));

        assertThatThrownBy(() -> proofOfFile("2021.3.29f1", new ManagedType("Game.dll", "", "Script"), "01".repeat(16)))
                .hasMessageContaining("had other fields");
    }

    @ParameterizedTest
    @CsvSource({
        "2019.2.12f1, c4117cf32d2e7797e9e05272a419cd6e, ''",
        "2021.3.20f1, eeb356fa33eec10332ebc7e468fecb95, public string DisplayName;"
    })
    void theEditorHashesAPropertyNameAsPlainText(String release, String hash, String before) throws IOException {
        Path managed = Files.createDirectories(folder.resolve("Managed"));
        Files.write(managed.resolve("UnityEngine.dll"), new AssemblyWriter().write("""
                serializable struct UnityEngine.ExposedReference`1 {
                  public v:U.PropertyName exposedName; public U.Object defaultValue
                }"""));
        Files.write(
                managed.resolve("Game.dll"),
                new AssemblyWriter()
                        .write("class Shot : U.ScriptableObject { " + before
                                + " public v:U.ExposedReference<U.Object> VirtualCamera }"));

        assertThat(proofOfFile(release, new ManagedType("Game.dll", "", "Shot"), hash))
                .isEqualTo(LayoutProof.HASH);
    }

    @ParameterizedTest
    @CsvSource({"2022.3.62f1", "6000.3.3f1"})
    void anAssemblyOfAnotherVersionIsRefusedThoughItsFieldsAreAsLong(String release) throws IOException {
        options.allowEditorFields(true);
        ManagedType script = eventSystem("UnityEngine.UI");
        String hash = "e987953190eb4c12cf19df790566dc2c";

        assertThat(proof(release, script, hash, EVENT_SYSTEM)).isEqualTo(LayoutProof.HASH);
        assertThatThrownBy(() -> proof(release, script, hash, EVENT_SYSTEM.replace("int", "float")))
                .hasMessageContaining("UnityEngine.EventSystems.EventSystem had other fields when its file was built")
                .isInstanceOfSatisfying(
                        UnbundleException.class,
                        failure -> assertThat(failure.kind()).isEqualTo(ProblemKind.SCRIPT_MISMATCH));
    }

    @Test
    void aTypeWhoseNamesAreUnconfirmedLeavesTheDecisionToTheLength() throws IOException {
        assertThat(proof("6000.3.3f1", eventSystem("Game"), "01".repeat(16), "public v:U.BoundsInt area"))
                .isEqualTo(LayoutProof.LENGTH);
    }

    @Test
    void earlyIn2022TheHashHasNoNames() throws IOException {
        String fields = "public bool useReverb; public bool overridingLowPass; public float lowPassOverride;"
                + " public bool debugLog";

        assertThat(proof("2022.3.9f1", new ManagedType("Game", "", "Any"), "946acc42057bd39e654cb30aeae1a413", fields))
                .isEqualTo(LayoutProof.HASH);
    }

    @Test
    void theEnginesOwnScriptsAreHashedWithTheNameOfTheirAssemblysFile() throws IOException {
        Files.write(
                Files.createDirectories(folder.resolve("Managed")).resolve("UnityEngine.dll"),
                new AssemblyWriter().write("""
                        class UnityEngine.GameObject : U.Object {}
                        class UnityEngine.Sprite : U.Object {}
                        class UnityEngine.Tilemaps.Tile : U.ScriptableObject {
                          field U.Sprite m_Sprite; field v:U.Color m_Color; field v:U.Matrix4x4 m_Transform;
                          field U.GameObject m_InstancedGameObject; field int m_Flags; field int m_ColliderType
                        }"""));
        ManagedType tile = new ManagedType("UnityEngine", "UnityEngine.Tilemaps", "Tile");

        assertThat(proofOfFile("2022.3.32f1", tile, "3aa922abf45028a094cd4d95bac98a1c"))
                .isEqualTo(LayoutProof.HASH);
        assertThat(proofOfFile("6000.3.3f1", tile, "01".repeat(16))).isEqualTo(LayoutProof.LENGTH);
    }

    @Test
    void aScriptThatHadNoClassWhenItWasBuiltHasNoFields() throws IOException {
        proof("2019.4.13f1", eventSystem("Game"), "00".repeat(16), EVENT_SYSTEM);
        ManagedType misnamed = new ManagedType("Game", "", "Timer");

        assertThat(proofOfFile("2019.4.13f1", misnamed, "00".repeat(16))).isEqualTo(LayoutProof.LENGTH);
        assertThatThrownBy(() -> proofOfFile("2019.4.13f1", misnamed, "01".repeat(16)))
                .hasMessageContaining("has no class Timer");
    }
}
