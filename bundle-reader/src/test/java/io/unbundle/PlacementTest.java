package io.unbundle;

import static io.unbundle.Builds.withText;
import static io.unbundle.Builds.write;
import static io.unbundle.testdata.CatalogFixture.LOCAL;
import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.testdata.CatalogFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A bundle must lie where its catalog says. */
class PlacementTest {
    @TempDir
    Path folder;

    private int absent(String paths) {
        try (Build build =
                Build.open(Stream.of(paths.split(" ")).map(folder::resolve).toArray(Path[]::new))) {
            assertThat(build.problems()).isEmpty();
            return build.absentBundles().size();
        }
    }

    private void localCatalog() {
        new CatalogFixture().bundle(LOCAL + "WebGL/a", "").writeTo(folder.resolve("base/assets/aa/catalog.json"));
    }

    @ParameterizedTest
    @CsvSource({
        "base/assets/aa/WebGL/a,., 0",
        "base/assets/aa/WebGL/a,base/assets/aa/catalog.json base/./assets/aa/WebGL, 0",
        "base/assets/aa/wrong/WebGL/a,., 1",
        "base/assets/aa/wrong/WebGL/a,base/assets/aa/catalog.json base/assets/aa/wrong, 1",
        "base/assets/aa/webgl/a,., 1",
        "base/assets/aa/Other/a,., 1",
        "base/assets/aa/a,., 1",
        "base/assets/WebGL/a,., 1",
        "pack/assets/aa/WebGL/a,., 0",
        "other/a,base other, 0"
    })
    void aLocalBundleLiesBelowThePlayersCatalog(String file, String paths, int absent) {
        localCatalog();
        write(folder, file, withText("a").bytes());
        assertThat(absent(paths)).isEqualTo(absent);
    }

    @Test
    void itsFolderMayBeALink() throws IOException {
        localCatalog();
        Path real = write(folder, "a-store/a", withText("a").bytes());
        Files.createSymbolicLink(folder.resolve("base/assets/aa/WebGL"), real.getParent());
        assertThat(absent(".")).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "Android,Android/a,Android/sub/b, 0",
        "Android,Android/a,Android/b, 1",
        "Android,Android/wrong/a,Android/wrong/sub/b, 2",
        "Android,Android/Android/a,Android/Android/sub/b, 0",
        "catalogs,any/a,any/sub/b, 0"
    })
    void remoteBundlesLieAsTheirAddressesDo(String catalog, String first, String second, int absent) {
        new CatalogFixture()
                .bundle("https://example.com/v1/Android/a", "")
                .bundle("https://example.com/v1/Android/sub/b", "")
                .writeTo(folder.resolve(catalog).resolve("catalog_1.json"));
        write(folder, first, withText("a").bytes());
        write(folder, second, withText("b").bytes());
        assertThat(absent(".")).isEqualTo(absent);
    }
}
