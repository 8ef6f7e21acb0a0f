package io.unbundle.export.mesh;

import static io.unbundle.export.mesh.Characters.child;
import static io.unbundle.testdata.ClipFixture.crc;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.unbundle.Build;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.LimitExceededException;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.ClipFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationWriterTest {
    private static final Offset<Float> CLOSE = within(1e-4f);
    private static final int SPINE_TWIST = 44;
    private static final int LEFT_ARM_DOWN_UP = 81;
    private static final int LEFT_ARM_TWIST = 83;

    private final BundleFixture file = new BundleFixture("characters");
    private final Handle root = file.publish("root", Assets.gameObject(file, "root"));
    private final List<String> omissions = new ArrayList<>();

    @Test
    void followsCubicsStepsAndSpinningEulerAngles() throws IOException {
        child(root, "arm");
        ClipFixture.play(
                root,
                new ClipFixture("swing", 1)
                        .transform("arm", 1)
                        .transform("arm", 4)
                        .streamed(0, 4, 3, 2, 1, 1, 0, 0, 0, 10)
                        .streamed(0, 0, 0, 0, 5, 0.5f, 0, 0, 0, 7)
                        .streamed(0, 0, 0, 0, 0)
                        .streamed(0, 0, 0, 0, 90)
                        .streamed(0, 0, 0, 720, 0, 1, 0, 0, 0, 720)
                        .constant(90)
                        .addTo(file));
        GlbFile glb = export();
        Player player = new Player(glb, 0);
        assertThat(glb.get("animations/0/name")).isEqualTo("swing");
        for (float t = 0.003f; t < 1; t += 0.01f) {
            float[] origin = player.place("arm", "root", t, 0, 0, 0);
            assertThat(origin)
                    .containsExactly(new float[] {1 + t * (2 + t * (3 + 4 * t)), t < 0.5 ? 5 : 7, 0}, within(0.01f));
            // Z turns +X into +Y, X turns that into +Z, and Y spins it.
            float[] tip = player.place("arm", "root", t, 1, 0, 0);
            assertThat((double) tip[0] - origin[0]).isCloseTo(Math.sin(4 * Math.PI * t), within(0.003));
            assertThat((double) tip[2]).isCloseTo(Math.cos(4 * Math.PI * t), within(0.003));
        }
        assertThat(omissions).isEmpty();
    }

    /** Quarter turns about all three axes, each of which swaps two coordinates of the point (1, 2, 3). */
    @ParameterizedTest
    @CsvSource({"0, 3, 2, -1", "1, 2, 1, -3", "2, -2, 1, 3", "3, -1, 3, 2", "4, 1, -3, 2", "5, 3, -2, 1"})
    void appliesEulerAnglesInTheirOrder(int order, float x, float y, float z) throws IOException {
        child(root, "arm");
        ClipFixture.play(
                root,
                new ClipFixture("turn", 1)
                        .bind("arm", 4, 4, order)
                        .constant(90, 90, 90)
                        .addTo(file));
        assertThat(new Player(export(), 0).place("arm", "root", 0, 1, 2, 3))
                .containsExactly(new float[] {x, y, z}, CLOSE);
    }

    @Test
    void playsLegacyClipsAndBlendShapes() throws IOException {
        Characters.skin(child(root, "arm"), MeshFixture.triangle()).fields().put("m_BlendShapeWeights", List.of(25));
        Assets.attach(root, file.add("Animation", Fields.of("m_Animations", List.of(Characters.legacyClip(file)))));
        ClipFixture.play(
                root,
                new ClipFixture("wave", 1)
                        .bind("arm", 137, crc("smile"), 20)
                        .dense(1, 1, 0, 100)
                        .addTo(file));
        GlbFile glb = export();
        assertThat(new Player(glb, 0).local("arm", "translation", 2)).containsExactly(-4, 5, 6);
        assertThat(new Player(glb, 0).local("arm", "weights", 1)).containsExactly(0.5f, 0, 0.25f);
        assertThat(glb.get("animations/1/name")).isEqualTo("wave (2)");
        assertThat(new Player(glb, 1).local("arm", "weights", 0.5f)).containsExactly(new float[] {1, 0, 0}, CLOSE);
        assertThat(new Player(glb, 1).local("arm", "weights", 0.75f))
                .containsExactly(new float[] {0.5f, 0.5f, 0}, CLOSE);
    }

    @Test
    void storesAClipOnceForAllItsAnimatorsAndSaysWhatIsLeftOut() throws IOException {
        Handle clip = new ClipFixture("grow", 1)
                .transform("", 3)
                .transform("gone", 3)
                .bind("", 1, crc("m_IsActive"), 0)
                .bind("", 95, SPINE_TWIST, 8)
                .constant(2, 2, 2, 1, 1, 1, 0, 0)
                .addTo(file);
        ClipFixture.play(child(root, "first"), clip);
        ClipFixture.play(child(root, "second"), clip, new Handle(file, 999));
        GlbFile glb = export();
        assertThat(glb.size("animations")).isEqualTo(1);
        assertThat(glb.size("animations/0/channels")).isEqualTo(2);
        assertThat(glb.size("animations/0/samplers")).isEqualTo(1);
        assertThat(omissions)
                .containsExactly(
                        "AnimationClip 999 of level0 is not in the build",
                        "muscles, for lack of a humanoid Avatar, are left out of grow",
                        "curves for objects that it lacks are left out of grow",
                        "curves of other properties than transforms and blend shapes are left out of grow");
    }

    @Test
    void posesAHumanoidWhoseSkeletonStandsUnderAnotherNode() throws IOException {
        Handle armature = child(root, "armature");
        Assets.transformOf(armature).fields().putAll(Fields.of("m_LocalRotation", List.of(1, 0, 0, 1)));
        Assets.transformOf(armature).fields().put("m_LocalPosition", List.of(7, 8, 9));
        Characters.figure(armature);
        ClipFixture raised = Characters.muscles(7, 1, 8, 2, 9, 3, LEFT_ARM_DOWN_UP, -1);
        Handle twisted = Characters.muscles(LEFT_ARM_TWIST, 1).addTo(file);
        ClipFixture.play(root, raised.addTo(file), twisted, raised.mirrored().addTo(file))
                .fields()
                .put("m_Avatar", Characters.avatar(file));
        GlbFile glb = export();
        Player player = new Player(glb, 0);
        assertThat(player.place("leftLeg", "root", 0, 0, 0, 0)).containsExactly(new float[] {2, 4, 6}, CLOSE);
        assertThat(player.place("leftForearm", "root", 0, 0, 0, 0))
                .containsExactly(new float[] {1.75f, 5.5f, 6}, CLOSE);
        // The arm keeps half of a quarter turn, and the forearm makes up for the rest.
        float half = (float) Math.sqrt(0.5);
        player = new Player(glb, 1);
        assertThat(player.place("leftArm", "root", 0, 0, 1, 0))
                .containsExactly(new float[] {-0.5f, 2 + half, half}, CLOSE);
        assertThat(player.place("leftForearm", "root", 0, 0, 1, 0)).containsExactly(new float[] {-1, 2, 1}, CLOSE);
        player = new Player(glb, 2);
        assertThat(player.place("leftLeg", "root", 0, 0, 0, 0)).containsExactly(new float[] {-2, 4, 6}, CLOSE);
        assertThat(player.local("leftArm", "rotation", 0)).containsExactly(new float[] {0, 0, 0, 1}, CLOSE);
        assertThat(player.local("rightArm", "rotation", 0)).containsExactly(new float[] {0, 0, half, half}, CLOSE);
    }

    @Test
    void rebuildsTheBonesThatWereOptimizedAway() throws IOException {
        List<Long> bones = List.of(crc("hips"), crc("hips/spine/leftArm"));
        Characters.skin(child(root, "body"), MeshFixture.skinned().with("m_BoneNameHashes", bones));
        child(child(root, "leftForearm"), "sword");
        Handle clip = new ClipFixture("reach", 1)
                .transform("hips/spine", 1)
                .constant(0, 2, 0)
                .addTo(file);
        ClipFixture.play(root, clip)
                .fields()
                .putAll(Fields.of("m_Avatar", Characters.avatar(file), "m_HasTransformHierarchy", false));
        GlbFile glb = export();
        assertThat((List<?>) glb.get("skins/0/joints"))
                .map(joint -> glb.get("nodes/" + joint + "/name"))
                .containsExactly("hips", "leftArm");
        assertThat(glb.size("nodes")).isEqualTo(10);
        assertThat(new Player(glb, 0).place("sword", "root", 0, 0, 0, 0)).containsExactly(-1, 3.5f, 0);
    }

    @Test
    void addsTheClipsThatFitOnRequest(@TempDir Path folder) throws IOException {
        child(child(root, "arm"), "hand");
        BundleFixture clips = new BundleFixture("clips");
        new ClipFixture("fits", 1)
                .transform("arm", 1)
                .transform("arm/hand", 1)
                .transform("tail", 1)
                .constant(new float[9])
                .addTo(clips);
        new ClipFixture("other", 1)
                .transform("arm", 1)
                .transform("fin", 1)
                .constant(new float[6])
                .addTo(clips);
        new ClipFixture("any", 1).transform("", 1).constant(new float[3]).addTo(clips);
        Characters.muscles(SPINE_TWIST, 1).addTo(clips);
        try (Build build = Build.open(file.writeTo(folder), clips.writeTo(folder))) {
            Asset prefab = build.find("root").get(0);
            assertThat(export(prefab, ClipCatalog.NONE).has("animations")).isFalse();
            GlbFile glb = export(prefab, ClipCatalog.of(build));
            assertThat(glb.size("animations")).isEqualTo(1);
            assertThat(glb.get("animations/0/name")).isEqualTo("fits");
        }
    }

    @Test
    void keepsMoreThanFourBonesOfAVertex() throws IOException {
        List<Integer> words = new ArrayList<>(List.of(4, 9, 10, 11));
        for (int bone = 0; bone < 5; bone++) {
            words.add(13_107 << 16 | bone);
        }
        words.addAll(List.of(0x7FFF << 16 | 3, 0x7FFF << 16 | 4));
        MeshFixture mesh = MeshFixture.skinned()
                .with("m_BindPose", Collections.nCopies(5, MeshFixture.translation(0, 0, 0)))
                .with("m_VariableBoneCountWeights", Fields.of("m_Data", words));
        GlbFile glb = GlbFile.ofMesh(mesh.open());
        assertThat(glb.attribute("JOINTS_0")).containsExactly(0, 1, 2, 3, 3, 0, 0, 0, 4, 0, 0, 0);
        assertThat(glb.attribute("JOINTS_1")).containsExactly(4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        assertThat(glb.attribute("WEIGHTS_0")).startsWith(0.2f, 0.2f, 0.2f, 0.2f, 1);
        assertThat(glb.attribute("WEIGHTS_1")).startsWith(0.2f, 0, 0, 0, 0);
        words.set(3, 12);
        assertThatThrownBy(() -> GlbFile.ofMesh(mesh.open()))
                .isInstanceOf(CorruptDataException.class)
                .hasMessageContaining("weights of vertex 2");
    }

    @Test
    void refusesACurveThatIsNoNumber() {
        ClipFixture.play(
                root,
                new ClipFixture("bad", 1)
                        .transform("", 1)
                        .constant(0, Float.NaN, 0)
                        .addTo(file));
        assertThatThrownBy(this::export)
                .isInstanceOf(CorruptDataException.class)
                .hasMessageContainingAll("AnimationClip", "no finite number");
    }

    @Test
    void refusesAHumanoidClipOfYears() {
        Characters.figure(root);
        Handle clip = new ClipFixture("long", 1e30f)
                .bind("", 95, SPINE_TWIST, 8)
                .constant(0)
                .addTo(file);
        ClipFixture.play(root, clip).fields().put("m_Avatar", Characters.avatar(file));
        assertThatThrownBy(this::export)
                .isInstanceOf(LimitExceededException.class)
                .hasMessageContaining("its poses");
    }

    private GlbFile export() throws IOException {
        return export(MeshFixture.open(root), ClipCatalog.NONE);
    }

    private GlbFile export(Asset gameObject, ClipCatalog clips) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        omissions.addAll(Prefabs.writeGlb(gameObject, clips, out));
        return new GlbFile(out.toByteArray());
    }
}
