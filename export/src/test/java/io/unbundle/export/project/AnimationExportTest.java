package io.unbundle.export.project;

import static io.unbundle.testdata.ClipFixture.crc;
import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.ClipFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationExportTest {
    private static final List<Long> WHOLE_BODY = List.of(0xFFFF_FFFFL, 0xFFFF_FFFFL, 0x7_FFFFL);

    @TempDir
    Path folder;

    private BundleFixture bundle = new BundleFixture("hero");

    @Test
    void theComponentsOfAVectorShareTheirKeysAndKeepTheirShape() throws IOException {
        // x is t squared, y has a key of its own at 1, and z is constant.
        Handle clip = new ClipFixture("Wave", 2)
                .transform("Arm", 1)
                .streamed(0, 0, 1, 0, 0, 2, 0, 0, 0, 4)
                .streamed(0, 0, 0, 1, 0, 1, 0, 0, -1, 1, 2, 0, 0, 0, 0)
                .constant(7)
                .addTo(bundle);
        Handle root = Assets.gameObject(bundle, "Hero");
        Assets.parent(Assets.gameObject(bundle, "Arm"), root);
        ClipFixture.play(root, clip);
        assertThat(export("Assets/AnimationClip/Wave.anim"))
                .contains("""
                                time: 1
                                value: {x: 1, y: 1, z: 7}
                                inSlope: {x: 2, y: 1, z: 0}
                                outSlope: {x: 2, y: -1, z: 0}
                        """, "    path: Arm\n", "m_StopTime: 2", "m_LoopTime: 1")
                .doesNotContain("m_MuscleClip");
    }

    @Test
    void aControllerGetsItsNestedMachinesAndBlendTreesBack() throws IOException {
        Map<String, Object> tree = Fields.of(
                "m_NodeArray",
                pointers(
                        Fields.of(
                                "m_BlendEventID",
                                crc("Speed"),
                                "m_ChildIndices",
                                List.of(1, 2),
                                "m_Blend1dData",
                                Fields.of("data", Fields.of("m_ChildThresholdArray", List.of(0, 3)))),
                        Fields.of("m_ClipID", 0, "m_Duration", 0.5),
                        Fields.of("m_ClipID", 0xFFFF_FFFFL, "m_Duration", 1)));
        Map<String, Object> faster =
                Fields.of("m_ConditionMode", 3, "m_EventID", crc("Speed"), "m_EventThreshold", 0.1);
        Map<String, Object> idle = state(
                "Idle",
                "Base.Idle",
                Fields.of("m_DestinationState", 30_002, "m_ConditionConstantArray", pointers(faster)));
        Map<String, Object> run = state("Run", "Base.Move.Run", Fields.of("m_DestinationState", 30_003));
        run.putAll(Fields.of("m_BlendTreeConstantIndexArray", List.of(0), "m_BlendTreeConstantArray", pointers(tree)));
        Map<String, Object> machine = Fields.of(
                "m_StateConstantArray",
                pointers(idle, run),
                "m_SelectorStateConstantArray",
                pointers(
                        selector("Base", true, 0),
                        selector("Base", false, 30_000),
                        selector("Base.Move", true, 1),
                        selector("Base.Move", false, 30_000)));
        Map<String, Object> constant = Fields.of(
                "m_LayerArray", pointers(Fields.of("m_Binding", crc("Base"))),
                "m_StateMachineArray", pointers(machine),
                "m_Values",
                        Fields.of(
                                "data",
                                Fields.of("m_ValueArray", List.of(Fields.of("m_ID", crc("Speed"), "m_Type", 1)))),
                "m_DefaultValues", Fields.of("data", Fields.of("m_FloatValues", List.of(1.5))));
        List<?> names = Stream.of("Speed", "Base", "Idle", "Run", "Base.Idle", "Base.Move", "Base.Move.Run")
                .map(name -> Fields.pair(crc(name), name))
                .toList();
        bundle.add(
                "AnimatorController",
                Fields.of(
                        "m_Name",
                        "Hero",
                        "m_Controller",
                        constant,
                        "m_TOS",
                        names,
                        "m_AnimationClips",
                        List.of(new ClipFixture("Run", 1).addTo(bundle))));

        String text = export("Assets/AnimatorController/Hero.controller");
        assertThat(text).contains("- m_Name: Speed\n    m_Type: 1\n    m_DefaultFloat: 1.5");
        assertThat(document(text, "m_Name: Move"))
                .contains("m_State: " + link(text, "m_Name: Run"), "m_DefaultState: " + link(text, "m_Name: Run"));
        assertThat(document(text, "m_EventTreshold: 0.1")).contains("m_DstStateMachine: " + link(text, "m_Name: Move"));
        assertThat(document(text, "m_Name: Run"))
                .contains("- " + link(text, "m_IsExit: 1"), "m_Motion: " + link(text, "BlendTree:"));
        assertThat(document(text, "BlendTree:"))
                .containsSubsequence("fileID: 7400000", "m_TimeScale: 2", "m_Threshold: 3", "m_BlendParameter: Speed");
    }

    @ParameterizedTest
    @CsvSource({
        "2022.3.20f1, 22, 0x00000000, 0x20ff8000, 319, 0000001010000",
        "2022.3.20f1, 22, 0xffc00001, 0x0300003f, 319, 1001100001100",
        "2022.3.20f1, 22, 0x003ffffe, 0x1c007fc0, 319, 0110010100011",
        "5.5.0f3, 17, 0x0007ff80, 0x041ff000, 1011, 0010001010000"
    })
    void aLayerGetsTheBodyPartsOfItsMask(String release, int format, long word0, long word1, int classId, String parts)
            throws IOException {
        bundle = new BundleFixture("hero", Engine.of(release, format));
        controller(Fields.of("m_BodyMask", List.of(word0, word1, 0)));

        String hex = parts.replace("0", "0".repeat(8)).replace("1", "01000000");
        String text = export("Assets/AnimatorController/Hero.controller");
        assertThat(document(text, "m_Name: Arms Mask"))
                .startsWith("!u!" + classId + " ")
                .contains("AvatarMask:\n  m_ObjectHideFlags: 0", "m_Mask: " + hex + "\n");
        assertThat(text).containsSubsequence("m_Mask: {fileID: 0}", "m_Mask: " + link(text, "m_Name: Arms Mask"));
    }

    @Test
    void aLayerGetsTheTransformsOfItsMask() throws IOException {
        List<?> elements =
                List.of(List.of(0, 1), List.of(crc("Arm"), 0), List.of(crc("Arm/Hand"), 1), List.of(0xabc, 1));
        Handle root = Assets.gameObject(bundle, "Hero");
        Handle arm = Assets.gameObject(bundle, "Arm");
        Assets.parent(arm, root);
        Assets.parent(Assets.gameObject(bundle, "Hand"), arm);
        Handle controller = controller(Fields.of(
                "m_BodyMask", WHOLE_BODY, "m_SkeletonMask", Fields.of("data", Fields.of("m_Data", elements))));
        Assets.attach(root, bundle.add("Animator", Fields.of("m_Controller", controller)));

        assertThat(document(export("Assets/AnimatorController/Hero.controller"), "m_Name: Arms Mask"))
                .containsPattern("m_Path: ?\n    m_Weight: 1\n")
                .contains("m_Path: Arm\n    m_Weight: 0\n  - m_Path: Arm/Hand\n    m_Weight: 1\n", "path_00000abc_");
    }

    /** Adds a controller with a layer that has no mask, and then the given one. */
    private Handle controller(Map<String, Object> layer) {
        layer.putAll(Fields.of("m_Binding", crc("Arms"), "m_StateMachineIndex", 1));
        Map<String, Object> constant = Fields.of(
                "m_LayerArray", pointers(Fields.of("m_BodyMask", WHOLE_BODY), layer),
                "m_StateMachineArray", pointers(Fields.of(), Fields.of()));
        return bundle.add(
                "AnimatorController",
                Fields.of(
                        "m_Name",
                        "Hero",
                        "m_Controller",
                        constant,
                        "m_TOS",
                        List.of(Fields.pair(crc("Arms"), "Arms"))));
    }

    private static Map<String, Object> state(String name, String path, Object transition) {
        return Fields.of(
                "m_NameID", crc(name), "m_FullPathID", crc(path), "m_TransitionConstantArray", pointers(transition));
    }

    private static Map<String, Object> selector(String path, boolean entry, int destination) {
        return Fields.of(
                "m_FullPathID",
                crc(path),
                "m_IsEntry",
                entry,
                "m_TransitionConstantArray",
                pointers(Fields.of("m_Destination", destination)));
    }

    private static List<Map<String, Object>> pointers(Object... structs) {
        return Stream.of(structs).map(struct -> Fields.of("data", struct)).toList();
    }

    private static String document(String text, String line) {
        return Stream.of(text.split("--- ", -1))
                .filter(part -> part.contains(line + "\n"))
                .findFirst()
                .orElseThrow();
    }

    private static String link(String text, String line) {
        return document(text, line).replaceAll("(?s)^\\S+ &(\\d+).*", "{fileID: $1}");
    }

    private String export(String path) throws IOException {
        try (Build build = Build.open(bundle.writeTo(folder.resolve("build")))) {
            new ProjectExport(build).writeTo(folder.resolve("out"), file -> {});
            assertThat(build.problems()).isEmpty();
        }
        return Files.readString(folder.resolve("out").resolve(path));
    }
}
