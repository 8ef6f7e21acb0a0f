package io.unbundle;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.io.ByteSource;
import io.unbundle.open.OpenBuild;
import io.unbundle.testdata.BundleFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenBesideTest {
    @Test
    void otherFilesAndBytesAreOpenedWithTheKey(@TempDir Path folder) throws IOException {
        byte[] secret = new BundleFixture("secret").bytes();
        for (int i = 0; i < secret.length; i++) {
            secret[i] ^= 0x5A;
        }
        List<Path> others = List.of(
                Files.write(folder.resolve("secret"), secret), Files.writeString(folder.resolve("notes.txt"), "Hi"));
        List<Path> plain = List.of(new BundleFixture("plain").writeTo(folder));

        try (Build build = Build.open(plain, new BuildOptions().key(new byte[] {0x5A}));
                Build named = build.openBeside(others);
                Build found = ((OpenBuild) build).openFoundBeside(others);
                Build bytes = build.openBeside("memory", ByteSource.of(secret))) {
            for (Build each : List.of(named, found, bytes)) {
                assertThat(each.bundles()).extracting(Bundle::name).containsExactly("secret");
            }
            assertThat(named.problems()).singleElement().asString().contains("notes.txt");
            assertThat(found.problems()).isEmpty();
            assertThat(build.problems()).isEmpty();
        }
    }
}
