package io.unbundle.analysis.variants;

import static io.unbundle.analysis.variants.TwoBundles.code;
import static io.unbundle.analysis.variants.TwoBundles.words;
import static io.unbundle.shader.ShaderPlatform.D3D11;
import static io.unbundle.shader.ShaderStage.FRAGMENT;
import static io.unbundle.shader.ShaderStage.VERTEX;
import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.model.Material;
import io.unbundle.shader.Shader;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.ShaderFixture;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaterialVariantsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''       | true  | vertex [], fragment []
            A        | true  | vertex [], fragment [A], fragment [A FOG_EXP]
            A STALE  | true  | vertex [], fragment [A], fragment [A FOG_EXP]
            B C      | true  | vertex [B], fragment [B C]
            A B C    | false | vertex [B], fragment [B C]
            STRIPPED | false | vertex [], fragment []
            """)
    void eachStageIsPickedByTheKeywordsThatItHas(String keywords, boolean isExact, String expected) {
        ShaderFixture lit = new ShaderFixture("Lit").pass("Main").declare("STRIPPED");
        for (String own : new String[] {"", "B"}) {
            lit.variant(D3D11, VERTEX, words(own), code("vertex " + own));
        }
        for (String own : new String[] {"", "A", "A FOG_EXP", "B C"}) {
            lit.variant(D3D11, FRAGMENT, words(own), code("fragment " + own));
        }
        BundleFixture bundle = new BundleFixture("art");
        Assets.material(bundle, "Wall", lit.addTo(bundle), words(keywords), Map.of());
        try (Build build = Build.open("art", bundle.bytes())) {
            MaterialVariants own = MaterialVariants.of(
                    build.stream(Material.TYPE).findFirst().orElseThrow(),
                    build.stream(Shader.TYPE).findFirst().orElseThrow());
            assertThat(own.variants().stream()
                            .map(variant -> variant.stage() + " " + KeywordSets.text(variant.keywords()))
                            .collect(Collectors.joining(", ")))
                    .isEqualTo(expected);
            assertThat(own.isExact()).isEqualTo(isExact);
        }
    }
}
