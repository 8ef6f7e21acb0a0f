package io.unbundle.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.unbundle.Build;
import io.unbundle.analysis.page.PageIds;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StringPageTest {
    private static final String ALMOST_A_PAGE = "x".repeat(99_999);

    private static String answer(String text, String query) throws IOException {
        BundleFixture bundle = new BundleFixture("texts");
        Assets.text(bundle, "Tale", text);
        try (Build build = Build.open("texts", bundle.bytes());
                Viewer viewer = Viewer.start(build)) {
            String place = new PageIds(build)
                    .of(build.select(asset -> asset.name().equals("Tale")).get(0));
            try (InputStream in = viewer.address()
                    .resolve("string?o=" + place + "&" + query)
                    .toURL()
                    .openStream()) {
                return new String(in.readAllBytes(), StandardCharsets.UTF_8);
            }
        }
    }

    @Test
    void aPageEndsNeitherWithinTheMatchNorWithinACharacter() throws IOException {
        assertThat(answer(ALMOST_A_PAGE + "Comet!", "field=m_Script&find=comet"))
                .contains("xComet\",\"page\":0,\"pages\":2,\"match\":99999");
        assertThat(answer(ALMOST_A_PAGE + "Comet!", "field=m_Script&find=comet&page=1"))
                .startsWith("{\"text\":\"!\"");
        assertThat(answer(ALMOST_A_PAGE + "𠮷!", "field=m_Script&page=1")).startsWith("{\"text\":\"!\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"field=", "field=m_Other", "field=m_Script[0]", "field=m_Script&page=1"})
    void refusesWhatIsNoPageOfAString(String query) {
        assertThatIOException().isThrownBy(() -> answer("Short", query)).withMessageContaining("code: 400");
    }
}
