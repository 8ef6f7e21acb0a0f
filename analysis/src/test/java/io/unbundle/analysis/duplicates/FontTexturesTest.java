package io.unbundle.analysis.duplicates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.unbundle.analysis.duplicates.Fix.Remedy;
import io.unbundle.analysis.graph.Builds;
import io.unbundle.model.TextureFormat;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.TypeNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class FontTexturesTest {
    private static final int STATIC = 0;
    private static final int DYNAMIC = 1;

    @RegisterExtension
    final Builds builds = new Builds();

    @TempDir
    Path folder;

    private final BundleFixture a = new BundleFixture("a");
    private final BundleFixture b = new BundleFixture("b");
    private final BundleFixture c = new BundleFixture("c");

    @Test
    void differentDynamicFontsShareNeitherAtlasNorMaterial() {
        material(a, fontAsset(a, "Title", "Sans SDF Atlas", DYNAMIC));
        material(b, fontAsset(b, "Body", "Sans SDF Atlas", DYNAMIC));
        material(c, fontAsset(c, "Serif", "Serif SDF Atlas", DYNAMIC));

        assertThat(find().list()).isEmpty();
        assertThat(find().plan(2)).isEmpty();
    }

    @Test
    void copiesOfOneFontsAtlasAreDuplicatesEvenWithoutTheFont() {
        fontAsset(a, "Sans", "Sans SDF Atlas", DYNAMIC);
        atlas(b, "Sans SDF Atlas");
        fontAsset(c, "Serif", "Serif SDF Atlas", DYNAMIC);

        assertThat(find().plan(2))
                .extracting(Fix::remedy, fix -> fix.usedBy().size())
                .containsExactly(tuple(Remedy.SHARE, 2));
        assertThat(find().list()).extracting(Duplicate::names).containsExactly(List.of("Sans SDF Atlas"));
    }

    @Test
    void aFontThatIsInTwoBundlesIsADuplicateWithItsAtlas() {
        List.of(a, b).forEach(bundle -> fontAsset(bundle, "Sans", "Sans SDF Atlas", DYNAMIC));

        assertThat(find().list()).extracting(Duplicate::name).containsExactly("Sans SDF Atlas", "Sans");
    }

    @Test
    void withoutTheirFontsAtlasesGoByName() {
        atlas(a, "Sans SDF Atlas");
        atlas(b, "Sans SDF Atlas");
        atlas(c, "Serif SDF Atlas");

        assertThat(find().list()).extracting(Duplicate::names).containsExactly(List.of("Sans SDF Atlas"));
    }

    @Test
    void theEqualAtlasesOfStaticFontsAreDuplicates() {
        fontAsset(a, "Title", "Sans SDF Atlas", STATIC);
        fontAsset(b, "Body", "Sans SDF Atlas", STATIC);

        assertThat(find().list()).extracting(Duplicate::name).containsExactly("Sans SDF Atlas");
    }

    @Test
    void eachLegacyFontHasATextureOfItsOwn() {
        Map.of(a, "Sans", b, "Sans", c, "Serif").forEach((bundle, name) -> {
            Handle texture = atlas(bundle, "Font Texture");
            bundle.add("Font", Fields.of("m_Name", name, "m_Texture", texture, "m_FontNames", List.of(name)));
            material(bundle, texture);
        });

        assertThat(find().list())
                .extracting(Duplicate::type, duplicate -> duplicate.copies().size())
                .containsExactlyInAnyOrder(tuple("Texture2D", 2), tuple("Font", 2), tuple("Material", 2));
    }

    private Duplicates find() {
        return Duplicates.of(builds.scan(folder, a, b, c));
    }

    private static Handle atlas(BundleFixture bundle, String name) {
        Handle atlas = Assets.texture(bundle, name, TextureFormat.ALPHA8, 32, 32, new byte[32 * 32]);
        atlas.fields().put("m_IsReadable", true);
        return atlas;
    }

    /** Returns the font's atlas. */
    private static Handle fontAsset(BundleFixture bundle, String name, String atlasName, int mode) {
        Handle atlas = atlas(bundle, atlasName);
        TypeNode pointer = bundle.engine().layout("MonoBehaviour").children().get(0);
        bundle.addBehaviour(
                Assets.script(bundle, "TMP_FontAsset"),
                List.of(TypeNode.leaf("int", "m_AtlasPopulationMode", 4), TypeNode.vector("m_AtlasTextures", pointer)),
                Fields.of("m_Name", name, "m_AtlasPopulationMode", mode, "m_AtlasTextures", List.of(atlas)));
        return atlas;
    }

    private static void material(BundleFixture bundle, Handle atlas) {
        Assets.material(bundle, "Font Material", atlas, List.of(), Map.of("_MainTex", atlas))
                .fields()
                .put("m_Shader", new Reference(0, 0));
    }
}
