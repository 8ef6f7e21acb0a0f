package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchCommandTest {
    @Test
    void eachCompressionHasTheSizeThatRepackWritesAndAMarkIfItCannotBeLoaded(@TempDir Path folder) {
        BundleFixture bundle = new BundleFixture("web");
        bundle.platform(20);
        Assets.texture(bundle, "Wall", 128, 0);
        Path file = bundle.writeTo(folder);

        Run bench = Run.of("bench", "--json", "--compression", "lz4,lzma", file);

        assertThat(bench.status()).isZero();
        assertThat(bench.column("loadable")).containsExactly(true, false);
        assertThat(bench.rows()).allSatisfy(row -> {
            Path out = folder.resolve(String.valueOf(row.get("compression")));
            Run.of("repack", "--force", "--compression", row.get("compression"), "-o", out, file);
            assertThat(row).containsEntry("size", out.resolve("web").toFile().length());
            assertThat((Long) row.get("decodeBytesPerSecond")).isPositive();
        });
    }
}
