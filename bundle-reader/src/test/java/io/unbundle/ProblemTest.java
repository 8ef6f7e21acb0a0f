package io.unbundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.testdata.BundleFixture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProblemTest {
    @Test
    void eachBadFileHasItsKindAndRemedy(@TempDir Path folder) throws IOException {
        byte[] whole = new BundleFixture("a").bytes();
        byte[] noise = new byte[600];
        new Random(1).nextBytes(noise);
        Files.write(folder.resolve("a.bundle"), Arrays.copyOf(whole, whole.length - 9));
        Files.write(folder.resolve("b.bundle"), Arrays.copyOf(whole, whole.length - 20));
        Files.write(folder.resolve("c.bundle"), noise);
        Files.write(folder.resolve("d.bundle.split1"), whole);

        try (Build build = Build.open(folder)) {
            assertThat(build.problems())
                    .extracting(Problem::kind, Problem::remedy)
                    .containsExactly(
                            tuple(ProblemKind.CUT_SHORT, Remedy.NONE),
                            tuple(ProblemKind.CUT_SHORT, Remedy.NONE),
                            tuple(ProblemKind.NOT_UNITY, Remedy.KEY),
                            tuple(ProblemKind.MISSING, Remedy.NONE));
            assertThat(build.problems().stream().map(Problem::cause).distinct()).hasSize(3);

            Problem encrypted = build.problems().get(2);
            assertThat(encrypted.reason()).doesNotContain("BuildOptions");
            assertThat(encrypted.toString()).endsWith("give a key with BuildOptions.key");
            assertThat(encrypted.explain(remedy -> "the key box")).endsWith("give a key with the key box");
            assertThat(encrypted.remedy().advice(remedy -> "the key box")).isEqualTo("give a key with the key box");
            assertThat(Remedy.NONE.advice(Remedy::apiName)).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(Limit.class)
    void everyLimitIsItsOwnRemedy(Limit limit) {
        assertThat(Limits.DEFAULT.refusal(limit, "it is").at("file"))
                .hasMessageStartingWith("file: it is over the limit")
                .hasMessageContaining("raise it with Limit." + limit);
    }

    @Test
    void aRemedySurvivesWrapping() {
        UsageException refusal = new UsageException("100% in the way", Remedy.OVERWRITE).at("out");
        Exception cut =
                new CorruptDataException("it ends").as(ProblemKind.CUT_SHORT).with(Remedy.XOR_BYTES);

        assertThat(Problem.of("", refusal).toString(remedy -> "-f")).isEqualTo("out: 100% in the way; -f replaces it");
        assertThat(Problem.of("x", new UncheckedIOException(new IOException("busy", refusal))))
                .isEqualTo(new Problem("x", "busy", ProblemKind.FILE_SYSTEM, Remedy.OVERWRITE));
        assertThat(Problem.of("x", new CorruptDataException("a part ends", cut)))
                .isEqualTo(new Problem("x", "a part ends", ProblemKind.CUT_SHORT, Remedy.XOR_BYTES));
    }
}
