package io.unbundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.unbundle.model.Material;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.model.Texture2D;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FindingObjectsTest {
    private final Build build = Build.open(Builds.SAMPLE);

    @AfterEach
    void close() {
        assertThat(build.problems()).isEmpty();
        build.close();
    }

    @Test
    void streamsModels() {
        assertThat(build.stream(Texture2D.TYPE)
                        .filter(texture -> texture.width() > 32)
                        .map(Texture2D::name))
                .containsExactly("Ramp");
    }

    @Test
    void findsScriptsByTheirClass() {
        assertThat(build.scripts("ItemTable")).extracting(MonoBehaviour::name).containsExactly("Items");
        assertThat(build.select(Select.script("*table"))).hasSize(1);
        assertThatIllegalArgumentException().isThrownBy(() -> build.scripts("Item"));
    }

    @Test
    void findsEveryObjectByItsId() {
        assertThat(build.assets()).allMatch(asset -> build.get(asset.id()).equals(asset));
        String absent = build.files().get(0).name() + ":999";
        assertThatIllegalArgumentException().isThrownBy(() -> build.get(absent)).withMessageContaining(absent);
        assertThatIllegalArgumentException().isThrownBy(() -> build.get("Ramp")).withMessageContaining("FILE:PATH_ID");
    }

    @Test
    void anObjectKnowsItsBundleAndAllItsBytes() {
        Asset ramp = Builds.named(build, "Ramp");

        assertThat(build.bundleOf(ramp).name()).isEqualTo("textures");
        assertThat(ramp.source()).endsWith("sample/textures");
        assertThat(ramp.totalSize()).isEqualTo(ramp.size() + 64 * 64 * 4);
    }

    @Test
    void aReferenceResolvesFromItsValueIntoAnotherBundle() {
        Value material = build.stream(Material.TYPE).findFirst().orElseThrow().value();

        Value slot = material.at("m_SavedProperties.m_TexEnvs").get("_MainTex");

        assertThat(slot.get("m_Texture").resolve()).contains(Builds.named(build, "Ramp"));
    }

    @Test
    void aMistakeOfTheCallerIsNoDamagedFile() {
        Asset table = Builds.named(build, "Items");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.as(Texture2D.TYPE))
                .withMessageEndingWith("is not a Texture2D");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Select.types("Texture2d", "Textur"))
                .withMessageStartingWith("Textur:");
        assertThat(build.select(Select.types("texture2d", "21"))).hasSize(5);
    }
}
