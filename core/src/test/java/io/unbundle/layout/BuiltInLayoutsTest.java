package io.unbundle.layout;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.model.ClassIds;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.UnityVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInLayoutsTest {
    private static final int TEXTURE_2D = 28;
    private static final UnityVersion RECENT = version("2021.3.16f1");

    private final BuiltInLayouts layouts = BuiltInLayouts.get();

    /** The hashes are those that these releases write. */
    @ParameterizedTest
    @CsvSource({
        "AudioMixerController, 5.5.0f3, 5839854f435cc7e9094966fb28f1d4fd",
        "AudioMixerGroupController, 5.5.0f3, 7db9444f76a2b8f439e4581d2274d36b",
        "AudioMixerSnapshotController, 5.5.0f3, e913b190fb6ca58cd5cbb51754561bd1",
        "GameObject, 2021.3.8f1c1, 86e34eb8ee7642b089fb98c9d81dd9b0",
        "Mesh, 2023.2.20f1, c18fd529f71dbfc0f9b3cdbfb98ea7cd",
        "Shader, 5.6.4p4, a70f7abc6586fb35b3a0641aa81e9375",
        "Shader, 2021.3.16f1, f0c184272a05e54447e36366ec4876a6",
        "Shader, 2022.3.45f1, ea424a5fc1e48db62144df956f9e1005",
        "Texture2D, 5.6.0f3, 01053c13f5acc24d9236a5e6e7e1410d",
        "Texture2D, 2022.3.62f3, 31f65ae343f671bf462f15c1b41e9768",
        "Cubemap, 2022.3.2t14, 6cfcf9f9eb1c7f134b8d734b1ddebdcc",
        "GameObject, 2022.3.55t4, 0431d8d5dc13811627782b6aaf273ed0",
        "Shader, 2022.3.55t4, d67f0734c7e3e360122f41c113b16210",
        "Texture2D, 2022.3.2t14, 7e323471692f54b51cca6bb4b97690e0"
    })
    void aLayoutIsFirstForItsReleaseAndFoundFromAnyOther(String type, String release, String hex) {
        int classId = ClassIds.id(type).orElseThrow();
        Hash128 hash = hash(hex);

        assertThat(layouts.struct(type, version(release)).map(TypeNode::hash)).contains(hash);
        assertThat(layouts.find(classId, hash, null)).isPresent();
        assertThat(layouts.find(classId, hash, version("4.0.0f1"))).isPresent();
    }

    /** The hashes are from real players of Unity China and Tuanjie. */
    @ParameterizedTest
    @CsvSource({
        "AnimationClip, 2020.3.33f1c2, 431d9c0897d9c27c8aa7c92022f5d780, m_Events",
        "AnimationClip, 2022.3.55t4, 805de966d8d317c99d4b25879509cf87, m_AnimData",
        "AnimationClip, 2022.3.61t3, 390330ad6027f53884d5403b61d0856d, m_MuscleClip",
        "Animator, 2022.3.61t3, f8c0d304d612015652777d71ac401ec8, m_UpdateFrequency",
        "AudioManager, 2022.3.61t3, ced2961fa53772638aa5a22323a3bc2f, unknown",
        "BuildSettings, 2020.3.14f1c1, 38fdbe45f82e5abfb86619803741b85b, isStudentBuild",
        "BuildSettings, 2023.2.4f1c1, 19cdd74499209bc23f3cbbdb2db0fbc4, m_Builder",
        "BuildSettings, 6000.0.8f1c1, 52e02ff1f6664a98e8db850fd59a9c8f, m_Builder",
        "BuildSettings, 2022.3.2t14, 3fbabd4fc3085a8ebd117df1d93b53c2, m_AuthToken",
        "BuildSettings, 2022.3.61t3, da15aa8055460d090a9c4552e40af5f5, unknownText2",
        "Camera, 2022.3.2t14, 9b1a9a1119b93c347f1f3ee269f22ea3, m_enableGDRP",
        "GraphicsSettings, 2022.3.2t4, 9c05fd8ea8306ffab4b7bf5c4bfbf146, m_EnableGDRP",
        "GraphicsSettings, 2022.3.61t3, a32dca1cf52ef23650b4f71220ba6903, unknown1",
        "Light, 2022.3.2t14, 4dbd5df108fc7824459ae064622ac811, m_UseOcclusionCulling",
        "MeshRenderer, 2022.3.2t4, d02860127e79dbab8d7fde72f83833e2, m_virtualGeometry",
        "OcclusionCullingSettings, 2022.3.2t14, 8fecff8dd5172eb455ce0e67136b385f, m_DisplayOccluded",
        "PlayerSettings, 2019.4.9f1, 4641b72c17dde177ee1df9cb65bbe747, isInstantGame",
        "PlayerSettings, 2020.3.14f1c1, 2f1eda4aff7f682304719c286bdcdead, m_SloganImage",
        "PlayerSettings, 2021.2.18f1c1, 84c71d301a2aa4589ec7947548cc5511, autoStreaming",
        "PlayerSettings, 2022.3.2t4, a935755700144b187d799978d4ee026b, InternalProfiler",
        "PlayerSettings, 2022.3.2t14, 38cdf3ca51acd0dd130efa2b8dc04ca3, integrityHash",
        "PlayerSettings, 2022.3.61t3, e6fd08b56700117137a7d37a05934851, useStringInternPool",
        "QualitySettings, 2022.3.61t3, 2006fb796075a7420eec492d91226b23, m_QualitySettings",
        "SpriteRenderer, 2022.3.61t3, 37fbd887f5e4ead6d59cc2882ba088a0, m_ForceDisableGRD",
        "Texture2D, 2021.3.8f1c1, 096e56b25d48dda1a0878cc05ccec814, m_OriginalAssetGuid",
        "UnityConnectSettings, 2022.3.13f1c1, d9b5ccd7ba00b8155b26946ffd0a2040, m_CNEventUrl"
    })
    void theHashPicksAForksLayoutWithOrWithoutAVersion(String type, String release, String hex, String field) {
        LayoutSource definitions = new LayoutSource(LayoutSource.TOPICS);
        ClassHistory history = new ClassHistory(definitions.require(type), definitions);
        TypeNode tree = layouts.find(ClassIds.id(type).orElseThrow(), hash(hex), version(release))
                .orElseThrow();

        assertThat(tree.children()).extracting(TypeNode::name).contains(field);
        assertThat(history.find(hash(hex), null)).isEqualTo(tree);
    }

    @Test
    void unity6PlayerSettingsHaveAFieldThatTheirHashLeavesOut() {
        TypeNode tree = layouts.find(129, hash("db81647481985e73f6ea375faa3672ae"), version("6000.4.0f1"))
                .orElseThrow();

        assertThat(tree.children()).extracting(TypeNode::name).containsSequence("insecureHttpOption", "unknownFlag");
    }

    @Test
    void aPatchReleaseMayHaveAChangeFromALaterOne() {
        TypeNode known = layouts.struct("SortingGroup", version("2021.3.45f1")).orElseThrow();
        List<TypeNode> fields = new ArrayList<>(known.children().subList(0, 4));
        fields.add(TypeNode.leaf("SInt16", "m_SortingOrder", 2));
        // No real release has this field of 6000.3 without m_SortAtRoot of 2022.1.
        fields.add(TypeNode.leaf("bool", "m_Sort3DAs2D", 1).aligned());
        TypeNode patched = TypeNode.struct("SortingGroup", "Base", fields);

        assertThat(layouts.find(210, patched.hash(), version("2021.3.99f1"))).contains(patched);
    }

    @Test
    void everyFileIsATopicAndNoNameIsDefinedTwice() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/io/unbundle/layout"))) {
            assertThat(files.map(file -> file.getFileName().toString().replace(".layout", "")))
                    .containsExactlyInAnyOrderElementsOf(LayoutSource.TOPICS);
        }
        assertThat(new LayoutSource(LayoutSource.TOPICS).find("Nothing")).isNull();
    }

    @Test
    void findsNothingForAnUnknownHashOrClass() {
        assertThat(layouts.find(TEXTURE_2D, Hash128.ZERO, RECENT)).isEmpty();
        assertThat(layouts.find(7, Hash128.ZERO, RECENT)).isEmpty();
    }

    @Test
    void givesAStructOnlyForAReleaseThatHasIt() {
        assertThat(layouts.struct("Vector3f", RECENT).map(TypeNode::byteSize)).contains(12);
        assertThat(layouts.struct("SpriteAtlas", version("5.6.7f1"))).isEmpty();
        assertThat(layouts.struct("Mesh", version("4.2.2f1"))).isEmpty();
        assertThat(layouts.struct("Camera", version("4.7.2f1"))).isEmpty();
        assertThat(layouts.struct("TextureImporter", RECENT)).isEmpty();
        assertThat(layouts.struct("Keyframe", RECENT)).isEmpty();
    }

    private static UnityVersion version(String text) {
        return UnityVersion.parse(text).orElseThrow();
    }

    private static Hash128 hash(String hex) {
        return Hash128.of(HexFormat.of().parseHex(hex));
    }
}
