package io.unbundle.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.analysis.page.PageIds;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerrainViewTest {
    @Test
    void showsATerrainAsAModel(@TempDir Path folder) throws Exception {
        BundleFixture level = new BundleFixture("level");
        Object heights = Fields.of("m_Heights", List.of(0, 1, 2, 3), "m_Resolution", 2, "m_Scale", List.of(1, 1, 1));
        level.publish("hill", level.add("TerrainData", Fields.of("m_Name", "Hill", "m_Heightmap", heights)));
        try (Build build = Build.open(level.writeTo(folder));
                Viewer viewer = Viewer.start(build)) {
            String place = new PageIds(build).of(build.find("hill").get(0));
            assertThat(get(viewer, "preview?o=" + place)).contains("\"kind\":\"model\"");
            assertThat(get(viewer, "model?o=" + place))
                    .startsWith("{\"omissions\":[]}\nglTF")
                    .contains("POSITION");
        }
    }

    private static String get(Viewer viewer, String route) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(viewer.address().resolve(route))
                .version(HttpClient.Version.HTTP_1_1)
                .build();
        return HttpClient.newHttpClient()
                .send(request, HttpResponse.BodyHandlers.ofString())
                .body();
    }
}
