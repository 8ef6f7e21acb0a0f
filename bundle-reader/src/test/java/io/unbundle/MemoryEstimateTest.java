package io.unbundle;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.model.MemoryEstimate;
import io.unbundle.model.TextureFormat;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.shader.ShaderStage;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import io.unbundle.testdata.ShaderFixture;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryEstimateTest {
    private static final Map<String, Integer> PLATFORMS = Map.of("Windows", 19, "Android", 13, "iOS", 9, "WebGL", 20);

    private static MemoryEstimate estimate(String platform, String release, Function<BundleFixture, Handle> content) {
        BundleFixture bundle = new BundleFixture("a", Engine.of(release, 22));
        bundle.platform(PLATFORMS.getOrDefault(platform, 0));
        bundle.publish("it", content.apply(bundle));
        try (Build build = Build.open("a", bundle.bytes())) {
            return MemoryEstimate.of(build.find("it").get(0));
        }
    }

    /** A texture of 64 by 32 has 2,731 pixels in its seven levels, or 173 blocks of 4 by 4. */
    @ParameterizedTest
    @CsvSource({
        "Windows,2022.3.20f1,DXT5,2768,2768",
        "Android,2022.3.20f1,DXT5,2768,10924",
        "iOS,2022.3.20f1,BC6H,2768,21848",
        "Android,2022.3.20f1,ETC2_RGBA8,2768,2768",
        "Windows,2022.3.20f1,ETC2_RGBA8,2768,10924",
        "Windows,2022.3.20f1,DXT1_CRUNCHED,100,1384",
        "Android,2022.3.20f1,ETC2_RGBA8_CRUNCHED,100,2768",
        "Android,2022.3.20f1,DXT5_CRUNCHED,100,10924",
        "Windows,2022.3.20f1,RGB24,8193,10924",
        "WebGL,2022.3.20f1,RGB24,8193,8193",
        "WebGL,2022.3.20f1,ALPHA8,2731,2731",
        "WebGL,2021.3.24f1,ALPHA8,2731,10924"
    })
    void aTextureTakesItsMipsAsThePlatformHoldsThem(
            String platform, String release, TextureFormat format, int stored, long loaded) {
        for (boolean readable : List.of(false, true)) {
            MemoryEstimate estimate = estimate(platform, release, bundle -> {
                Handle texture = Assets.texture(bundle, "T", format, 64, 32, new byte[stored]);
                texture.fields().putAll(Fields.of("m_MipCount", 7, "m_IsReadable", readable));
                return texture;
            });
            assertThat(estimate)
                    .isEqualTo(readable ? new MemoryEstimate(2 * loaded, loaded) : new MemoryEstimate(loaded, 0));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Windows,2022.3.20f1,0,680000,8467200",
        "Windows,2022.3.20f1,1,680000,680000",
        "Windows,2022.3.20f1,2,680000,200000",
        "WebGL,2022.3.20f1,0,680000,16934400",
        "WebGL,2022.3.20f1,2,680000,680000",
        "WebGL,2022.3.20f1,1,130000,16934400",
        "WebGL,2020.3.21f1,1,680000,16934400"
    })
    void aSoundOf96SecondsGoesByItsLoadType(String platform, String release, int loadType, int stored, long loaded) {
        assertThat(estimate(platform, release, bundle -> Assets.sound(bundle, 96, loadType, stored))
                        .total())
                .isEqualTo(loaded);
    }

    @Test
    void aReadableMeshKeepsItsVerticesAndIndicesTwice() {
        MemoryEstimate plain = estimate("Windows", "2022.3.20f1", bundle -> Assets.triangle(bundle, 1));
        MemoryEstimate readable = estimate("Windows", "2022.3.20f1", bundle -> {
            Handle mesh = Assets.triangle(bundle, 1);
            mesh.fields().put("m_IsReadable", true);
            return mesh;
        });
        // Three positions, and three indices with their padding.
        assertThat(readable).isEqualTo(new MemoryEstimate(plain.total() + 36 + 8, 36 + 8));
    }

    @Test
    void aCompressedMeshIsUnpacked() {
        MemoryEstimate estimate = estimate("Windows", "2022.3.20f1", bundle -> {
            Map<String, Object> packed = Fields.of("m_Vertices", Fields.of("m_NumItems", 3000));
            packed.put("m_Normals", Fields.of("m_NumItems", 2000));
            packed.put("m_Triangles", Fields.of("m_NumItems", 600));
            return bundle.add(
                    "Mesh", Fields.of("m_MeshCompression", 1, "m_IsReadable", true, "m_CompressedMesh", packed));
        });
        assertThat(estimate.readableCopy()).isEqualTo(1000 * (12 + 12) + 600 * 2);
    }

    @Test
    void aShaderAddsTheCodeOfOneGraphicsApi() {
        ShaderFixture shader = new ShaderFixture("Lit").pass("Main");
        shader.variant(ShaderPlatform.GLES3, ShaderStage.VERTEX, List.of(), new byte[500_000]);
        shader.variant(ShaderPlatform.D3D11, ShaderStage.VERTEX, List.of(), new byte[300_000]);
        assertThat(estimate("Windows", "2022.3.20f1", shader::addTo).total()).isBetween(500_000L, 510_000L);
    }
}
