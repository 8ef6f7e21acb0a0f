package io.unbundle.export.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.export.extract.Outcome.Status;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Skins whose renderer names no bones. The first of the mesh is the child of the second. */
class BonesElsewhereTest {
    @TempDir
    Path folder;

    private final BundleFixture parts = new BundleFixture("parts");
    private final BundleFixture skeletons = new BundleFixture("skeletons");
    private final Handle root = parts.publish("root", Assets.gameObject(parts, "root"));

    BonesElsewhereTest() {
        Handle mesh = MeshFixture.skinned()
                .with("m_BoneNameHashes", List.of(crc("Hips/Spine"), crc("Hips")))
                .addTo(parts);
        Assets.attach(
                child(root, "Body"), parts.add("SkinnedMeshRenderer", Fields.of("m_Enabled", true, "m_Mesh", mesh)));
    }

    @Test
    void namesAndNestsJointsAsAPrefabOfAnotherBundleDoes() throws IOException {
        Models alone = Models.extract(folder, parts);
        assertThat(alone.glb().get(joint(alone.glb(), 0) + "name")).isEqualTo("Bone 0");
        assertThat(alone.outcome().message())
                .isEqualTo("joints at rest stand in for 2 of the 2 bones of shape, which are not in the build");

        child(child(Assets.gameObject(skeletons, "Skeleton"), "Hips"), "Spine");
        Models model = Models.extract(folder, skeletons);
        assertThat(model.outcome().status()).isEqualTo(Status.WRITTEN);
        assertThat(model.outcome().message()).isEmpty();
        GlbFile glb = model.glb();
        assertSpineUnderHips(glb);
        // Where the bind poses put them, so that the mesh stays as it is.
        assertThat(glb.numbers(joint(glb, 1) + "translation")).containsExactly(-1, 2, 3);
        assertThat(glb.numbers(joint(glb, 0) + "translation")).containsExactly(1, -2, -3);
        assertThat(glb.accessor("skins/0/inverseBindMatrices"))
                .containsExactly(alone.glb().accessor("skins/0/inverseBindMatrices"));
    }

    @Test
    void takesThePathsOfAnAvatar() throws IOException {
        List<Object> paths = List.of(Fields.pair(crc("Hips"), "Hips"), Fields.pair(crc("Hips/Spine"), "Hips/Spine"));
        skeletons.add("Avatar", Fields.of("m_TOS", paths));
        assertSpineUnderHips(Models.extract(folder, parts, skeletons).glb());
    }

    @Test
    void usesTheGameObjectsOfItsOwnHierarchy() throws IOException {
        child(child(root, "Hips"), "Spine");
        GlbFile glb = Models.extract(folder, parts).glb();
        assertSpineUnderHips(glb);
        assertThat(glb.size("nodes")).isEqualTo(4);
    }

    private static void assertSpineUnderHips(GlbFile glb) {
        assertThat(glb.get(joint(glb, 0) + "name")).isEqualTo("Spine");
        assertThat(glb.get(joint(glb, 1) + "name")).isEqualTo("Hips");
        assertThat(glb.get(joint(glb, 1) + "children")).isEqualTo(List.of(glb.integer("skins/0/joints/0")));
    }

    private static String joint(GlbFile glb, int bone) {
        return "nodes/" + glb.integer("skins/0/joints/" + bone) + "/";
    }

    private static Handle child(Handle parent, String name) {
        Handle child = Assets.gameObject(parent.file(), name);
        Assets.parent(child, parent);
        return child;
    }

    private static long crc(String path) {
        CRC32 crc = new CRC32();
        crc.update(path.getBytes(StandardCharsets.UTF_8));
        return crc.getValue();
    }
}
