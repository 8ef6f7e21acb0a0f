package io.unbundle.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.analysis.page.PageIds;
import io.unbundle.testdata.Archives;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadsTest {
    @TempDir
    Path folder;

    private Map<String, byte[]> zipOf(String... names) throws Exception {
        Workshop.writeOddities(folder, Showroom.hum());
        try (Build build = Build.open(folder);
                Viewer viewer = Viewer.start(build)) {
            String places = Stream.of(names)
                    .map(name -> new PageIds(build)
                            .of(build.select(Select.name(name)).get(0)))
                    .collect(Collectors.joining("+"));
            HttpRequest request = HttpRequest.newBuilder(viewer.address().resolve("files"))
                    .version(HttpClient.Version.HTTP_1_1)
                    .POST(HttpRequest.BodyPublishers.ofString("objects=" + places))
                    .build();
            return Archives.unzip(HttpClient.newHttpClient()
                    .send(request, HttpResponse.BodyHandlers.ofByteArray())
                    .body());
        }
    }

    @Test
    void aChildIsAModelUnlessItsParentsHoldsIt() throws Exception {
        assertThat(zipOf("Mast").get("GameObject/Mast.glb"))
                .asString()
                .startsWith("glTF")
                .contains("Mast")
                .doesNotContain("Ship");
        assertThat(zipOf("Mast", "Ship")).containsOnlyKeys("GameObject/Mast.json", "GameObject/Ship.glb");
    }

    @Test
    void aFileThatIsIncludedWithANoteIsNotCalledAbsent() throws Exception {
        Map<String, byte[]> files = zipOf("Noise", "Torn");
        String included = files.keySet().iterator().next();
        assertThat(included).startsWith("AudioClip/Noise.");
        assertThat(files.get("NOTES.txt"))
                .asString()
                .startsWith(included + ": ")
                .hasLineCount(1);
        assertThat(files.get("NOT-INCLUDED.txt"))
                .asString()
                .startsWith("Texture2D Torn (")
                .hasLineCount(1);
        assertThat(zipOf("Noise")).containsOnlyKeys(included, "NOTES.txt");
    }
}
